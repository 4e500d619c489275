import type { Ledger } from '../ledger.js';
import { raised } from '../raised.js';
import type { Column } from './columns.js';
import type { Line } from './line.js';

/** The lines of each footnote, by the line of the body that calls it. */
export type Footnotes = Map<Line, Line[][]>;

const MARK = /^\(? ?([\d⁰¹²³⁴-⁹]{1,3}|\*{1,3}|[†‡])(?![\d⁰¹²³⁴-⁹])/u;

/** Takes out the small type at the foot of a page's columns, where the body has the mark that it opens with. */
export function withoutFootnotes(
  columns: readonly Column[],
  bodySize: number,
  footnotes: Footnotes,
  ledger: Ledger,
): Column[] {
  const parts = columns.map((column) => {
    const end = column.lines.findLastIndex(({ size }) => size > 0.95 * bodySize) + 1;
    return { column, body: column.lines.slice(0, end), foot: column.lines.slice(end) };
  });

  function callerOf(opening: Line): Line | undefined {
    const mark = MARK.exec(opening.text)?.[1];
    if (mark === undefined) return undefined;
    for (const call of callsOf(mark)) {
      const body = parts.find((part) => part.body.some(({ text }) => call.test(text)))?.body;
      if (!body) continue;
      const at = body.findIndex(({ text }) => call.test(text));
      const line = body[at]!;
      ledger.discard('footnote_mark', mark.normalize('NFKC'));
      body[at] = { ...line, text: line.text.replace(call, '').trim() };
      footnotes.set(body[at], footnotes.get(line) ?? []);
      return body[at];
    }
    return undefined;
  }

  for (const { body, foot } of parts) {
    let note: Line[] | undefined;
    for (const line of foot) {
      const caller = callerOf(line);
      if (caller) footnotes.get(caller)!.push((note = []));
      else if (!note && line === foot[0]) note = unfinished(footnotes, line, body.at(-1));
      (note ?? body).push(line);
    }
  }
  return parts
    .map(({ column, body }) => ({ ...column, lines: body }))
    .filter(({ lines }) => lines.length > 0);
}

/** A raised mark. Failing that, digits right after a word: a font's own raised digits read as plain ones. */
function callsOf(mark: string): RegExp[] {
  const sign = raised(mark).replaceAll('*', String.raw`\*`);
  const calls = [String.raw` ?\( ?${sign} ?\)|(?<![⁰¹²³⁴-⁹*])${sign}(?![⁰¹²³⁴-⁹*])`];
  if (/^\d/.test(mark))
    calls.push(String.raw`(?<=(?:\p{L}{2}|[)”’])[.,;:]|\p{Ll}{2}|[)”’])${mark}(?=[.,;:]?(?: |$))`);
  return calls.map((call) => new RegExp(call, 'u'));
}

/** The last footnote, if it broke off in the middle of a sentence and this line can be its rest. */
function unfinished(footnotes: Footnotes, line: Line, above: Line | undefined): Line[] | undefined {
  if (!above || line.y - above.y < 1.5 * above.size || !/^\p{Ll}/u.test(line.text)) return undefined;
  const note = [...footnotes.values()].at(-1)?.at(-1);
  const last = note?.at(-1);
  return last?.size === line.size && !/[.)]$/.test(last.text) ? note : undefined;
}
