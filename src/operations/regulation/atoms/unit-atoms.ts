import type { IsoDate } from '../../../law/dates.js';
import type { StoredUnit } from '../../../release/corpus/stored-unit.js';
import type { ServedRelease } from '../../../release/library/served-release.js';
import type { Norm } from '../../../rules/program/norm.js';
import { isExtracted, reviewKindOf } from '../../../rules/program/review.js';
import { unchanging } from '../../../workspace/journal/canonical.js';
import type { Organisation } from '../../profile/organisation.js';
import { packagesOf } from '../../rules/packages.js';
import { enclosing, isLaw } from '../match.js';
import type { Found } from '../pinpoint.js';
import { candidateWarnings } from './atom.js';
import { decide, type DecidedAtom, decidedAtom, type Decision, undecided } from './decide.js';

export type AtomFinder = (found: Found, subtree: readonly StoredUnit[]) => DecidedAtom[];

/** Finds the atoms written into a unit, inside it or round it. Each pack is decided once, however many units ask. */
export function atomFinder(organisation: Organisation | undefined, day: IsoDate): AtomFinder {
  const decided = new Map<ServedRelease, Decision[]>();
  return (found, subtree) => {
    const { release, work } = found.held;
    const [held] = release.catalogue.rules?.norms && isLaw(found) ? packagesOf([release]) : [];
    if (!held) return [];
    const eids = new Set([...enclosing(found), ...subtree].map(({ eid }) => eid));
    const isHere = ({ cite }: Norm): boolean =>
      eids.has(cite.eid) && held.law.anchorOf(cite)?.work_iri === work.iri;
    if (!organisation)
      return held.law
        .normsOn(day)
        .filter(isHere)
        .map((norm) => decidedAtom(undecided(held, norm, day), day));
    const decisions = decided.get(release) ?? decide(held, organisation, day).decisions;
    decided.set(release, decisions);
    return decisions.filter(({ norm }) => isHere(norm)).map((decision) => decidedAtom(decision, day));
  };
}

/** An empty list of atoms says nothing where a pack has none, or only candidates. */
export function atomsNote(releases: readonly ServedRelease[]): string | undefined {
  const without = releases.filter(({ catalogue }) => !catalogue.rules?.norms).map(({ pack }) => pack);
  const modelled = packagesOf(releases.filter(({ catalogue }) => catalogue.rules?.norms));
  const notes = candidateWarnings(
    modelled.flatMap((held) => held.law.norms.filter(isExtracted).map(reviewKindOf)),
  );
  if (without.length > 0)
    notes.unshift(`No duties are modelled for ${without.join(', ')}, so no atoms does not mean no duty.`);
  return notes.join(' ') || undefined;
}

const briefs = new WeakMap<DecidedAtom, DecidedAtom>();

/** The same atoms without their words, which the unit or get_atom has. */
export function briefAtoms(atoms: readonly DecidedAtom[]): DecidedAtom[] {
  return atoms.map((atom) => {
    const brief = briefs.get(atom) ?? unchanging({ ...atom, quoted_text: undefined, summary: undefined });
    briefs.set(atom, brief);
    return brief;
  });
}
