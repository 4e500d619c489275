import { expect, test } from 'vitest';
import { statesFigure } from '../../../src/pack/law/figures.js';
import { readValue } from '../../../src/rules/values/spelling.js';

const states = (span, type, written, language = 'en') =>
  statesFigure(span, { type, value: readValue(written, type) }, language);

test.each([
  ['a fare of EUR 10 000 at most', 'Money', '10000 EUR', '10 EUR'],
  ['a fare of 10\u00a0000\u00a0000 EUR', 'Money', '10000000 EUR', '10000 EUR'],
  ['a fare of €1,250.50', 'Money', '1250.5 EUR', '1250.5 USD'],
  ['a fare of EUR 2.5 million', 'Money', '2500000 EUR', '2.5 EUR'],
  ['EUR 40 for 30 oars', 'Money', '40 EUR', '30 EUR'],
  ['within 72 hours', 'Period', '72 hours', '72 days'],
  ['within one month', 'Period', '1 month', '1 week'],
  ['a six-month season', 'Period', '6 months', '1 month'],
  ['within ten working days', 'Period', '10 working days', '10 days'],
  ['within 30 calendar days', 'Period', '30 days', '30 working days'],
  ['at least once a year', 'Period', '1 year', '2 years'],
  ['painted annually', 'Period', '1 year', '1 month'],
  ['by the twentieth day', 'Period', '20 days', '2 days'],
  ['thirty oars', 'Integer', 30, 3],
  ['twenty-four oars', 'Integer', 24, 20],
  ['two hundred and fifty oars', 'Integer', 250, 200],
  ['two thousand five hundred oars', 'Integer', 2500, 500],
  ['between two and five oars', 'Integer', 5, 7],
  ['4 % of the fares', 'Number', 4, 40],
  ['4 % of the fares', 'Number', '0.04', '0.4'],
  ['1,4 % of the fares', 'Number', '1.4', 14],
  ['two thirds of the crew', 'Number', '2/3', 2],
  ['one and a half oars', 'Number', '1.5', 1],
  ['more than 10²⁵ strokes', 'Number', `1${'0'.repeat(25)}`, 10],
  ['12 oars, subject to Article 30(2)', 'Integer', 12, 30],
  ['as follows:\n(3) 12 oars', 'Integer', 12, 3],
  ['12 oars from a third country', 'Integer', 12, 3],
  ['from 1 March 2025', 'Date', '2025-03-01', '2025-03-11'],
])('"%s" states the %s %s, and not %s', (span, type, stated, other) => {
  expect([states(span, type, stated), states(span, type, other)]).toEqual([true, false]);
});

test.each([
  ['ru', 'не более тридцати вёсел', 'Integer', 30, 3],
  ['ru', 'двадцать четыре весла', 'Integer', 24, 20],
  ['ru', 'ста двадцати вёсел', 'Integer', 120, 100],
  ['ru', 'две тысячи пятьсот вёсел', 'Integer', 2500, 500],
  ['ru', 'от восьми до пятидесяти вёсел', 'Integer', 50, 58],
  ['ru', 'гребцы восемнадцатилетнего возраста', 'Integer', 18, 8],
  ['ru', 'до полутора вёсел', 'Number', '1.5', 1],
  ['ru', 'двумя третями или две трети гребцов', 'Number', '2/3', 3],
  ['ru', 'пять процентов сбора', 'Number', '0.05', '0.5'],
  ['ru', 'пять вёсел второй группы', 'Integer', 5, 2],
  ['ru', '4-1. Пять вёсел по подпунктам 1) и 4) пункта 2 статьи 77', 'Integer', 5, 4],
  ['ru', 'в течение трёх рабочих дней', 'Period', '3 working days', '3 days'],
  ['ru', 'за десять календарных дней', 'Period', '10 days', '10 working days'],
  ['ru', 'в двадцатичетырехчасовой срок', 'Period', '24 hours', '4 hours'],
  ['ru', 'в месячный срок', 'Period', '1 month', '1 year'],
  ['ru', 'на пятый день', 'Period', '5 days', '1 day'],
  ['ru', '2 миллиона евро', 'Money', '2000000 EUR', '2000000 USD'],
  ['de', 'höchstens 10.000 Euro', 'Money', '10000 EUR', '10 EUR'],
  ['de', 'bis zu zwei Millionen Euro', 'Money', '2000000 EUR', '2 EUR'],
  ['de', 'dreihundertfünfundsechzig Ruder', 'Integer', 365, 65],
  ['de', 'fünfzigtausend Ruder', 'Integer', 50_000, 50],
  ['de', 'zwölf Ruder nach § 187 Abs. 2', 'Integer', 12, 2],
  ['de', 'zwölf Ruder der dritten Person', 'Integer', 12, 3],
  ['de', 'zwei Drittel der Ruder', 'Number', '2/3', 2],
  ['de', 'zweieinhalb Ruder', 'Number', '2.5', 2],
  ['de', 'binnen zwei Wochen', 'Period', '2 weeks', '3 weeks'],
  ['de', 'binnen zwei Wochen', 'Period', '2 weeks', '14 days'],
  ['de', 'innerhalb eines Monats', 'Period', '1 month', '1 week'],
  ['de', 'mit dreimonatiger Frist', 'Period', '3 months', '1 month'],
  ['de', 'am dritten Werktag', 'Period', '3 working days', '3 days'],
  ['de', 'ein Vierteljahr', 'Period', '3 months', '1 year'],
])('in %s, "%s" states the %s %s, and not %s', (language, span, type, stated, other) => {
  expect([states(span, type, stated, language), states(span, type, other, language)]).toEqual([true, false]);
});

test.each([
  ['ru', 'не менее получаса', 30, 'minutes', 'hours'],
  ['ru', 'не менее одного часа', 60, 'minutes', 'days'],
  ['ru', 'но не более квартала', 3, 'months', 'years'],
  ['ru', 'за две недели', 14, 'calendar days', 'working days'],
  ['de', 'eine halbe Stunde', 30, 'minutes', 'hours'],
  ['en', 'one year', 12, 'months', 'weeks'],
  ['en', '36 hours a week', 36, 'hours', 'weeks'],
])('in %s, "%s" states %s %s, and not as many %s', (language, span, count, unit, other) => {
  const figure = { type: 'Integer' as const, value: readValue(count, 'Integer') };
  expect([unit, other].map((each) => statesFigure(span, { ...figure, unit: each }, language))).toEqual([
    true,
    false,
  ]);
});

test('in another language, digits are checked and words are not', () => {
  expect(states('au plus 10 000 euros', 'Money', '10000 EUR', 'fr')).toBe(true);
  expect(states('au plus 10 000 euros', 'Money', '10 EUR', 'fr')).toBe(false);
  expect(states('dans les deux semaines', 'Period', '2 weeks', 'fr')).toBe(true);
});
