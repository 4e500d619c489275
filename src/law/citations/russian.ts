const HARD = ['', 'а', 'у', 'ом', 'е'];
const HARD_PLURAL = ['ы', 'ов', 'ам', 'ами', 'ах'];

/** The endings of each declension, in the singular and in the plural. */
const DECLENSIONS = {
  пункт: [HARD, HARD_PLURAL],
  абзац: [
    [...HARD, 'ем'],
    [...HARD_PLURAL, 'ев'],
  ],
  глава: [
    ['а', 'ы', 'е', 'у', 'ой'],
    ['', 'ам', 'ами', 'ах'],
  ],
  статья: [
    ['ья', 'ьи', 'ье', 'ью', 'ьей', 'ьёй'],
    ['ей', 'ьям', 'ьями', 'ьях'],
  ],
  часть: [
    ['ь', 'и', 'ью'],
    ['ей', 'ям', 'ями', 'ях'],
  ],
  здание: [
    ['е', 'я', 'ю', 'ем', 'и'],
    ['й', 'ям', 'ями', 'ях'],
  ],
  конституция: [['я', 'и', 'ю', 'ей'], ['й']],
} as const;

/** A noun in every case: its singular forms with its abbreviations, then its plural forms. */
export function declined(stem: string, like: keyof typeof DECLENSIONS, ...short: string[]): [string, string] {
  const [one, many] = DECLENSIONS[like];
  const forms = (endings: readonly string[]): string[] => endings.map((ending) => stem + ending);
  return [[...forms(one), ...short].join('|'), forms(many).join('|')];
}

/** Stands for the declined names of the levels, which spelt out would be slow to compile at start-up. */
export const RUSSIAN_LEVEL =
  '(?:(?:под)?(?:пункт|раздел)|глав|стат|част|абзац|параграф|приложени)[а-яё]{0,4}(?![а-яё])';

/** Whether a word is Russian and written in full. */
export function isDeclined(word: string): boolean {
  return /^[а-яё]{5}/.test(word);
}

const ORDINAL_STEMS = (
  'перв втор трет четверт пят шест седьм восьм девят десят одиннадцат двенадцат тринадцат четырнадцат ' +
  'пятнадцат шестнадцат семнадцат восемнадцат девятнадцат двадцат'
).split(' ');

/** A pattern for an ordinal in any gender and case. Spelt out, the forms would be slow to compile at start-up. */
export const RUSSIAN_ORDINAL = `(?:${ORDINAL_STEMS.join('|')}|четвёрт|последн)(?:[аья]я|[уью]ю|ь?[оеыи][йм]|ь?[ое](?:го|му))(?![а-яё])`;

/** The number that an ordinal stands for, or `last`. */
export function russianOrdinal(written: string): string {
  const lower = written.toLowerCase().replace('ё', 'е');
  return String(ORDINAL_STEMS.findLastIndex((stem) => lower.startsWith(stem)) + 1 || 'last');
}

/** The feminine ordinals, as they follow «часть» and «части». */
export function feminineOrdinals(ending: 'ая' | 'ой'): string[] {
  const third = ending === 'ая' ? 'третья' : 'третьей';
  return ORDINAL_STEMS.map((stem) => (stem === 'трет' ? third : stem + ending));
}

const ENDING =
  /(?<=[а-яё]{3})(?:[ое](?:го|му)|[ыиая]ми|и(?:ей|ем|ям|ях|ями|[яиюей])|[оеыи][йм]|[ая][яхм]|[ыи][хе]|[ое][ев]|[уью]ю|[аеиоуыьюяй])$/;

/** A word in lower case without its case ending: «Трудового кодекса» is the «Трудовой кодекс». */
export function withoutEnding(word: string): string {
  return word.replace(ENDING, '');
}
