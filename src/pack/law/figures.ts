import type { Fraction } from 'fraction.js';
import type { Figure } from '../../rules/check/compilation.js';
import { fractionOf, splitMoney } from '../../rules/values/numbers.js';
import { readPeriod } from '../../rules/values/period.js';
import { isNumeric } from '../../rules/values/value.js';
import { type Duration, durationsIn, type TimeUnit, unitOf } from '../../text/durations.js';
import { numbersIn, readsNumberWords, type StatedNumber } from '../../text/numbers.js';
import { statesDay } from '../compile/stated-days.js';

const CURRENCY_WORDS: Readonly<Record<string, readonly string[]>> = {
  EUR: ['€', 'euro', 'euros', 'евро'],
  GBP: ['£', 'pound', 'pounds', 'pfund', 'фунтов'],
  USD: ['$', 'dollar', 'dollars', 'долларов'],
};
const PER_CENT = /^(?:%|per ?cent|prozent|vom hundert|процент)/;

/** The units that are an exact number of a smaller one. A month is no number of days. */
const MULTIPLES: Partial<Record<TimeUnit, readonly [number, TimeUnit]>> = {
  hour: [60, 'minute'],
  week: [7, 'day'],
  year: [12, 'month'],
};

/** Whether a span states a figure. In a language whose number words are not read, only digits can be held to it. */
export function statesFigure(span: string, { value, type, unit }: Figure, language: string): boolean {
  const numbers = numbersIn(span, language);
  const readsWords = readsNumberWords(language);
  if (!readsWords && numbers.length === 0) return true;
  if (type === 'Date') return statesDay(span, String(value), language);
  if (isNumeric(type)) {
    const wanted = fractionOf(value).abs();
    const time = unit === undefined ? undefined : unitOf({ after: [unit] }, 'en');
    if (!time) return numbers.some((number) => isAmount(number, wanted));
    return (
      numbers.some((number) => number.value.equals(wanted) && !unitOf(number, language)) ||
      durationsIn(span, language).some((stated) => isAsLong(stated, { count: wanted, unit: time }))
    );
  }
  if (type === 'Money') {
    const { amount, currency } = splitMoney(value);
    return numbers.some(
      (number) => number.value.equals(amount.abs()) && (!readsWords || isIn(number, currency)),
    );
  }
  const period = type === 'Period' ? readPeriod(String(value)) : undefined;
  if (!period) return true;
  const count = Math.abs(period.count);
  if (!readsWords) return numbers.some((number) => number.value.equals(count));
  // A period is counted by its unit, so two weeks are not 14 days.
  return durationsIn(span, language).some(
    (stated) => stated.count.equals(count) && stated.unit === period.unit,
  );
}

/** `4 %` states both 4 and 0.04. */
function isAmount({ value, after }: StatedNumber, wanted: Fraction): boolean {
  return value.equals(wanted) || (PER_CENT.test(after.join(' ')) && value.div(100).equals(wanted));
}

function isIn({ before, after }: StatedNumber, currency: string): boolean {
  const names = CURRENCY_WORDS[currency];
  // A currency whose name in words is not known here could be any word.
  return !names || [currency.toLowerCase(), ...names].some((name) => name === before || name === after[0]);
}

/** Half an hour states 30 minutes. */
function isAsLong(one: Duration, other: Duration): boolean {
  const [first, second] = [inSmallest(one), inSmallest(other)];
  return first.unit === second.unit && first.count.equals(second.count);
}

function inSmallest({ count, unit }: Duration): Duration {
  const [factor, smaller] = MULTIPLES[unit] ?? [1, unit];
  return { count: count.mul(factor), unit: smaller };
}
