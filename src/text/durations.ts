import { Fraction } from 'fraction.js';
import { numbersIn, type StatedNumber } from './numbers.js';

export type TimeUnit = 'minute' | 'hour' | 'day' | 'working day' | 'week' | 'month' | 'year';

export interface Duration {
  readonly count: Fraction;
  readonly unit: TimeUnit;
}

/** By language, the words for each unit of time. */
const UNIT_WORDS: Readonly<Record<string, Readonly<Record<TimeUnit, string>>>> = {
  en: {
    minute: 'minutes?',
    hour: 'hours?',
    'working day': '(?:working|business) days?',
    day: 'days?',
    week: 'weeks?',
    month: 'months?',
    year: 'years?',
  },
  de: {
    minute: 'minuten?',
    hour: '(?:arbeits|zeit)?stunden?',
    'working day': '(?:werk|arbeits|geschäfts)tag(?:e[ns]?|s)?',
    day: '(?:kalender)?tag(?:e[ns]?|s)?',
    week: '(?:kalender)?wochen?',
    month: '(?:kalender|lebens)?monat(?:e[ns]?|s)?',
    year: '(?:kalender|lebens)?jahr(?:e[ns]?|s)?',
  },
  ru: {
    minute: 'минут[аыуе]?',
    hour: 'час(?:а|у|ов|ам|ах|ами)?',
    'working day': 'рабоч\\p{L}{2,3} (?:день|дн(?:я|ю|и|ей|ям|ях|ями))',
    day: 'день|дн(?:я|ю|и|ей|ям|ях|ями)|сут(?:ки|ок|кам)',
    week: 'недел(?:я|и|ю|е|ь|ям|ях|ями)',
    month: 'месяц(?:а|у|е|ы|ев|ам|ах|ами)?',
    year: 'год(?:а|у|ы|ам|ов)?|лет',
  },
};

/** By language, the words that state a duration without a number: each with its count and unit. */
const IN_A_WORD: Readonly<Record<string, readonly (readonly [string, number, TimeUnit])[]>> = {
  en: [
    ['hourly', 1, 'hour'],
    ['daily', 1, 'day'],
    ['weekly', 1, 'week'],
    ['monthly', 1, 'month'],
    ['yearly|annual|annually', 1, 'year'],
  ],
  de: [
    ['täglich\\p{L}{0,2}', 1, 'day'],
    ['wöchentlich\\p{L}{0,2}|wochenfrist', 1, 'week'],
    ['monatlich\\p{L}{0,2}|monatsfrist', 1, 'month'],
    ['(?:kalender)?viertelj[aä]hr\\p{L}{0,6}|quartal\\p{L}{0,2}', 3, 'month'],
    ['(?:kalender)?halbj[aä]hr\\p{L}{0,6}', 6, 'month'],
    ['jährlich\\p{L}{0,2}|jahresfrist', 1, 'year'],
  ],
  ru: [
    ['ежедневн\\p{L}{1,3}', 1, 'day'],
    ['(?:еже)?недельн\\p{L}{1,3}', 1, 'week'],
    ['(?:еже)?месячн\\p{L}{1,3}', 1, 'month'],
    ['(?:еже)?квартал\\p{L}{0,5}', 3, 'month'],
    ['полугоди\\p{L}{1,3}', 6, 'month'],
    ['(?:ежегодн|годичн)\\p{L}{1,3}', 1, 'year'],
  ],
};

/** By language, what makes the unit after it a single one. German's article is read as the number. */
const ONE: Readonly<Record<string, string>> = {
  en: '(?:an?|each|every|per|next|following) (?:calendar )?',
  de: '(?:jede[mnrs]?|pro|je|nächste[mnrs]?|folgende[mnrs]?) ',
  ru: '(?:в течение|не (?:более|менее|позднее)|раз в|кажд\\p{L}{2,3}|следующ\\p{L}{2,3}) ',
};

/** The lengths of time that a text states, in English, German or Russian. */
export function durationsIn(text: string, language: string): Duration[] {
  const counted = numbersIn(text, language).flatMap((number) => {
    const unit = unitOf(number, language);
    return unit ? [{ count: number.value, unit }] : [];
  });
  const single = unitWords(language).map(
    ([unit, words]) => [`${ONE[language]}(?:${words})`, 1, unit] as const,
  );
  const plain = text.replaceAll(/\s+/g, ' ');
  const implied = [...(IN_A_WORD[language] ?? []), ...single].filter(([words]) =>
    wholeWords(words).test(plain),
  );
  return [...counted, ...implied.map(([, count, unit]) => ({ count: new Fraction(count), unit }))];
}

/** The first unit of time among the words after a number. */
export function unitOf({ after }: Pick<StatedNumber, 'after'>, language: string): TimeUnit | undefined {
  const following = after.join(' ');
  const places = unitWords(language).map(([unit, words]) => ({
    unit,
    at: following.search(wholeWords(words)),
  }));
  return places.filter(({ at }) => at >= 0).sort((one, other) => one.at - other.at)[0]?.unit;
}

function unitWords(language: string): [TimeUnit, string][] {
  return Object.entries(UNIT_WORDS[language] ?? {}) as [TimeUnit, string][];
}

function wholeWords(words: string): RegExp {
  return new RegExp(`(?<!\\p{L})(?:${words})(?!\\p{L})`, 'iu');
}
