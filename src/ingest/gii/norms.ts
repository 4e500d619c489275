import { labelOf } from '../hierarchy/label.js';
import { hasWords } from '../hierarchy/wording.js';
import { draft, type Draft, flatten } from '../draft.js';
import { fold } from '../spaces.js';
import { allText, childAt, elementsOf, type XmlElement, type XmlNode } from '../xml/tree.js';
import type { Context } from './context.js';
import { divisionNamed, provisionNamed } from './designations.js';
import { settleStatus } from './status.js';
import { subdivide } from './subdivisions.js';
import { lineOf, wordingOf } from './wording.js';

const NOT_LAW: readonly (readonly [RegExp, string])[] = [
  [
    /^(?:Amtliche[rs]? )?(?:Inhalt(?:sübersicht|sverzeichnis|sangabe)?|Gliederung|Übersicht)$/i,
    'table_of_contents',
  ],
  [/^Eingangsformel$/, 'enacting_formula'],
  [/^Schlu(?:ss|ß)formel$/, 'conclusions'],
];
const NAMING = new Set(['enbez', 'titel', 'gliederungseinheit']);

/** A heading that is open. Its key has three digits for each level, so a longer key is a deeper heading. */
interface Heading {
  readonly key: string;
  readonly unit: Draft;
}

/** The file is a flat list of norms: the act's head, then headings and provisions in reading order. */
export function draftsOf(norms: readonly XmlElement[], context: Context): Draft[] {
  const drafts: Draft[] = [];
  const open: Heading[] = [];
  for (const [position, norm] of norms.entries()) {
    const metadata = childAt(norm, 'metadaten');
    const name = withoutFiller(allText(childAt(metadata, 'enbez') ?? ''));
    const structure = childAt(metadata, 'gliederungseinheit');
    const isHead = position === 0 && norms.length > 1 && !name && !structure;
    const discard = isHead ? 'preface' : NOT_LAW.find(([pattern]) => pattern.test(name))?.[1];
    if (discard) {
      context.ledger.discard(discard, allText(norm));
      continue;
    }
    for (const part of elementsOf(metadata))
      if (!NAMING.has(part.name)) context.ledger.discard('metadata', allText(part));

    const heading = structure && enter(structure, open, drafts, context);
    const unit = (name ? undefined : heading) ?? provisionOf(metadata, context);
    if (unit.kind === 'annex' && !structure) open.length = 0;
    if (unit !== heading) (open.at(-1)?.unit.children ?? drafts).push(unit);
    unit.heading = joinedHeadings(unit.heading, lineOf(childAt(metadata, 'titel'), unit.notes, context));
    addText(unit, childAt(norm, 'textdaten'), context);
  }
  for (const unit of flatten(drafts).toReversed()) if (unit.status === 'in_force') settleStatus(unit);
  return drafts;
}

/** Opens a heading, unless it is the open one, which the provisions under it may repeat. */
function enter(structure: XmlElement, open: Heading[], drafts: Draft[], context: Context): Draft | undefined {
  const key = allText(childAt(structure, 'gliederungskennzahl') ?? '').trim();
  const printed = allText(childAt(structure, 'gliederungsbez') ?? '');
  const title = childAt(structure, 'gliederungstitel');
  const last = open.at(-1);
  const isRepeated = last?.key === key && (key !== '' || last.unit.num === withoutFiller(printed));
  if (!isRepeated) while ((open.at(-1)?.key.length ?? -1) >= key.length) open.pop();
  if (isRepeated || !hasWords(printed + allText(title ?? ''))) {
    context.ledger.discard('metadata', allText(structure));
    return undefined;
  }
  context.ledger.discard('metadata', key);
  const num = designationOf(childAt(structure, 'gliederungsbez'), context);
  // Some acts give their articles as headings, with sections inside them.
  const unit = provisionNamed(num) ?? divisionNamed(num);
  unit.heading = joinedHeadings(null, lineOf(title, unit.notes, context));
  (open.at(-1)?.unit.children ?? drafts).push(unit);
  open.push({ key, unit });
  return unit;
}

function provisionOf(metadata: XmlElement | undefined, context: Context): Draft {
  const num = designationOf(childAt(metadata, 'enbez'), context);
  const unit = provisionNamed(num);
  if (unit?.kind === 'paragraph') unit.warnings.push(`The source has one entry for ${num}.`);
  if (unit) return unit;
  if (/\d|^[IVXLC]+\.?$/.test(num)) return draft('paragraph', 'point', { num, label: labelOf(num) });
  return draft('paragraph', num === 'Präambel' ? 'preamble' : 'text', { heading: num || null });
}

function designationOf(element: XmlElement | undefined, { ledger }: Context): string {
  const printed = allText(element ?? '');
  if (printed.includes('(XXXX)')) ledger.discard('metadata', 'XXXX');
  return withoutFiller(printed);
}

/** `(XXXX)` opens the designation of an entry that stands for several provisions. */
function withoutFiller(designation: string): string {
  return fold(designation.replace('(XXXX)', ''));
}

function joinedHeadings(first: string | null, second: string): string | null {
  if (!hasWords(second)) return first;
  return first ? `${first} — ${second}` : second;
}

function addText(unit: Draft, data: XmlElement | undefined, context: Context): void {
  const content: XmlNode[] = [];
  const notes: XmlNode[] = [];
  for (const part of elementsOf(data)) {
    for (const node of part.children) {
      const isList = typeof node !== 'string' && (node.name === 'Content' || node.name === 'Footnotes');
      const isNote = part.name === 'fussnoten' || (isList && node.name === 'Footnotes');
      for (const block of isList ? node.children : [node]) (isNote ? notes : content).push(block);
    }
  }
  subdivide(unit, content, context);
  for (const node of notes) {
    const note = wordingOf([node], context);
    for (const text of [note.text, ...note.notes]) if (text) unit.notes.push(text);
  }
}
