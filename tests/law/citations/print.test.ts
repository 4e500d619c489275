import { expect, test } from 'vitest';
import { readText } from '../../../src/ingest/read.js';
import { parseCitation } from '../../../src/law/citations/parse.js';
import { printCitations } from '../../../src/law/citations/print.js';
import { resolveCitation } from '../../../src/law/citations/resolve.js';
import { Outline } from '../../../src/law/outline.js';
import { describeWithSources, sourceBytes, sourcesFolder } from '../../support/shared.js';
import { acts, beekeeping, sectioned } from '../invented-act.js';
import { readdirSync } from 'node:fs';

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

describeWithSources('official texts', () => {
  const files = readdirSync(sourcesFolder, { recursive: true }).filter((file) =>
    /^eu.*html$|\.akn2?\.xml$/.test(file),
  );

  test.each(files)(
    'each citation of %s leads back to its unit, and few are eIds',
    (file) => {
      const { units, language } = readText(sourceBytes(file));
      const outline = new Outline(units);
      const citations = printCitations(units, { name: 'AI Act', language: language ?? 'en' });
      const byEid = new Set(units.filter(({ eid }, index) => citations[index] === `${eid} AI Act`));
      const astray = units.filter(
        (unit, index) =>
          !byEid.has(unit) &&
          resolveCitation(parseCitation(citations[index], acts), outline).found !== unit.eid,
      );
      expect(astray).toEqual([]);
      // The Swiss constitution ends with an index, and with transitional provisions that repeat their numbers.
      const citable = ({ eid }) => !/^proviso|__subdvs/.test(eid);
      expect([...byEid].filter(citable).length).toBeLessThanOrEqual(1 + units.length * 0.03);
    },
    60_000,
  );
});
