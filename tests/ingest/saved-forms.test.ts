import { describe, expect, it } from 'vitest';
import { readText } from '../../src/ingest/read.js';
import * as akn from './akoma-ntoso/invented.js';
import * as cfr from './cfr/invented.js';
import * as clml from './clml/invented.js';
import * as eurlex from './eurlex/pages.js';
import * as formex from './formex/invented.js';

// Each `~` is a space that an editor may make non-breaking.
const RULE = 'A café on a ferry pays 5~euros under Article~2,\nas the master decides.';

const SAMPLES = {
  text: `Ferry Act\n\nEffective date: 1~March~2031\n\nArticle~1\nTolls\n\n1.~${RULE}\n\n2.~Geese are free.\n\nArticle~2\n\nDogs swim.\n`,
  markdown: `---\ntitle: Ferry Act\n---\n\n##~1.~Tolls\n\n1.1~${RULE}\n\n-~Geese are free.\n\n## 2.~Dogs\n\nDogs swim.\n`,
  jsonl: `{"eid":"art_1","kind":"article","num":"Article 1","text":"A café pays."}\n{"eid":"art_2","kind":"article","num":"Article 2","text":"Dogs swim."}\n`,
  'akoma-ntoso': akn.act(akn.level('article', 'Art.~1', akn.content(RULE))),
  'eurlex-html': eurlex.journal(eurlex.p('Article~1', 'oj-ti-art') + eurlex.p(`1.~~~${RULE}`)),
  formex: formex.act(`<ARTICLE><TI.ART>Article~1</TI.ART>${formex.paragraph(1, RULE)}</ARTICLE>`),
  clml: clml.clml(`<Body><Part><Number>Part~1</Number>${clml.level(1, '1', RULE)}</Part></Body>`),
  gii: `<dokumente>\n<norm><metadaten><jurabk>FährG</jurabk></metadaten></norm>\n<norm><metadaten><enbez>§~1</enbez></metadaten><textdaten><text><Content><P>(1)~${RULE}</P></Content></text></textdaten></norm>\n</dokumente>`,
  uslm: `<lawDoc>\n<main><section><num>SEC.~1.~</num><heading>Ferry~tolls</heading><content>${RULE}</content></section></main>\n</lawDoc>`,
  ecfr: cfr.section(cfr.paragraphs(`(a)~<I>Tolls.</I>~${RULE}`, '(b)~Dogs swim.'), '§~7.1~Ferries.'),
  cfr: `<CFRGRANULE>\n<SECTION><SECTNO>§~7.1</SECTNO><SUBJECT>Ferries.</SUBJECT><P>(a)~${RULE}</P></SECTION>\n</CFRGRANULE>`,
};

describe.each(Object.entries(SAMPLES))('%s', (reader, sample) => {
  const clean = sample.replaceAll('~', ' ');

  it.each([
    ['a byte-order mark', `\uFEFF${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['non-breaking spaces', sample.replaceAll('~', '\u00A0')],
    ['narrow non-breaking spaces', sample.replaceAll('~', '\u202F')],
  ])('reads the same with %s', (_, saved) => {
    const reading = readText(Buffer.from(clean));
    expect(reading.reader).toBe(reader);
    expect(reading.units.some(({ text }) => text.startsWith('A café'))).toBe(true);
    expect(readText(Buffer.from(saved))).toEqual(reading);
  });

  it.each([
    ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
    ['UTF-16 without a mark', Buffer.from(clean.replaceAll(/[^ -~\n]/g, 'e'), 'utf16le')],
    ['Latin-1', Buffer.from(clean, 'latin1')],
  ])('says that %s cannot be decoded', (_, bytes) => {
    expect(() => readText(bytes)).toThrow(/cannot be decoded/);
  });
});
