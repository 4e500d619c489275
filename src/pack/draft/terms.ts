import { type Period, writePeriod } from '../../rules/values/period.js';
import { numbersIn } from '../../text/numbers.js';
import type { TimeWords } from '../../wording/grammars/grammar.js';

/** A figure in a clause, spelled as in a `.law` file. */
export type Term =
  | { readonly kind: 'deadline'; readonly value: string; readonly event: string | undefined }
  | { readonly kind: 'recurrence' | 'period' | 'money' | 'percentage'; readonly value: string };

const DIGITS = '\\d{1,3}(?:[ .,]\\d{3}){1,5}(?:[.,]\\d{1,2})?(?!\\d)|\\d{1,15}(?:[.,]\\d{1,6})?';
const AMOUNT = `(?<![\\d.,])(?:${DIGITS})(?: (?:million|billion))?`;
const CURRENCIES = {
  EUR: 'EUR|€|[Ee]uros?',
  GBP: 'GBP|£',
  USD: 'USD|\\$|dollars',
  CHF: 'CHF|Franken',
  KZT: 'тенге',
};
const MONEY = Object.entries(CURRENCIES).map(
  ([code, words]) =>
    [
      code,
      new RegExp(`(?<!\\p{L})(?:${words}) ?(${AMOUNT})|(${AMOUNT}) ?(?:${words})(?!\\p{L})`, 'gu'),
    ] as const,
);
const PERCENTAGE = new RegExp(`(${AMOUNT}) ?(?:%|per ?cent|Prozent|pour cent|процент)`, 'gu');
const OPENS_CLAUSE = /(?:^|, )(?:\S+ ){1,3}$|\band every $/;
const EVENT = '((?:[^\\s,;:]{1,40} ){0,24}[^\\s,;:]{1,40})';

/** Reads the periods and amounts in the words of one language. `predicate` is where a clause's marker stands. */
export function termReader(time: TimeWords, language: string): (words: string, predicate: number) => Term[] {
  const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`, 'iu');
  const word = (pattern: string): RegExp => new RegExp(`(?<!\\p{L})(?:${pattern})(?!\\p{L})`, 'iu');
  const numbers = time.numbers.map(([pattern, value]) => [whole(pattern), value] as const);
  const units = Object.entries(time.units).map(
    ([unit, pattern]) => [whole(pattern), unit as Period['unit']] as const,
  );
  const number = time.numbers.map(([pattern]) => pattern).join('|');
  const periods = new RegExp(
    `(?<![\\p{L}\\d]|\\d[.,])(\\d{1,4}|(?:${number})(?:[ -](?:${number})){0,2})(?: \\(\\d{1,4}\\))? (${Object.values(time.units).join('|')})(?!\\p{L})`,
    'giu',
  );
  const [within, every] = [time.within, time.every].map(
    (words) => new RegExp(`(?<!\\p{L})(?:${words}) ?$`, 'iu'),
  );
  const after = new RegExp(`^,? (?:${time.after}) ${EVENT}`, 'iu');
  const before = new RegExp(`^ (?:${time.before})(?!\\p{L})`, 'iu');
  const recurrences = [[word(time.yearly), '1 year'] as const, [word(time.monthly), '1 month'] as const];

  /** "Twenty four" is a sum. "Quatre-vingt" and "two hundred" are not, and are left unread. */
  function countOf(written: string): number | undefined {
    if (/^\d/.test(written)) return Number(written);
    const parts = written
      .split(/[ -]/)
      .map((part) => numbers.find(([pattern]) => pattern.test(part))?.[1] ?? 0);
    const falls = parts.every((part, at) => at === 0 || part < (parts[at - 1] ?? 0));
    return falls ? parts.reduce((sum, part) => sum + part) : undefined;
  }

  function periodsIn(words: string, predicate: number): Term[] {
    return [...words.matchAll(periods)].flatMap(
      ({ 0: all, 1: written = '', 2: name = '', index }): Term[] => {
        const [count, unit] = [countOf(written), units.find(([pattern]) => pattern.test(name))?.[1]];
        if (!count || !unit) return [];
        const value = writePeriod({ count, unit });
        const opening = words.slice(Math.max(0, index - 60), index);
        const rest = words.slice(index + all.length, index + all.length + 400);
        // "Where no reply comes within 30 days" is a condition. "Within 30 days, the carrier shall" is a term.
        if (index < predicate && !OPENS_CLAUSE.test(opening)) return [{ kind: 'period', value }];
        if (every?.test(opening)) return [{ kind: 'recurrence', value }];
        if (!within?.test(opening) || before.test(rest)) return [{ kind: 'period', value }];
        return [{ kind: 'deadline', value, event: after.exec(rest)?.[1]?.replace(/\.$/, '') }];
      },
    );
  }

  const amountsIn = (words: string, pattern: RegExp): string[] =>
    [...words.matchAll(pattern)].flatMap(([, first, second]) =>
      numbersIn(first ?? second ?? '', language)
        .slice(0, 1)
        .map(({ value }) => value.toString()),
    );

  return (words, predicate) => [
    ...periodsIn(words, predicate),
    ...recurrences.flatMap(([pattern, value]): Term[] =>
      pattern.test(words.slice(predicate)) ? [{ kind: 'recurrence', value }] : [],
    ),
    ...MONEY.flatMap(([code, pattern]) =>
      amountsIn(words, pattern).map((amount): Term => ({ kind: 'money', value: `${amount} ${code}` })),
    ),
    ...amountsIn(words, PERCENTAGE).map((value): Term => ({ kind: 'percentage', value })),
  ];
}
