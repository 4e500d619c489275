import { ADVERB, splitLabel } from '../numbering/labels.js';
import { line } from '../numbering/line.js';
import { positionsOf } from '../numbering/sequence.js';
import type { ProseLine } from './lines.js';
import { openingOf } from './openings.js';
import { isTitle } from './titles.js';

const RAISED = new RegExp(String.raw`^([⁰¹²³⁴-⁹]{1,3}(?:${ADVERB}|[a-z])?)(?: |$)`, 'u');
const PLAIN = new RegExp(String.raw`^(\d{1,2})(?:${ADVERB}|[a-z])?(?= [\p{Lu}…«]|$)`, 'u');
/** The labels that the Union's acts do not have: `16-1)`, `(1A)`, `1°`, `abis.`, `4.2 the`, and more bullets. */
const OTHER = new RegExp(
  String.raw`^(\d{1,3}(?:-\d{1,2}){1,2}[.)]|\(\d{1,3}[A-Z]{1,3}\)|\d{1,2}°(?: ${ADVERB})?|[a-z]${ADVERB}\.|[а-я]\.(?= \p{L}{3})|\d{1,2}(?:\.\d{1,2}){1,5}(?= [(“‘"])|[*+◦▪●○■‣\uF0B7\uF0A7])(?: |$)`,
  'u',
);
const INNER = /^(?:\((?:1|a|i|A|I)\)|a\)|[—–-]) /;

/** Separates each item's label from its words. One line may open several: `(1) (a) the fare`. */
export function labelled(body: readonly ProseLine[]): ProseLine[] {
  const lines: ProseLine[] = [];
  let paragraph = 0;
  for (const current of body) {
    if (current.quoted || current.role === 'row') {
      lines.push(current);
      continue;
    }
    // A raised paragraph number is a plain one in text that was copied from a page, so only its order shows it.
    const [plain, number] = PLAIN.exec(current.text) ?? [];
    const isInserted = Number(number) === paragraph && plain !== number;
    const isNext = isInserted || (Number(number) === paragraph + 1 && (paragraph > 0 || lines.length === 0));
    if (isNext) paragraph = Number(number);
    lines.push(...split(current, isNext ? plain : undefined));
  }
  deepen(lines);
  return lines;
}

function split(current: ProseLine, known?: string): ProseLine[] {
  const { text, level } = current;
  const part = openingOf(current, 0);
  const isPart = part?.family === 'sec' || (part?.family === 'sign' && part.rest !== '');
  const label =
    known ??
    (isPart && /^\d+$/.test(part.label) ? part.num : undefined) ??
    (RAISED.exec(text) ?? OTHER.exec(text))?.[1] ??
    splitLabel(line({ text }))[0]?.label ??
    null;
  if (label === null || /^\p{Lu}\. \p{Lu}\./u.test(text))
    return [level === undefined ? current : { ...current, role: 'group' }];
  const rest = text.slice(label.length).trimStart();
  const own = { ...current, label: label.normalize('NFKC'), text: rest };
  if (INNER.test(rest)) return [{ ...own, text: '' }, ...split({ ...own, label: null, footnotes: [] })];
  return [level !== undefined || (isPart && isTitle(rest)) ? { ...own, role: 'group' } : own];
}

interface List {
  readonly style: string;
  /** The style with the punctuation that `nest` ignores: `1` and `1.` are different lists. */
  readonly form: string;
  readonly indent: number | undefined;
  readonly depth: number;
  number: number;
}

/** `nest` takes items of one style for one list, so a list inside one of its own style is set a level deeper. */
function deepen(lines: readonly ProseLine[]): void {
  const positions = positionsOf(lines);
  const open: List[] = [];
  for (const [index, current] of lines.entries()) {
    const position = positions.get(current);
    if (position) {
      const { style, isFirst, name } = position;
      const { indent, label } = current;
      const form =
        style + (/^\(?\d+\p{L}*[.)°]?$/u.test(label ?? '') ? label?.replace(/[\p{L}\d]+/u, '') : '');
      const number = Number.parseInt(name ?? '', 10);
      const before = lines[index - 1];
      const like = open.filter((list) => list.form === form);
      const isIndented = (indent ?? 0) > (like.at(-1)?.indent ?? Infinity);
      const isAnnounced = before?.label !== null && /[:—]$/.test(before?.text ?? '');
      const opens = name === null ? isIndented : isFirst && (isIndented || isAnnounced);
      const sibling = opens
        ? undefined
        : (like.findLast((list) => (name === null ? list.indent === indent : list.number + 1 === number)) ??
          like.at(-1));
      if (sibling) open.length = open.indexOf(sibling) + 1;
      else if (open.length < 20) {
        const depth = (open.at(-1)?.depth ?? 0) + Number(open.some((list) => list.style === style));
        open.push({ style, form, indent, depth, number });
      }
      if (sibling) sibling.number = number;
    }
    current.depth = open.at(-1)?.depth ?? 0;
  }
}
