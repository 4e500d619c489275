import type { Amendment } from '../../law/unit.js';
import { doubtsAboutOriginal } from '../european-union/doubts.js';
import { readPreamble } from '../european-union/preamble.js';
import { Ledger } from '../ledger.js';
import { finishUnits } from '../numbering/finish.js';
import { mentionsAnnex } from '../numbering/headings.js';
import { readOutline } from '../numbering/outline.js';
import { Scribe } from '../numbering/scribe.js';
import type { Reader, Reading } from '../reading.js';
import { allText, childAt } from '../xml/tree.js';
import { amendmentsOf, identify } from './identity.js';
import { isFormex, type Package, parsePackage } from './members.js';
import { transcribe } from './parts.js';
import { settleRepeals } from './repeals.js';
import { Transcript } from './transcript.js';

const WHOLE_PACKAGE = 'Give the folder or the zip that holds all of the package.';

/** Formex 4, the XML of the Official Journal and of the Union's consolidated texts. */
export const formexReader: Reader = {
  name: 'formex',
  recognises: isFormex,
  read: (source) => readFormexPackage(new Map([['', source]])),
};

/** Reads the members of a package, by their file names, as one act with its annexes. */
export function readFormexPackage(sources: ReadonlyMap<string, string>): Omit<Reading, 'reader'> {
  const ledger = new Ledger();
  const members = parsePackage(sources, ledger);
  const { root } = members.main;
  const identity = identify(root);
  if (identity.document === 'corrigendum') {
    const roots = [root, ...members.attached.map((member) => member.root), ...members.included.values()];
    for (const member of roots) ledger.discard('corrigendum', allText(member));
    return { ...identity, units: [], amendments: [], discards: ledger.close([]), warnings: [] };
  }

  const amendments = amendmentsOf(root);
  const transcript = new Transcript(ledger, (celex) => keyOf(celex, amendments));
  const { preamble, terms, absent } = transcribe(members, transcript, ledger);
  const scribe = new Scribe(ledger, transcript.footnotes);
  const drafts = [...readPreamble(preamble, scribe), ...readOutline(terms, scribe)];
  const { units, deletions, warnings } = finishUnits(settleRepeals(drafts, scribe, ledger), scribe);
  const hasEnded = childAt(root, 'INFO.CONSLEG')?.attributes.END?.startsWith('REP') === true;
  return {
    ...identity,
    ...(hasEnded && units.length === 0 && { document: 'repeal_notice' }),
    units,
    amendments: [...amendments.values()],
    deletions,
    discards: ledger.close(units),
    warnings: [
      ...missingMembers(members, units),
      ...absent.map((name) => `The text includes \`${name}\`, which was not given. ${WHOLE_PACKAGE}`),
      ...warnings,
      ...(root.name === 'ACT' ? doubtsAboutOriginal(units) : []),
    ],
  };
}

/** An act that the file's own list leaves out goes by its CELEX number. */
function keyOf(celex: string, amendments: Map<string, Amendment>): string {
  const kind = /R\(\d+\)$/.test(celex) ? 'corrigendum' : 'amendment';
  const amendment = amendments.get(celex) ?? { key: celex || 'unnamed', kind, name: celex, date: null };
  amendments.set(celex, amendment);
  return amendment.key;
}

/** Only the manifest lists an act's annexes. Without it, the act's own words are the sign that it has some. */
function missingMembers({ main, attached, isComplete }: Package, units: Reading['units']): string[] {
  if (main.root.name === 'ANNEX') return [`This is an annex without its act. ${WHOLE_PACKAGE}`];
  if (main.root.name !== 'ACT' || isComplete) return [];
  if (attached.length > 0) return ['The package has no manifest, so annexes may be missing.'];
  const mention = units.find(({ kind, text }) => kind !== 'recital' && mentionsAnnex(text));
  return mention
    ? [`\`${mention.eid}\` mentions an annex, and Formex keeps annexes in other files. ${WHOLE_PACKAGE}`]
    : [];
}
