import { expect, it } from 'vitest';
import { readText } from '../../../src/ingest/read.js';
import { citationsOf } from '../cited.js';
import { level } from './invented.js';

const read = (path, title, category, kind) =>
  readText(
    Buffer.from(
      `<Legislation><Metadata><identifier>http://www.legislation.gov.uk/id/${path}</identifier><title>${title}</title><language>en</language><DocumentCategory Value="${category}"/></Metadata><${kind}>${level(1, '1', 'Geese pay.')}<Schedules><Schedule><Number>ANNEX I</Number><Text>Tolls.</Text></Schedule></Schedules></${kind}></Legislation>`,
    ),
  );

it('names an instrument by its number too', () => {
  expect(read('uksi/2031/12', 'The Ferries Order 2031', 'secondary', 'Secondary')).toMatchObject({
    work_iri: 'http://www.legislation.gov.uk/id/uksi/2031/12',
    short_title: 'Ferries Order 2031',
    aliases: ['SI 2031/12', 'S.I. 2031/12'],
  });
});

it("cites a retained EU act apart from the Union's, and says that it was repealed", () => {
  const title =
    'Commission Decision of 4 March 2011 on ferries (Text with EEA relevance) (2011/77/EU) (repealed)';
  const reading = read('eudn/2011/77', title, 'euretained', 'EURetained');
  expect(citationsOf(reading)).toEqual({
    art_1: 'art. 1 UK Commission Decision 2011/77/EU',
    annex_I: 'Annex I UK Commission Decision 2011/77/EU',
  });
  expect(reading.warnings.join()).toContain('marked the whole act as repealed');
});
