// Invented acts, policies and drafts, as people write them.

export const ACTS = [
  `FERRY ACT 2031
As amended on 4 March 2032

Contents
Article 1 Oars ........ 1
Article 2 Ropes ........ 2

CHAPTER I
General

Article 1
Oars

1. The keeper shall count, within 72 hours:
(a) long oars, which are:
(i) ash, or
(ii) pine;
(b) short oars, as Article 2(1) to (3) requires.
2. ‘oar’ means a pole with a blade.

Article 2
Ropes

(Repealed)
\f
Article 2a
Every rope is tested.

Done at Windhaven, 3 March 2031.

ANNEX I
1. Geese pay EUR 2.
1.1. Goslings do not.
`,
  `Gesetz über Fähren

Abschnitt 1
Allgemeines

§ 1 Entgelt
(1) Es ist zu zahlen
1. für Gänse,
a) weiße,
2. (weggefallen)
(2) § 2 Abs. 1 Satz 2 gilt.

§§ 2 bis 4 (weggefallen)

§ 5 Ende
Die Fähre ruht.
`,
  `Закон о паромах

Глава 1. ОБЩИЕ ПОЛОЖЕНИЯ

Статья 1. Вёсла
1. Паромщик обязан считать:
1) длинные вёсла;
1-1) исключен Законом от 01.02.2031 № 7;
2. Срок указан в пункте 1 статьи 2 настоящего Закона.
Сноска. Статья 1 с изменениями.

Статья 2. Канаты
1. Канат проверяют за тридцать дней.
`,
  `Harbour Policy
Version 2, effective 1 May 2031

1 Purpose
1.1 Staff must moor boats.
1.1.1 Use two ropes:
- one fore;
- one aft.

2 Scope
Section 2.1 applies to all. See clause 1.1.

Schedule 1
A. Knots
`,
];

export const MARKDOWN = [
  `---
title: Harbour Policy
date: 2031-05-01
language: en
---
# Harbour Policy

## Article 1 Mooring

1. Staff **must** moor [boats](https://example.org).[^1]
   - fore &amp; aft;
     1. with \`rope\`
2. See Article 2.

> Quoted <b>words</b>.

## Fares

| Bird | Fare |
| --- | --- |
| Goose | 2 |

\`\`\`
knot
\`\`\`

[^1]: At dusk.
`,
  ...ACTS.map((act) => `# ${act}`.replaceAll(/^(?=Article \w+$|§ \d|Статья|CHAPTER)/gm, '## ')),
];

export const UNITS = [
  { eid: 'chp_I', kind: 'division', num: 'CHAPTER I', heading: 'General', text: '' },
  { eid: 'art_1', parent: 'chp_I', num: 'Article 1', text: 'It has:', closing_text: 'and no more.' },
  { eid: 'art_1__para_1', num: '1.', text: '‘oar’ means a pole. See Article 2.', notes: ['Of ash.'] },
  { eid: 'art_1__para_1__point_a', num: '(a)', text: 'ash;', amended_by: ['M1'] },
  { eid: 'art_2', kind: 'article', parent: null, status: 'repealed', text: '' },
];

export const CITATIONS = [
  'Article 5(3) FIXREG',
  'point (b)(ii) of the first subparagraph of Article 4(1) of Fixture Regulation 2024/1',
  'Articles 4 to 8, 10(1) and (2) and Annex III, point 1(a), of Regulation (EU) 2016/679',
  'Art. 33 Abs. 1 UAbs. 2 Satz 1 lit. a DSGVO',
  '§§ 186 bis 193 Abs. 1 Nr. 2 BGB',
  'article 5, paragraphe 1, point a), du règlement (UE) 2016/679',
  'подпункт 1) пункта 2 статьи 82 Трудового кодекса',
  '45 C.F.R. § 164.404(b)(1)(ii)(A)',
  '42 U.S.C. §§ 3604(c)-(d)',
  's. 67(1)(a) of, and para. 2 of Sch. 1 to, the Data Protection Act 2018',
  'recital 85 GDPR',
  'Chapter II, Section 1 AI Act',
  'art_4__para_1__subpara_1__point_b',
  'http://data.europa.eu/eli/reg/2016/679/art_33/par_1',
];

export const DRAFTS = [
  'Under Article 5(4) FIXREG an operator must report within seventy-two hours, not 48 days or 3 weeks.',
  'Article 5(3) of Fixture Regulation 2024/1 sets more than EUR 10,000.50 (or 2 %, whichever is higher). Paragraph 2 of that Article says that operators "shall keep … a register". That Regulation has applied since 1 January 2025.',
  '# Memo\n\n- **Operators** may not report (Art. 5(3)–(4), 8 FIXREG).\n- Fines reach €20m[^1]\n\n| Duty | Time |\n| --- | --- |\n| [Article 8](https://example.org) | one and a half months from 03/04/2026 |\n\n> “The authority shall act [...] independently” — Article 3(2)',
  'Operators with fewer than fifty employees need no register. Article 99 FIXREG was repealed on May 25, 2025.',
];
