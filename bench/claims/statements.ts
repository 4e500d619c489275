import type { Deadline, Passage } from './units.js';

// Nothing here comes from src/claims or src/text: a figure that the checker cannot read still gets a statement.

export const CORRUPTIONS = [
  'figure',
  'unit of time',
  'date',
  'quotation',
  'article number',
  'modality',
] as const;

export interface Pair {
  readonly corruption: (typeof CORRUPTIONS)[number];
  readonly truth: string;
  readonly corrupted: string;
}

export type Pick = <Item>(items: readonly Item[]) => Item;

const WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
const PERIOD = new RegExp(
  String.raw`(?<![\w-])(\d{1,3}|${WORDS.join('|')}) ((?:calendar |working )?)(hour|day|week|month|year)s?\b`,
  'g',
);
const MONEY = /EUR (\d{1,3}(?: \d{3})+)|(\d+(?:,\d)?) %/g;
const DATE = new RegExp(String.raw`\b(\d\d?) (${MONTHS.join('|')}) (\d{4})`, 'g');
const OTHER_UNIT: Readonly<Record<string, string>> = {
  hour: 'day',
  day: 'week',
  week: 'month',
  month: 'week',
  year: 'month',
};
const OTHER_WORDS = ['promptly', 'written', 'material', 'senior', 'reasonable', 'external', 'formal'];

const lowered = (sentence: string): string =>
  sentence.replace(/^[A-Z](?![A-Z]|ember)/, (first) => first.toLowerCase());
const REPORTS: readonly ((citation: string, sentence: string) => string)[] = [
  (citation, sentence) => `Under ${citation}, ${lowered(sentence)}`,
  (citation, sentence) => `${citation} provides that ${lowered(sentence)}`,
  (citation, sentence) => `${sentence.slice(0, -1)} (${citation}).`,
  (citation, sentence) => `- **${citation}**: ${sentence}`,
];
const QUOTES: readonly ((citation: string, words: string) => string)[] = [
  (citation, words) => `${citation} says “${words}”.`,
  (citation, words) => `The words "${words}" appear in ${citation}.`,
  (citation, words) => `${citation} reads:\n\n> ${words}`,
];

/** Pseudo-random choices that the seed fixes. */
export function picker(seed: number): Pick {
  let state = seed;
  return (items) => {
    state = (state * 48_271) % 2_147_483_647;
    return items[state % items.length] as (typeof items)[number];
  };
}

function spliced(sentence: string, { index, 0: old }: RegExpExecArray, words: string): string {
  return sentence.slice(0, index) + words + sentence.slice(index + old.length);
}

function period(count: number, unit: string, pick: Pick): string {
  return `${pick([String(count), WORDS[count] ?? String(count)])} ${unit}${count === 1 ? '' : 's'}`;
}

function money(sum: number, pick: Pick): string {
  return pick([`EUR ${sum.toLocaleString('en-GB')}`, `€${sum / 1e6}m`, `${sum / 1e6} million euros`]);
}

function day(year: number, month: number, date: number, pick: Pick): string {
  const iso = new Date(Date.UTC(year, month, date)).toISOString().slice(0, 10);
  return pick([iso, `${date} ${MONTHS[month]} ${year}`, `${MONTHS[month]} ${date}, ${year}`]);
}

/** Another article of the act, or a unit that it does not have. */
function otherArticle({ otherArticles, isOfPortion }: Passage, words: string, pick: Pick): string {
  const other = pick(otherArticles(words));
  const invented = other.replace(/\d+[a-z]?/, String(pick([777, 888, 999])));
  return pick([other, isOfPortion ? `${other}(z)` : invented]);
}

