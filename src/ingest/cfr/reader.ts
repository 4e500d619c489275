import { draft, type Draft } from '../draft.js';
import { unitsOfWhole } from '../federal/whole.js';
import { Ledger } from '../ledger.js';
import { nameUnits } from '../naming.js';
import type { Reader, Reading } from '../reading.js';
import { rootElementName } from '../xml/prolog.js';
import { parseXml } from '../xml/tree.js';
import { type Extent, identityOf } from './identity.js';
import { fillLevel } from './levels.js';
import { joinVolumes } from './volumes.js';
import type { Context } from './wording.js';

export const ecfrReader: Reader = {
  name: 'ecfr',
  recognises: (head) => /^(?:DIV[1-9]|ECFR|DLPSTEXTCLASS)$/.test(rootElementName(head) ?? ''),
  read,
};

/** The annual edition has other names for its levels, and the same flat paragraphs. */
export const annualCfrReader: Reader = {
  name: 'cfr',
  recognises: (head) => /^(?:CFRGRANULE|CFRDOC)$/.test(rootElementName(head) ?? ''),
  read,
};

const ABOVE_PARTS = new Set(['title', 'subtitle', 'chp', 'subchp']);

function read(source: string): Omit<Reading, 'reader'> {
  const ledger = new Ledger();
  const root = parseXml(source, ledger);
  const context: Context = { ledger, warnings: new Set() };
  const file = fillLevel(draft('division', 'title'), [root], context);
  joinVolumes(file, ledger);
  const extent = extentOf(file);
  const isFrame = ({ element }: Draft): boolean =>
    element === 'title' || (extent.part !== null && (element === 'part' || ABOVE_PARTS.has(element)));
  const unframed = (level: Draft): Draft[] =>
    isFrame(level) ? unitsOfWhole({ ...level, children: level.children.flatMap(unframed) }, ledger) : [level];

  const { units, warnings } = nameUnits(unframed(file));
  return {
    ...identityOf(root, extent),
    units: units.some(({ kind }) => kind !== 'paragraph') ? units : [],
    amendments: [],
    discards: ledger.close(units),
    warnings: [...context.warnings, ...warnings],
  };
}

function extentOf(file: Draft): Extent {
  const parts = partsIn(file);
  const [part] = parts;
  if (parts.length > 1)
    return { whole: file.children.find(({ element }) => element === 'title'), part: null };
  return { whole: part, part: part?.label ?? partNamedIn(file) };
}

function partsIn(level: Draft): Draft[] {
  if (level.element === 'part') return [level];
  return ABOVE_PARTS.has(level.element) ? level.children.flatMap(partsIn) : [];
}

/** A section's number starts with that of its part, and an appendix names its part. */
function partNamedIn({ kind, label, num, children }: Draft): string | null {
  if (kind === 'section') return /^([^.]+)\./.exec(label ?? '')?.[1] ?? null;
  if (kind === 'annex') return /\bPart (\d[\w-]*)/.exec(num ?? '')?.[1] ?? null;
  return children.reduce<string | null>((found, child) => found ?? partNamedIn(child), null);
}
