import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readText } from '../../../src/ingest/read.js';
import { refusalOf } from '../refusal.js';
import { act, content, level, read, VERSION_3 } from './invented.js';

const ARTICLE = level('article', 'Article 1', content('Row.'));
const fixture = (name) =>
  readText(readFileSync(new URL(`../../../packs/fixreg/text/${name}.akn.xml`, import.meta.url)));

describe('the Akoma Ntoso reader', () => {
  it.each(['http://www.akomantoso.org/2.0', VERSION_3, `${VERSION_3}/WD17`])(
    'reads %s, with or without a prefix',
    (namespace) => {
      const plain = act(ARTICLE, { namespace });
      const prefixed = plain.replace(/<(\/?)/g, '<$1an:').replace('xmlns=', 'xmlns:an=');
      for (const source of [plain, prefixed])
        expect(readText(Buffer.from(source)).units).toMatchObject([{ eid: 'art_1', text: 'Row.' }]);
    },
  );

  it('takes the identity from the FRBR metadata', () => {
    expect(read(ARTICLE, { country: 'uk' })).toMatchObject({
      work_iri: '/akn/uk/act/2020/1',
      jurisdiction: 'GB',
      language: 'de',
      date: '2021-02-03',
      consolidated: true,
    });
  });

  it('flags a bill', () => {
    expect(read(ARTICLE, { type: 'bill' }).warnings).toEqual([expect.stringContaining('bill')]);
  });

  it('names each discard', () => {
    const before =
      '<preface><p>Ferry Act</p></preface><preamble><formula><p>Be it enacted</p></formula></preamble>';
    const after = '<conclusions><p>Signed</p></conclusions>';
    expect(read(ARTICLE, { before, after }).discards).toEqual({
      preface: 2,
      enacting_formula: 3,
      conclusions: 1,
    });
  });

  it('reads past a DTD that it does not fetch', () => {
    expect(
      readText(Buffer.from(`<!DOCTYPE akomaNtoso SYSTEM "absent.dtd">${act(ARTICLE)}`)).units,
    ).toHaveLength(1);
  });

  it('warns of an annex that is in another file', () => {
    const after = '<attachments><attachment><documentRef href="map.xml"/></attachment></attachments>';
    expect(read(ARTICLE, { after }).warnings).toEqual([expect.stringContaining('`map.xml`')]);
  });

  it.each([
    [
      'words in a part that it does not know',
      act(ARTICLE, { after: '<rider>Ferries sink</rider>' }),
      'text_lost',
      '`Ferries`',
    ],
    ['a judgment', act(ARTICLE, { type: 'judgment' }), 'not_legislation', '`judgment`'],
    [
      'a body in another file',
      act(`${ARTICLE}<componentRef src="rest.xml"/>`),
      'malformed_source',
      '`rest.xml`',
    ],
    ['a cut-off file', act(ARTICLE).split('</p>')[0], 'malformed_source', 'cut off'],
    ['a wrong closing tag', act(ARTICLE.replace('</p>', '</b>')), 'malformed_source', 'line 4'],
    ['an HTML entity', act(ARTICLE.replace('Row', '&nbsp;')), 'malformed_source', 'undefined entity'],
  ])('refuses %s', (_, source, code, cause) => {
    expect(refusalOf(source)).toMatchObject({ code, message: expect.stringContaining(cause) });
  });
});

describe('the fixture regulation', () => {
  const [adopted, consolidated] = [fixture('fixreg-2024-06-01'), fixture('fixreg-2025-03-01')];

  it('is one work of twelve articles in two editions', () => {
    expect(adopted).toMatchObject({
      work_iri: '/akn/xx/act/2024/1',
      date: '2024-06-01',
      consolidated: false,
    });
    expect(consolidated).toMatchObject({
      work_iri: '/akn/xx/act/2024/1',
      date: '2025-03-01',
      consolidated: true,
    });
    for (const { units } of [adopted, consolidated])
      expect(units.filter(({ kind }) => kind === 'article')).toHaveLength(12);
  });

  it('changes in the threshold and in one apostrophe', () => {
    const before = new Map(adopted.units.map(({ eid, text }) => [eid, text]));
    const changed = consolidated.units.filter(({ eid, text }) => before.get(eid) !== text);
    expect(changed.map(({ eid, amended_by }) => [eid, amended_by])).toEqual([
      ['art_5__para_3', ['M1']],
      ['art_7__para_1', undefined],
    ]);
  });

  it('names its amending act', () => {
    const { designation } = fixture('amending-2025-02-10');
    expect(consolidated.amendments).toEqual([
      { key: 'M1', kind: 'amendment', name: designation, date: '2025-03-01' },
    ]);
  });
});
