import { expect, test } from 'vitest';
import { ActFinder } from '../../../src/law/citations/acts.js';
import { findCitations, parseCitation } from '../../../src/law/citations/parse.js';
import { printCitations } from '../../../src/law/citations/print.js';
import { resolveCitation } from '../../../src/law/citations/resolve.js';
import { Outline } from '../../../src/law/outline.js';
import { traditions } from '../invented-traditions.js';

const acts = new ActFinder(Object.entries(traditions).map(([key, { names }]) => ({ key, names })));

function unitOf(key, citation) {
  if (!citation) return 'no citation';
  if (citation.act && !citation.act.keys.includes(key)) return `in ${citation.act.written}`;
  return resolveCitation(citation, new Outline(traditions[key].units)).found ?? 'no unit';
}

test.each([
  [
    'uk',
    'sec_170__subsec_1__para_a',
    's. 170(1)(a) DPA 2018',
    'section 170(1)(a) of the Data Protection Act 2018',
    's170(1)(a) dpa',
  ],
  ['uk', 'sec_170', 's. 170 DPA 2018', 'DPA 2018, s 170', 'Data Protection Act 2018 s.170'],
  ['uk', 'sec_170__subsec_1__para_za', 's. 170(1)(za) DPA 2018'],
  ['uk', 'sec_170__subsec_A1', 's. 170(A1) DPA 2018'],
  ['uk', 'part_2', 'Part 2 DPA 2018', 'DPA 2018 Pt 2'],
  ['uk', 'annex_A1', 'Sch. A1 DPA 2018'],
  ['uk', 'annex_2__part_1', 'Sch. 2 Part 1 DPA 2018', 'Sch 2 Pt 1'],
  [
    'uk',
    'annex_2__para_5',
    'Sch. 2 para. 5 DPA 2018',
    'paragraph 5 of Schedule 2',
    'Schedule 2, Part 1, paragraph 5',
    'para 5 of Part 1 of Sch 2 to the DPA 2018',
    'para 5, Sch 2 DPA 2018',
  ],
  ['uk', 'annex_2__para_5__subpara_1__para_a', 'Sch. 2 para. 5(1)(a) DPA 2018'],
  ['si', 'reg_4__para_2', 'reg. 4(2) Hive Regulations 2030', 'regulation 4(2) of the Hive Regulations 2030'],
  [
    'usc',
    'sec_3604__subsec_c',
    '42 U.S.C. § 3604(c)',
    '42 USC 3604(c)',
    '42 U.S.C.A. §3604(c)',
    '42 usc sec. 3604(c)',
    '42 U.S. Code § 3604(c)',
    '42USC3604(c)',
    '42 U.S.C. § 3604(c) (2018)',
  ],
  [
    'usc',
    'sec_3604',
    '42 U.S.C. § 3604',
    'section 3604 of title 42',
    'section 3604 of title 42, United States Code',
    'Title 42, Section 3604',
  ],
  ['usc', 'sec_3604__subsec_c__para_1__subpara_A__clause_i__subclause_I', '42 U.S.C. § 3604(c)(1)(A)(i)(I)'],
  ['usc', 'sec_1028A', '42 U.S.C. § 1028A'],
  ['usc', 'sec_3614-1', '42 U.S.C. § 3614-1', '§ 3614-1', '42 U.S.C. 3614–1'],
  ['usc', 'chp_45', '42 U.S.C. ch. 45', 'chapter 45 of title 42'],
  [
    'cfr',
    'sec_164.404__para_b',
    '45 CFR 164.404(b)',
    '45 C.F.R. § 164.404(b)',
    '164.404(b)',
    'HIPAA 164.404(b)',
    '45 CFR Part 164.404(b)',
  ],
  ['cfr', 'sec_164.404', '45 CFR 164.404', 'HIPAA § 164.404', '164.404 HIPAA', 'HIPAA 45 CFR 164.404'],
  [
    'cfr',
    'subpart_D',
    '45 CFR part 164, subpart D',
    '45 C.F.R. pt. 164, subpt. D',
    '45 CFR 164 Subpart D',
    'subpart D of 45 CFR part 164',
  ],
  [
    'cfr',
    'annex_A',
    '45 CFR part 164, appendix A',
    '45 C.F.R. pt. 164, app. A',
    'Appendix A to 45 CFR part 164',
  ],
  [
    'cfr',
    'sec_164.402__def_swarm__para_1',
    '45 CFR 164.402, definition of “swarm”, paragraph 1',
    '45 CFR 164.402, definition of "Swarm" (1)',
    'paragraph (1) of the definition of "swarm" in § 164.402',
  ],
  [
    'cfr',
    'sec_164.402__def_swarm',
    '45 CFR 164.402, definition of “swarm”',
    '45 CFR 164.402 (definition of "swarm")',
    '45 CFR 164.402 "Swarm"',
  ],
  ['sec', 'sec_240.10b-5', '17 CFR 240.10b-5'],
  [
    'de',
    'sec_188__subsec_2',
    '§ 188 Abs. 2 BGB',
    '§ 188 II BGB',
    '§ 188 II',
    'BGB § 188(2)',
    '§ 188 II 1 BGB',
    '§ 188 Abs. 2 Satz 4 BGB',
    '§ 188 Abs. 2 S. 1',
    '§188 Absatz 2 des Bürgerlichen Gesetzbuchs',
  ],
  [
    'de',
    'sec_188__subsec_2__point_1__point_a',
    '§ 188 Abs. 2 Nr. 1 lit. a BGB',
    '§ 188 Abs. 2 Satz 1 Nr. 1 Buchst. a BGB',
  ],
  ['de', 'sec_308__point_1a', '§ 308 Nr. 1a BGB', '§ 308 Nr. 1a'],
  ['de', 'book_1__sec_4', 'Buch 1 Abschnitt 4 BGB', 'Abschnitt 4 BGB'],
  ['de', 'book_1__sec_4__title_2', 'Buch 1 Abschnitt 4 Titel 2 BGB'],
  [
    'kz',
    'art_82__para_3',
    'пункт 3 статьи 82 ТК РК',
    'п. 3 ст. 82 ТК РК',
    'ст. 82 п. 3',
    'п.3 ст.82',
    'пунктом 3 статьи 82 Трудового кодекса РК',
    'ТК РК, статья 82, пункт 3',
    'пункте 3 статьи 82 Трудового кодекса Республики Казахстан',
  ],
  [
    'kz',
    'art_82__para_3__point_1',
    'подпункт 1) пункта 3 статьи 82 ТК РК',
    'пп. 1) п. 3 ст. 82',
    'пп. 1 п. 3 ст. 82',
    'ст. 82 п. 3 пп. 1',
    'Article 82(3)(1)',
  ],
  [
    'kz',
    'art_82__para_3__subpara_2',
    'часть вторая пункта 3 статьи 82 ТК РК',
    'ч. 2 п. 3 ст. 82',
    'ст. 82 п. 3 ч. 2',
  ],
  ['kz', 'art_20-1__subpara_2', 'часть вторая статьи 20-1 ТК РК', 'второй части статьи 20-1'],
  ['kz', 'art_20-1', 'статья 20-1 ТК РК', 'Статья 20-1', 'статьёй 20-1'],
  ['kz', 'chp_2', 'глава 2 ТК РК'],
  ['policy', 'sec_4__para_4-2', 'Section 4.2 Hive Policy', '4.2', 'clause 4.2 of the Hive Policy'],
  ['policy', 'sec_4__para_4-2__point_a', 'Section 4.2(a) Hive Policy', 'clause 4.2(a)'],
  ['policy', 'art_5-bis', 'Article 5-bis Hive Policy', 'Art. 5 bis', 'Art. 5bis'],
  ['policy', 'art_6bis', 'Article 6bis Hive Policy', 'Art. 6 bis', 'Art. 6-bis'],
])('%s: %s is printed as %s, and found however it is typed', (key, eid, ...spellings) => {
  const { units, ...work } = traditions[key];
  expect(printCitations(units, work)[units.findIndex((unit) => unit.eid === eid)]).toBe(spellings[0]);
  expect(spellings.filter((text) => unitOf(key, parseCitation(text, acts)) !== eid)).toEqual([]);
});

