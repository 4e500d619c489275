import { Fraction } from 'fraction.js';
import { type NumberWords, type Read, wordsOf } from './reading.js';

const SOFT = '(?:ь|и|ью)';
const ORDINAL_ENDING = '(?:ый|ой|ого|ому|ым|ом|ая|ую|ое|ые|ых|ыми)';

/** The numerals that decline as soft nouns, and whose ordinals have the same stem. */
const REGULAR = [
  ...wordsOf('пят шест', (at) => at + 5),
  ...wordsOf('девят десят одиннадцат двенадцат тринадцат четырнадцат пятнадцат', (at) => at + 9),
  ...wordsOf('шестнадцат семнадцат восемнадцат девятнадцат двадцат', (at) => at + 16),
  ...wordsOf('тридцат', () => 30),
];
const FIVE_TO_NINE = wordsOf('пят шест сем вос(?:ем|ьм) девят', (at) => at + 5);

/** Patterns, in which `ё` is written `е`. */
export const CARDINAL_FORMS: readonly (readonly [string, number])[] = [
  ['н[оу]л(?:ь|я|ю)', 0],
  ['один|одн(?:а|о|и|у|ого|ому|ом|им|ой|их|ими)', 1],
  ['дв(?:а|е|ух|ум|умя|ое|оих|оим)', 2],
  ['тр(?:и|ех|ем|емя|ое|оих|оим)', 3],
  ['четыр(?:е|ех|ем|ьмя)|четвер(?:о|ых)', 4],
  ...[...REGULAR, ...FIVE_TO_NINE].map(([stem, value]) => [stem + SOFT, value] as const),
  ['сорока?', 40],
  ...FIVE_TO_NINE.slice(0, 4).map(([stem, value]) => [`${stem}${SOFT}десят(?:и|ью)?`, value * 10] as const),
  ['девяност[оа]', 90],
  ['ст[оа]', 100],
  ['двести|дву(?:хсот|мстам|хстах|мястами)', 200],
  ['триста|тре(?:хсот|мстам|хстах|мястами)', 300],
  ['четыр(?:еста|ехсот|емстам|ехстах|ьмястами)', 400],
  ...FIVE_TO_NINE.map(([stem, value]) => [`${stem}${SOFT}(?:сот|ста[мх]|стами)`, value * 100] as const),
];
const CARDINALS = patterns(CARDINAL_FORMS);
const ORDINALS = patterns([
  ['трет(?:ий|ь(?:его|ему|им|ем|я|ю|е|и|их|ей))', 3],
  ...[
    ...REGULAR,
    ...Object.entries({ перв: 1, втор: 2, четверт: 4, седьм: 7, восьм: 8, сороков: 40, шестидесят: 60 }),
  ].map(([stem, value]) => [stem + ORDINAL_ENDING, value] as const),
]);
const SCALES = patterns([
  ['тысяч(?:а|и|е|у|ей|ам|ах|ами)?', 1e3],
  ['миллион(?:а|у|е|ом|ы|ов|ам|ах|ами)?|млн', 1e6],
  ['миллиард(?:а|у|е|ом|ы|ов|ам|ах|ами)?|млрд', 1e9],
]);
const PARTS = patterns([
  ['трет(?:ь|и|ей|ью|ям)', 3],
  ['четверт(?:ь|и|ей|ью|ям)', 4],
]);
const ALONE = patterns([
  ['пол|полу|половин(?:а|ы|е|у|ой)', 0.5],
  [`полтор[аы]|полутора|полуторн${ORDINAL_ENDING}`, 1.5],
  [`дважды|вдвое|двойн${ORDINAL_ENDING}`, 2],
]);
const COUNTED_BY_ORDINALS = /^(?:час|день|дн|сут|недел|месяц|год|числ|рабоч|календарн)/;

/** `пятидневный` is five days, and `получаса` half an hour. */
const COMPOUND =
  /(?<!\p{L})(\p{L}{3,30}?)(минутн|часов|дневн|суточн|недельн|месячн|летн|годичн|кратн)\p{L}{1,3}(?!\p{L})/gu;
const HALF = /(?<!\p{L})(полу?)(часа|года|месяца)(?!\p{L})/gu;
const NOUNS: Readonly<Record<string, string>> = {
  минутн: 'минут',
  часов: 'часов',
  дневн: 'дней',
  суточн: 'суток',
  недельн: 'недель',
  месячн: 'месяцев',
  летн: 'лет',
  годичн: 'лет',
  кратн: 'раз',
};

export const russian: NumberWords = {
  parted: (text) =>
    text
      .replaceAll('ё', 'е')
      .replaceAll(HALF, '$1 $2')
      .replaceAll(COMPOUND, (whole, count: string, noun: string) => {
        const words = count.replace(/^(двадцати|тридцати|сорока|\p{L}{4,6}десяти)(?=.)/u, '$1 ');
        return read(words.split(' '), 0) ? `${words} ${NOUNS[noun]}` : whole;
      }),
  read,
  scaleOf: SCALES,
};

function read(tokens: readonly string[], at: number): Read | undefined {
  const whole = wholeInWords(tokens, at);
  if (!whole) {
    const alone = ALONE(tokens[at] ?? '');
    return alone === undefined ? undefined : { value: new Fraction(alone), end: at + 1 };
  }
  const { value, end } = whole;
  const next = tokens[end] ?? '';
  // The tenth day counts, and the second group does not.
  if (ORDINALS(tokens[end - 1]!) && !COUNTED_BY_ORDINALS.test(next)) return undefined;
  const part = PARTS(next);
  if (part) return { value: value.div(part), end: end + 1 };
  return next === 'с' && tokens[end + 1] === 'половиной' ? { value: value.add(0.5), end: end + 2 } : whole;
}

/** Adds up words that each stand for units, tens or hundreds, and multiplies them by the scale that follows. */
function wholeInWords(tokens: readonly string[], at: number): Read | undefined {
  let [total, group, room, end] = [0, 0, 1000, at];
  for (; end < tokens.length; end += 1) {
    const word = tokens[end]!;
    const [value, scale] = [CARDINALS(word) ?? ORDINALS(word), SCALES(word)];
    if (value !== undefined && value < room) {
      group += value;
      room = value % 100 === 0 ? 100 : value % 10 === 0 && value > 10 ? 10 : 0;
    } else if (scale && (group > 0 || end === at))
      [total, group, room] = [total + (group || 1) * scale, 0, 1000];
    else break;
  }
  return end === at ? undefined : { value: new Fraction(total + group), end };
}

/** The value of the first pattern that a whole word matches. */
function patterns(entries: readonly (readonly [string, number])[]): (word: string) => number | undefined {
  const compiled = entries.map(([pattern, value]) => ({ form: new RegExp(`^(?:${pattern})$`), value }));
  return (word) => compiled.find(({ form }) => form.test(word))?.value;
}
