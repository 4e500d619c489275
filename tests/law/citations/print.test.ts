import { expect, test } from 'vitest';
import { printCitations } from '../../../src/law/citations/print.js';
import { beekeeping, sectioned } from '../invented-act.js';

const printed = (units, language, eid) =>
  printCitations(units, { name: 'Bee Act', language })[units.findIndex((unit) => unit.eid === eid)];

test.each([
  ['en', 'rec_1', 'Recital 1 Bee Act'],
  ['en', 'chp_II__sec_2', 'Chapter II, Section 2, Bee Act'],
  ['en', 'art_5__para_1__point_a__point_i', 'Article 5(1)(a)(i) Bee Act'],
  ['en', 'art_5__para_1__subpara_2__point_a', 'Article 5(1), second subparagraph, point (a), Bee Act'],
  ['en', 'art_7__subpara_3__point_b', 'Article 7, third paragraph, point (b), Bee Act'],
  ['en', 'art_2__def_queen-bee', 'Article 2, definition of “queen bee”, Bee Act'],
  ['en', 'annex_III__point_1__point_a', 'Annex III, point 1(a), Bee Act'],
  ['en', 'annex_III__point_3__point_3-1', 'Annex III, point 3.1, Bee Act'],
  ['en', 'art_8_2', 'art_8_2 Bee Act'],
  ['fr', 'art_1', 'article premier Bee Act'],
  ['fr', 'art_5__para_1__point_f', 'article 5, paragraphe 1, point f), Bee Act'],
  ['de', 'art_5__para_1__point_f', 'Art. 5 Abs. 1 lit. f Bee Act'],
])('in %s, %s is %s', (language, eid, citation) => {
  expect(printed(beekeeping, language, eid)).toBe(citation);
});

test('an act with sections is cited by section', () => {
  expect(printed(sectioned, 'en', 'sec_12__subsec_1__para_a')).toBe('Section 12(1)(a) Bee Act');
});

test('a unit with an arbitrary eId is cited by its number if it has one', () => {
  const units = [
    { eid: '7f3a-11', kind: 'article', num: 'Article 4', parent: null },
    { eid: '7f3a-12', kind: 'paragraph', num: null, parent: null },
  ];
  expect(printCitations(units, { name: 'Bee Act', language: 'en' })).toEqual([
    'Article 4 Bee Act',
    '7f3a-12 Bee Act',
  ]);
});

test('a great many points with one label get their eIds, without each being compared with the others', () => {
  const points = Array.from({ length: 50_000 }, (_, at) => ({
    eid: `art_1__point_a_${at}`,
    kind: 'paragraph',
    num: '(a)',
    parent: 'art_1',
  }));
  const units = [{ eid: 'art_1', kind: 'article', num: 'Article 1', parent: null }, ...points];
  const printed = printCitations(units, { name: 'Act', language: 'en' });
  expect([printed[0], printed.at(-1)]).toEqual(['Article 1 Act', 'art_1__point_a_49999 Act']);
});
