import { termLabel } from '../hierarchy/label.js';
import { draft, type Draft } from '../draft.js';
import { line } from '../numbering/line.js';
import { nest } from '../numbering/nesting.js';
import type { Scribe } from '../numbering/scribe.js';
import { nameParts, type Tradition } from './elements.js';
import { labelled } from './items.js';
import type { ProseLine } from './lines.js';

const LONGEST_NAME = 8;

/** Gives a unit the lines under its heading, as its text and its parts. */
export function fill(
  unit: Draft,
  body: readonly ProseLine[],
  scribe: Scribe,
  tradition: Tradition = 'civil',
): void {
  // `nest` tells paragraphs from the points of a list only in an article.
  const host: Draft = { ...unit, kind: unit.kind === 'section' ? 'article' : unit.kind };
  nestUnderHeadings(host, labelled(body, unit.kind === 'article'), scribe);
  Object.assign(unit, host, { kind: unit.kind });
  scribe.annotate(unit, line({ footnotes: body.flatMap(({ remarks }) => remarks) }));
  for (const { marginal } of body) if (marginal !== undefined) unit.notes.push(marginal);
  nameParts(unit, tradition);
}

/** A heading without a number opens a part that lasts until the next heading as high. */
function nestUnderHeadings(host: Draft, lines: readonly ProseLine[], scribe: Scribe): void {
  const opensPart = ({ level, label, quoted }: ProseLine, at: number): boolean =>
    level !== undefined &&
    label === null &&
    !quoted &&
    /^\(?(?:1|a|i|[^\p{L}\d]|[\d.]+\.1)?[.)]?$/iu.test(lines[at + 1]?.label ?? '');
  let from = 0;
  let numberedLevel = Infinity;
  for (let at = 0; at < lines.length; at++) {
    const current = lines[at]!;
    const { level = 0 } = current;
    if (!opensPart(current, at)) {
      if (level > 0) numberedLevel = level;
      continue;
    }
    nest(host, lines.slice(from, at), scribe);
    from = at + 1;
    while (from < lines.length && (lines[from]?.level ?? Infinity) > level) from++;
    const part = draft('paragraph', 'subsec', { label: nameOf(current.text), heading: current.text });
    const numbered = level > numberedLevel ? host.children.findLast(({ num }) => num !== null) : undefined;
    (numbered ?? host).children.push(part);
    scribe.annotate(part, current);
    nestUnderHeadings(part, lines.slice(at + 1, from), scribe);
    at = from - 1;
  }
  nest(host, lines.slice(from), scribe);
}

/** A unit without a number is named by its heading, since a position would pass for a number. */
export function nameOf(heading: string): string {
  const name = termLabel(heading)?.split('-').slice(0, LONGEST_NAME).join('-') ?? 'untitled';
  return /^\d/.test(name) ? `nn-${name}` : name;
}