test.each([
  ['cfr', '24 CFR 164.404', 'in 24 CFR'],
  ['cfr', '24 CFR 164.404 HIPAA', 'no citation'],
  ['cfr', '45 CFR part 160, subpart D', 'in 45 CFR part 160'],
  ['usc', '43 U.S.C. § 3604', 'in 43 U.S.C.'],
  ['usc', '42 CFR 3604', 'in 42 CFR'],
  ['usc', '42 U.S.C. App. § 3604', 'in 42 U.S.C. App.'],
  ['usc', 'section 3604 of title 43', 'in title 43'],
  ['de', '§ 188 StGB', 'in StGB'],
  ['de', '§ 188 II StGB', 'in StGB'],
  ['de', '§ 188 Abs. 2 der Zivilprozessordnung', 'in Zivilprozessordnung'],
  ['de', '§ 188 Nr. 1 BGB', 'no unit'],
  ['uk', 's. 5 DPA 1998', 'in DPA 1998'],
  ['uk', 'section 5 of the Data Protection Act 1998', 'in Data Protection Act 1998'],
  ['uk', 'section 5 of the 1998 Act', 'in 1998 Act'],
  ['uk', 'reg. 5', 'no unit'],
  ['kz', 'ст. 82 ТК РФ', 'in ТК РФ'],
  ['kz', 'статья 82 Трудового кодекса Российской Федерации', 'in Трудового кодекса Российской Федерации'],
  ['kz', 'статья 82 Гражданского кодекса РК', 'in Гражданского кодекса РК'],
  ['kz', 'подпункт 1) статьи 82', 'no unit'],
])('%s does not answer %s', (key, text, answer) => {
  expect(unitOf(key, parseCitation(text, acts))).toBe(answer);
});

test.each([
  ['uk', 'ss. 1-3 DPA 2018', ['sec_1', 'sec_2', 'sec_3']],
  ['uk', 's. 1, s. 2', ['sec_1', 'sec_2']],
  ['de', '§§ 187, 188 BGB', ['sec_187', 'sec_188']],
  ['de', 'gilt § 188 Abs. 1 Satz 2 und 3 und Abs. 2 BGB hier', ['sec_188__subsec_1', 'sec_188__subsec_2']],
  ['usc', 'do 42 U.S.C. §§ 3602, 3604 apply', ['sec_3602', 'sec_3604']],
  ['cfr', 'what does HIPAA 164.404 require', ['sec_164.404']],
  ['kz', 'подпунктами 1) и 2) пункта 3 статьи 82', ['art_82__para_3__point_1', 'art_82__para_3__point_2']],
  ['kz', 'по пункту 1 статьи 82, пункту 3 статьи 82 ТК РК', ['art_82__para_1', 'art_82__para_3']],
  ['kz', 'статья 82 Закона РК «О пчёлах» гласит', ['in Закона РК «О пчёлах»']],
])('%s: the citations in `%s`', (key, text, eids) => {
  expect(findCitations(text, acts).map((citation) => unitOf(key, citation))).toEqual(eids);
});
