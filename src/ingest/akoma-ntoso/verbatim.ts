import { LexpinError } from '../../law/errors.js';
import { SOURCE_STATUSES, type Unit, UNIT_KINDS } from '../../law/unit.js';
import type { Ledger } from '../ledger.js';
import type { Reading } from '../reading.js';
import { allText, childAt, elementsOf, type XmlElement, type XmlNode } from '../xml/tree.js';

const WRAPPERS = new Set(
  'preamble recitals body attachments doc mainBody content intro wrapUp blockList'.split(' '),
);

/** Whether `lexpin export` wrote it. Its units were read once already, so nothing is inferred or tidied again. */
export function isVerbatim(document: XmlElement): boolean {
  return childAt(document, 'body')?.attributes['lexpin:units'] === 'verbatim';
}

/** Words that an editor has since put outside the marked units are in none, so the ledger refuses the file. */
export function readVerbatim(
  document: XmlElement,
  ledger: Ledger,
): Pick<Reading, 'units' | 'discards' | 'consolidated'> {
  const notes = notesIn(document, ledger);
  const units = new Map<string, Unit>();

  function contentOf(holder: XmlElement): XmlElement[] {
    return elementsOf(holder).flatMap((child) => {
      if (child.name === 'preface') ledger.discard('preface', allText(child));
      if (child.name === 'meta') {
        for (const part of elementsOf(child))
          if (part.name !== 'notes') ledger.discard('metadata', allText(part));
      }
      return WRAPPERS.has(child.name) ? contentOf(child) : child;
    });
  }

  function addUnits(siblings: readonly XmlElement[], parent: string | null): void {
    for (const source of siblings.filter(({ attributes }) => 'lexpin:kind' in attributes)) {
      const content = contentOf(source);
      const unit = unitOf(source, content, parent);
      if (units.has(unit.eid))
        throw new LexpinError('malformed_source', `Two elements have the eId \`${unit.eid}\`.`);
      units.set(unit.eid, { ...unit, ...notes.get(`#${encodeURIComponent(unit.eid)}`) });
      addUnits(content, unit.eid);
    }
  }

  addUnits(contentOf(document), null);
  const read = [...units.values()];
  return {
    units: read,
    discards: ledger.close(read),
    consolidated: document.attributes.contains === 'singleVersion',
  };
}

function unitOf(
  { name, attributes }: XmlElement,
  content: readonly XmlElement[],
  parent: string | null,
): Unit {
  const eid = attributes['lexpin:eid'] ?? attributes.eId;
  const kind = UNIT_KINDS.find((each) => each === attributes['lexpin:kind']);
  const said = attributes['lexpin:status'] ?? (attributes.status === 'removed' ? 'repealed' : 'in_force');
  const status = SOURCE_STATUSES.find((each) => each === said);
  if (!eid || !kind || !status) {
    throw new LexpinError(
      'malformed_source',
      `\`${eid || name}\` lacks an eId, a known kind or a known status.`,
      {
        hint: 'Export the text again, or remove `lexpin:units` to have it read as any other Akoma Ntoso.',
      },
    );
  }
  const title = (wanted: string): string | null => {
    const found = content.find((child) => child.name === wanted);
    return found ? textOf(found) : null;
  };
  const blocks = (isClosing: boolean): string =>
    content
      .filter((child) => child.name === 'p' && (child.attributes.class === 'wrapUp') === isClosing)
      .map(textOf)
      .join('\n');
  const [num, heading] = [title('num'), title('heading')];
  return { eid, kind, num, heading, parent, status, text: blocks(false), closing_text: blocks(true) };
}

/** By the reference to their unit. */
function notesIn(
  document: XmlElement,
  ledger: Ledger,
): Map<string, { notes?: string[]; warnings?: string[] }> {
  const found = new Map<string, { notes?: string[]; warnings?: string[] }>();
  for (const note of elementsOf(childAt(document, 'meta', 'notes'))) {
    const { class: role, placementBase: target } = note.attributes;
    const text = elementsOf(note).map(textOf).join('\n');
    if (target === undefined || role === 'warning') ledger.discard('metadata', text);
    if (target === undefined) continue;
    const ofUnit = found.get(target) ?? {};
    (ofUnit[role === 'warning' ? 'warnings' : 'notes'] ??= []).push(text);
    found.set(target, ofUnit);
  }
  return found;
}

function textOf(node: XmlNode): string {
  return typeof node === 'string' ? node : node.children.map(textOf).join('');
}
