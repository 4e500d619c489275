import { expect, test } from 'vitest';
import { linkUnits } from '../../../src/law/links/links.js';
import { traditions } from '../invented-traditions.js';

function linksOf(key, changes) {
  const { units, ...work } = traditions[key];
  return linkUnits(
    units.map((unit) => ({ ...unit, ...changes[unit.eid] })),
    work,
  );
}

const targets = (key, changes) =>
  linksOf(key, changes).references.map(({ to, act }) => to ?? `?${act ?? ''}`);

test.each([
  [
    'uk',
    'sec_170__subsec_1__para_a',
    'subject to subsection (2) and paragraph (za)',
    'sec_170__subsec_2',
    'sec_170__subsec_1__para_za',
  ],
  [
    'uk',
    'annex_2__para_5__subpara_2',
    'in sub-paragraph (1), as in paragraph 2 and section 5',
    'annex_2__para_5__subpara_1',
    'annex_2__para_2',
    'sec_5',
  ],
  ['uk', 'annex_2__para_5__subpara_1__para_a', 'under this paragraph', 'annex_2__para_5'],
  ['uk', 'sec_1', 'Article 6 of the UK GDPR and section 5 of the 1998 Act', '?UK GDPR', '?1998 Act'],
  [
    'uk',
    'sec_1',
    'section 5 of, and Schedule 2 to, the Hives Act 2030',
    '?Hives Act 2030',
    '?Hives Act 2030',
  ],
  [
    'uk',
    'sec_1',
    'sections 2 (swarms) and 3 (queens) of the Hives (Wales) Act 2030',
    '?Hives (Wales) Act 2030',
    '?Hives (Wales) Act 2030',
  ],
  ['uk', 'sec_1', 'section 170 of the 1998 Act, where section 170(2) applied', '?1998 Act', '?'],
  [
    'usc',
    'sec_3604__subsec_c__para_2',
    'in paragraph (1)(A) or section 3602 of this title',
    'sec_3604__subsec_c__para_1__subpara_A',
    'sec_3602',
  ],
  ['usc', 'sec_3602', 'section 3604 of title 5 and section 3614–1 of this title', '?title 5', 'sec_3614-1'],
  [
    'cfr',
    'sec_164.404__para_a',
    'paragraph (b)(1) of this section, and § 164.402 of this part',
    'sec_164.404__para_b__para_1',
    'sec_164.402',
  ],
  ['de', 'sec_188__subsec_1', 'Absatz 2 Satz 1 und 2 gilt (BGBl. I S. 187)', 'sec_188__subsec_2'],
  ['de', 'sec_4', 'des § 188 Abs. 1, des § 187 und', 'sec_188__subsec_1', 'sec_187'],
  [
    'de',
    'sec_4',
    'nach Artikel 9 § 187 Absatz 1 und § 188 des Bienengesetzes',
    '?Bienengesetzes',
    '?Bienengesetzes',
  ],
  [
    'kz',
    'art_82__para_1',
    'пунктом 3 настоящей статьи и статьей 20-1 настоящего Кодекса',
    'art_82__para_3',
    'art_20-1',
  ],
  ['kz', 'art_82__para_3__subpara_2', 'в подпункте 2) настоящего пункта', 'art_82__para_3__point_2'],
  [
    'kz',
    'art_20-1',
    'пунктом 1 статьи 82 Лесного кодекса Республики Казахстан',
    '?Лесного кодекса Республики Казахстан',
  ],
  ['kz', 'art_82__para_3', 'пунктом 1, пунктом 2 настоящей статьи (№ 7, ст. 82)', 'art_82__para_1', '?'],
  ['kz', 'art_82__para_3', 'подпунктом 1) пункта 3, пунктом 2 статьи 9', '?', '?'],
  ['de', 'sec_4', '§ 188 Absatz 1, 188 Absatz 2', 'sec_188__subsec_1', 'sec_188__subsec_2'],
  ['policy', 'art_6bis', 'see clause 4.2(a)', 'sec_4__para_4-2__point_a'],
])('%s, in %s: %s', (key, from, text, ...expected) => {
  expect(targets(key, { [from]: { text } })).toEqual(expected);
});

test.each([
  [{ annex_2__part_1: { heading: 'Hives Act 2030 (c. 9)' } }],
  [{ annex_2__para_5: { text: 'These are the following provisions of the Hives Act 2030—' } }],
])('what stands under the title of another act is not linked', (above) => {
  expect(targets('uk', { ...above, annex_2__para_5__subpara_1: { text: 'section 5' } })).toEqual([
    '?Hives Act 2030',
  ]);
});

test('a term that is defined without quotation marks is found where it is used', () => {
  const { uses } = linksOf('cfr', { 'sec_164.404__para_a': { text: 'Report all swarms.' } });
  expect([...uses]).toEqual([['sec_164.404__para_a', ['sec_164.402__def_swarm']]]);
});

test('a Russian term is found in any case', () => {
  const { uses } = linksOf('kz', {
    art_82__para_3: { text: 'Используются следующие понятия:' },
    art_82__para_3__point_1: { text: 'пчелиная семья – пчёлы одного улья;' },
    'art_20-1': { text: 'Учёт пчелиной семьи ведётся ежегодно.' },
  });
  expect([...uses]).toEqual([['art_20-1', ['art_82__para_3__point_1']]]);
});
