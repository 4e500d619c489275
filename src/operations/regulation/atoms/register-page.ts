import * as z from 'zod';
import { unchanging } from '../../../workspace/journal/canonical.js';
import { type DecidedAtom, decidedAtomSchema } from './decide.js';

/** In a register too long for its page, and in its receipt, an atom is only a line. `get_atom` has the rest. */
export const listedAtomSchema = decidedAtomSchema.partial({
  executable: true,
  evidence: true,
  exemptions: true,
  span: true,
  url: true,
  applies_from: true,
  deadline: true,
});

export type ListedAtom = z.infer<typeof listedAtomSchema>;

export const SHORTENED =
  'To fit more on a page, atoms are given without summary, evidence, penalty and text. get_atom has those; or narrow the list with `query` or `limit`.';

const lines = new WeakMap<DecidedAtom, ListedAtom>();

export function asLines(atoms: readonly DecidedAtom[]): ListedAtom[] {
  return atoms.map((atom) => {
    const line = lines.get(atom) ?? unchanging(lineOf(atom));
    lines.set(atom, line);
    return line;
  });
}

function lineOf(atom: DecidedAtom): ListedAtom {
  return {
    id: atom.id,
    pack_id: atom.pack_id,
    release: atom.release,
    unit_eid: atom.unit_eid,
    citation: atom.citation,
    modality: atom.modality,
    actor: atom.actor,
    action: atom.action,
    subject: atom.subject,
    review: atom.review,
    status: atom.status,
    reason: atom.reason,
    excluded_by: atom.excluded_by,
    missing_facts: atom.missing_facts,
    possible_dates: atom.possible_dates,
    date_depends_on: atom.date_depends_on,
    modelled_from: atom.modelled_from,
    applies_from: atom.status === 'in_force' ? undefined : atom.applies_from,
    deadline: atom.deadline ?? undefined,
    due_by: atom.due_by,
    recurrence: atom.recurrence,
  };
}

/** By pack: the presumptions that any of these atoms rests on. */
export function assumptionsIn(atoms: readonly DecidedAtom[]): Record<string, string[]> {
  const assumed = new Map<string, Set<string>>();
  for (const { pack_id, assumptions } of atoms) {
    if (!assumptions) continue;
    const statements = assumed.get(pack_id) ?? new Set();
    assumed.set(pack_id, statements);
    for (const statement of assumptions) statements.add(statement);
  }
  return Object.fromEntries([...assumed].map(([pack, statements]) => [pack, [...statements]]));
}