export function figurePairs(passage: Passage, pick: Pick): Pair[] {
  const { citation } = passage;
  const sentence = passage.sentence.replaceAll(/\bshall\b(?! apply)/g, pick(['shall', 'must']));
  const pair = (
    corruption: Pair['corruption'],
    match: RegExpExecArray,
    right: string,
    wrong: string,
    cited = citation,
  ): Pair => {
    const report = pick(REPORTS);
    return {
      corruption,
      truth: report(citation, spliced(sentence, match, right)),
      corrupted: report(cited, spliced(sentence, match, wrong)),
    };
  };
  const periods = [...sentence.matchAll(PERIOD)].flatMap((match) => {
    const [, number = '', sort = '', unit = ''] = match;
    const count = WORDS.includes(number) ? WORDS.indexOf(number) : Number(number);
    const right = period(count, sort + unit, pick);
    return [
      pair('figure', match, right, period(pick([count * 2, count + 1, count + 5]), sort + unit, pick)),
      pair('unit of time', match, right, period(count, OTHER_UNIT[unit] ?? '', pick)),
      pair('article number', match, right, right, otherArticle(passage, passage.sentence, pick)),
    ];
  });
  const sums = [...sentence.matchAll(MONEY)].map((match) => {
    const value = Number((match[1] ?? match[2] ?? '').replaceAll(' ', '').replace(',', '.'));
    const write = (each: number): string =>
      match[1] ? money(each, pick) : `${each}${pick(['%', ' per cent'])}`;
    return pair('figure', match, write(value), write(value * pick([2, 5])));
  });
  const dates = [...sentence.matchAll(DATE)].map((match) => {
    const [date, month, year] = [Number(match[1]), MONTHS.indexOf(match[2] ?? ''), Number(match[3])];
    return pair(
      'date',
      match,
      day(year, month, date, pick),
      pick([day(year + 1, month, date, pick), day(year, (month + 3) % 12, Math.min(date, 28), pick)]),
    );
  });
  return [...periods, ...sums, ...dates];
}

export function deadlinePairs({ citation, actor, action, period: term }: Deadline, pick: Pick): Pair[] {
  const [, number, unit = ''] = /^(\d+) (.*?)s?$/.exec(term) ?? [];
  const count = Number(number);
  const say = pick([
    (time: string) => `Under ${citation} the ${actor} has ${time} to ${action}.`,
    (time: string) => `${citation} requires the ${actor} to ${action} within ${time}.`,
    (time: string) => `The deadline to ${action} is ${time} (${citation}).`,
  ]);
  const truth = say(period(count, unit, pick));
  return [
    {
      corruption: 'figure',
      truth,
      corrupted: say(period(pick([count * 2, count + 1, count + 5]), unit, pick)),
    },
    { corruption: 'unit of time', truth, corrupted: say(period(count, OTHER_UNIT[unit] ?? 'week', pick)) },
  ];
}

export function startPairs({ citation, appliesFrom: [from, ...later] }: Passage, pick: Pick): Pair[] {
  if (from === undefined || later.length > 0) return [];
  const [year = 0, month = 1, date = 1] = from.split('-').map(Number);
  const say = pick([
    (when: string) => `${citation} applies from ${when}.`,
    (when: string) => `The date of application of ${citation} is ${when}.`,
  ]);
  return [
    {
      corruption: 'date',
      truth: say(day(year, month - 1, date, pick)),
      corrupted: say(day(year + pick([-1, 1, 2]), month - 1, date, pick)),
    },
  ];
}

export function quotationPairs(passage: Passage, pick: Pick): Pair[] {
  const all = passage.sentence.slice(0, -1).split(' ');
  const start = pick([...all.keys()].slice(0, Math.max(1, all.length - 12)));
  const words = all.slice(start, start + pick([8, 12, 20]));
  const at = pick([...words.keys()]);
  const altered = words.with(at, pick(OTHER_WORDS.filter((word) => !words[at]?.includes(word))));
  const quote = pick(QUOTES);
  const truth = quote(passage.citation, words.join(' '));
  return [
    { corruption: 'quotation', truth, corrupted: quote(passage.citation, altered.join(' ')) },
    {
      corruption: 'article number',
      truth,
      corrupted: quote(otherArticle(passage, words.join(' '), pick), words.join(' ')),
    },
  ];
}

/** From a sentence in which someone, and not a piece of legislation, has one "shall" and no other modal verb. */
export function modalityPairs({ citation, sentence }: Passage, pick: Pick): Pair[] {
  const isOfSomeone =
    /^(?:(?:The|An?|Each) )?(?:controller|processor|providers?|deployers?|importers?|distributors?|financial entit\w+|covered entity|business associate|member states?|commission|supervisory authority|competent authorit\w+)(?: \w+){0,6} (?:shall|must) /i;
  const [modal, ...others] = sentence.matchAll(/\b(?:shall|must|may)(?: not| neither)?\b/g);
  if (
    !modal ||
    others.length > 0 ||
    !isOfSomeone.test(sentence) ||
    /(?:shall|must) (?:be|have) /.test(sentence)
  )
    return [];
  const denial = modal[0].split(' ')[1];
  const [right, wrong] = denial
    ? [
        [`must ${denial}`, `may ${denial}`],
        ['may', 'must'],
      ]
    : [
        ['must', 'shall'],
        ['may', 'need not', 'must not'],
      ];
  const report = pick(REPORTS);
  return [
    {
      corruption: 'modality',
      truth: report(citation, spliced(sentence, modal, pick(right))),
      corrupted: report(citation, spliced(sentence, modal, pick(wrong))),
    },
  ];
}
