import { line, type Line } from './line.js';

/** How the Romance languages number an inserted provision: `5 bis` is the English `5a`. */
const LATIN_ADVERBS = (
  'bis ter quater quinquies sexies septies octies no[nv]ies decies undecies duodecies terdecies ' +
  'quaterdecies quin(?:quies)?decies se(?:x|xies)?decies sept(?:ies|en)?decies octodecies novodecies vicies'
).split(' ');
const ADVERBS = LATIN_ADVERBS.map((adverb) => new RegExp(`^${adverb}$`));
export const ADVERB = `(?:${LATIN_ADVERBS.join('|')})`;

/** Greek and Bulgarian texts letter their points in their own order. */
const ALPHABETS = [
  'α β γ δ ε στ ζ η θ ι ια ιβ ιγ ιδ ιε ιστ ιζ ιη ιθ κ κα κβ κγ κδ κε κστ'.split(' '),
  'а б в г д е ж з и й к л м н о п р с т у ф х ц ч ш щ'.split(' '),
];

const NUMBER = String.raw`\d{1,4}(?:\.\d{1,3}){0,6}(?: ?${ADVERB}| ?\p{Ll}{1,2}|-[A-Z])?`;
const LETTERS = String.raw`(?:[ivxl]{1,8}[a-z]?|\p{Ll}{1,4})(?:[ -]${ADVERB}|-[A-Z])?|[IVXL]{1,8}|\p{Lu}`;
const DASH = '[—–•·-]';
const BRACKETED = String.raw`\(?(?:${NUMBER}|${LETTERS})\)`;
const DOTTED = String.raw`(?:${NUMBER}|[IVX]{1,5}|[ivx]{1,5}|[A-Za-z](?:\.\d{1,3}){0,4})\.`;
const DECIMAL = String.raw`\d{1,2}(?:\.\d{1,2}){1,6}(?= \p{Lu})`;
const LEADING_LABEL = new RegExp(`^(${BRACKETED}|${DOTTED}|${DECIMAL}|${DASH})(?: |$)`, 'u');
const PLAIN_LABEL = /^\(?(\d+|[a-z]+)[).]?$/;
const LONE_LABEL = new RegExp(
  String.raw`^[‘“„«»"']? ?(?:\(?-?(?:${NUMBER}|${LETTERS}|[A-Z](?:\.\d{1,3}){1,5})\.?\)?|[^\p{L}\p{N}])$`,
  'u',
);

/** Whether a table cell holds only a list label. */
export function isLabel(text: string): boolean {
  return text.length < 30 && LONE_LABEL.test(text);
}

/** Separates the label from a line whose markup does not. One line may open two items: `(a) - the fare`. */
export function splitLabel(whole: Line): Line[] {
  const isOpen = whole.label === null && !whole.quoted && (whole.role === 'text' || whole.role === 'group');
  const [opening, label] = (isOpen && LEADING_LABEL.exec(whole.text)) || [];
  if (opening === undefined || label === undefined) return [whole];
  const text = whole.text.slice(opening.length);
  const [, inner] = /^(\(a\)|\(i\)|[—–-]) /.exec(text) ?? [];
  if (inner === undefined || whole.role === 'group') return [{ ...whole, label, text }];
  return [
    line({ label, depth: whole.depth, keys: whole.keys }),
    { ...whole, label: inner, text: text.slice(inner.length + 1) },
  ];
}

/** A label as it stands in an eId, the same in every language: `(f)` is `f`, `3.1.` is `3-1`. A dash has none. */
export function nameOf(label: string): string | null {
  const plain = PLAIN_LABEL.exec(label)?.[1];
  if (plain) return plain;
  const parts = label.match(/\d+|\p{L}+/gu);
  if (!parts) return null;
  return parts.reduce((name, part, index) => {
    if (/^\d/.test(part)) return index === 0 ? part : `${name}-${part}`;
    return index === 0 ? inLatinLetters(part) : name + suffixOf(part);
  }, '');
}

function suffixOf(part: string): string {
  const lower = part.toLowerCase();
  return letterAt(ADVERBS.findIndex((adverb) => adverb.test(lower))) ?? inLatinLetters(lower);
}

function inLatinLetters(letters: string): string {
  return letterAt(Math.max(...ALPHABETS.map((alphabet) => alphabet.indexOf(letters)))) ?? letters;
}

function letterAt(index: number): string | undefined {
  return 'abcdefghijklmnopqrstuvwxyz'[index];
}
