import { LexpinError } from '../../law/errors.js';
import { draft } from '../draft.js';
import { unitsOfWhole } from '../federal/whole.js';
import { Ledger } from '../ledger.js';
import { nameUnits } from '../naming.js';
import type { Reader, Reading } from '../reading.js';
import { rootElementName } from '../xml/prolog.js';
import { parseXml, type XmlElement } from '../xml/tree.js';
import { actIdentity, codeIdentity, codeTitleOf } from './identity.js';
import { fillLevel } from './levels.js';
import { LEVELS } from './vocabulary.js';
import type { Context } from './wording.js';

const NAMESPACE = /["']https?:\/\/(?:xml\.house\.gov\/schemas|schemas\.gpo\.gov\/xml)\/uslm\b/;
const OWN_ROOTS = new Set(['uscDoc', 'pLaw', 'lawDoc', 'statuteCompilation']);
const OTHER_DOCUMENTS = new Map(
  Object.entries({
    cfrDoc: ['a volume of the CFR in USLM', 'Give the same text as eCFR or annual CFR XML.'],
    frDoc: ['an issue of the Federal Register', 'Give the part of the CFR that its rule amends.'],
    statutesAtLarge: ['a volume of the Statutes at Large', 'Give one law a file.'],
  }),
);

/** Versions 1 and 2 differ in namespace and in few names, so local names decide. */
export const uslmReader: Reader = {
  name: 'uslm',
  recognises(head) {
    const root = rootElementName(head);
    if (root === null) return false;
    return OWN_ROOTS.has(root) || (root !== 'html' && NAMESPACE.test(head.slice(0, 4000)));
  },
  read,
};

function read(source: string): Omit<Reading, 'reader'> {
  const ledger = new Ledger();
  const root = parseXml(source, ledger);
  refuseOtherDocument(root);
  const context: Context = { ledger, warnings: new Set(), isAbridged: false };
  const file = fillLevel(draft('division', 'file'), LEVELS.has(root.name) ? [root] : root.children, context);

  const codeTitle = codeTitleOf(root);
  const [first] = file.children;
  const isTitle = first?.element === 'title' || (root.name === 'uscDoc' && first?.kind === 'annex');
  const whole = codeTitle !== null && isTitle ? first : undefined;
  if (whole) file.children = [...unitsOfWhole(whole, ledger), ...file.children.slice(1)];
  const identity = codeTitle === null ? actIdentity(root, first) : codeIdentity(codeTitle, whole);
  if (identity.document === 'bill')
    context.warnings.add('This is a bill or a resolution: a proposal, not law in force.');
  if (context.isAbridged)
    context.warnings.add('The source leaves out some provisions, and prints stars in their place.');

  const { units, warnings } = nameUnits(unitsOfWhole(file, ledger));
  return {
    ...identity,
    ...(context.isAbridged && { portion: true }),
    units,
    amendments: [],
    discards: ledger.close(units),
    warnings: [...context.warnings, ...warnings],
  };
}

function refuseOtherDocument({ name }: XmlElement): void {
  const [what, hint] = OTHER_DOCUMENTS.get(name) ?? [];
  if (what && hint)
    throw new LexpinError('unknown_format', `The file is ${what}, which lexpin does not read.`, { hint });
  if (LEVELS.get(name)?.kind !== 'paragraph') return;
  throw new LexpinError('not_legislation', `The file holds one \`${name}\` without its section.`, {
    hint: 'Give the whole section.',
  });
}
