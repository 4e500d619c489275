import { ADVERB, splitLabel } from '../numbering/labels.js';
import { line } from '../numbering/line.js';
import { deepen } from './lists.js';
import type { ProseLine } from './lines.js';
import { openingOf } from './openings.js';
import { isTitle } from './titles.js';

const RAISED = new RegExp(String.raw`^([⁰¹²³⁴-⁹]{1,3}(?:${ADVERB}|[a-z])?)(?: |$)`, 'u');
const PLAIN = new RegExp(
  String.raw`^(\d{1,2})(?:${ADVERB}|[a-z])?(?= (?:[\p{Lu}…«[]|\(1\) |\d{1,3} \d{3} )|$)`,
  'u',
);
/** The labels that the Union's acts do not have: `16-1)`, `(1A)`, `1°`, `abis.`, `4.2 the`, and more bullets. */
const OTHER = new RegExp(
  String.raw`^(\d{1,3}(?:-\d{1,2}){1,2}[.)]|\(\d{1,3}[A-Z]{1,3}\)|\d{1,2}°(?: ${ADVERB})?|[a-z]${ADVERB}\.|[а-я]\.(?= \p{L}{3})|\d{1,2}(?:\.\d{1,2}){1,5}(?= [(“‘"])|[*+◦▪●○■‣\uF0B7\uF0A7])(?: |$)`,
  'u',
);
const ILLUSTRATIONS = /^Illustrations?[.:]?$/;
/** A French article's paragraphs: `II.-Le maire…` */
const ROMAN = /^[IVX]{1,5}\. ?[-–—] ?/;
const MOST_LABELS = 4;
const INNER = /^(?:\((?:1|a|i|A|I)\)|a\)|[—–-]) /;

/** Separates each item's label from its words. One line may open several: `(1) (a) the fare`. */
export function labelled(body: readonly ProseLine[], isArticle: boolean): ProseLine[] {
  const lines: ProseLine[] = [];
  let paragraph = 0;
  let inIllustration = false;
  for (const [index, current] of body.entries()) {
    // An Indian act's illustrations have numerals of their own, and may stand in the middle of a list.
    inIllustration =
      ILLUSTRATIONS.test(current.text) || (inIllustration && !/^\((?:\d|[a-z]+\))/.test(current.text));
    if (inIllustration) current.quoted = true;
    if (current.quoted || current.role === 'row') {
      lines.push(current);
      continue;
    }
    // A raised paragraph number is a plain one in text that was copied from a page, so only its order shows it.
    const [plain, number] = PLAIN.exec(current.text) ?? [];
    const isInserted = Number(number) === paragraph && plain !== number;
    const isNext =
      isInserted ||
      (Number(number) === paragraph + 1 &&
        (paragraph > 0 || (index < 3 && lines.every(({ text }) => isTitle(text)))));
    if (isNext) paragraph = Number(number);
    const items = split(current, isNext ? plain : undefined);
    if (items[0] && isHeaded(items[0], body[index + 1])) items[0].role = 'group';
    lines.push(...items);
  }
  if (isArticle) markInserted(lines);
  deepen(lines);
  return lines;
}

/** Russian laws print an inserted 1¹ as `1.1.` It is a part of `1.` only where that announces a list or is a heading. */
function markInserted(lines: readonly ProseLine[]): void {
  const items = lines.filter(({ label, quoted }) => label !== null && !quoted);
  const hasParts = new Map<string | null, boolean>();
  for (const [index, item] of items.entries()) {
    const base = item.label?.replace(/(?<=^\d+)\.\d+(?=[.)]$)/, '') ?? null;
    const leadsOn = item.role === 'group' || item.text.endsWith(':');
    if (base === item.label) hasParts.set(base, leadsOn && /^\d+\.\d/.test(items[index + 1]?.label ?? ''));
    else if (hasParts.get(base) === false && /[а-я]/i.test(item.text)) item.isInserted = true;
  }
}

/** A numbered line of a few words with text or parts under it, such as `4.2 Retention`, is a heading. */
function isHeaded({ label, text }: ProseLine, next: ProseLine | undefined): boolean {
  if (!next || !/^[\d.]+\.\d*$/.test(label ?? '') || text.length > 100 || !isTitle(text)) return false;
  const isSibling = /^\d+\./.test(next.text) && !next.text.startsWith(`${label?.replace(/\.$/, '')}.`);
  return !isSibling && /^[^\p{Ll}]/u.test(next.text);
}

function split(current: ProseLine, known?: string, labelsLeft = MOST_LABELS): ProseLine[] {
  const { text, level } = current;
  const part = openingOf(current, 0);
  const isPart = part?.family === 'sec' || (part?.family === 'sign' && part.rest !== '');
  const label =
    known ??
    (isPart && /^\d+$/.test(part.label) ? part.num : undefined) ??
    ROMAN.exec(text)?.[0].trim() ??
    (RAISED.exec(text) ?? OTHER.exec(text))?.[1] ??
    splitLabel(line({ text }))[0]?.label ??
    null;
  if (label === null || /^\p{Lu}\. \p{Lu}\./u.test(text))
    return [level === undefined ? current : { ...current, role: 'group' }];
  const rest = text.slice(label.length).trimStart();
  const own = { ...current, label: label.normalize('NFKC'), text: rest };
  if (labelsLeft > 1 && INNER.test(rest))
    return [
      { ...own, text: '' },
      ...split({ ...own, label: null, footnotes: [] }, undefined, labelsLeft - 1),
    ];
  return [level !== undefined || (isPart && isTitle(rest)) ? { ...own, role: 'group' } : own];
}
