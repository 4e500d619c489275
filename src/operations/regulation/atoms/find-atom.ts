import { LexpinError } from '../../../law/errors.js';
import { nearest } from '../../../law/nearest.js';
import type { Norm } from '../../../rules/program/norm.js';
import { shortName } from '../../../rules/program/program.js';
import { packagesOf } from '../../rules/packages.js';
import type { Package } from '../../rules/packages.js';
import type { Selection } from '../../selection.js';

/** A norm by its id, in any letter case, or as `pack#id`. An id names its pack, so a fixture's answers too. */
export function findAtom({ releases }: Selection, id: string): { held: Package; norm: Norm } {
  const all = packagesOf(releases).flatMap((held) => held.law.norms.map((norm) => ({ held, norm })));
  const [found, ...others] = all.filter(({ norm }) =>
    [norm.name, shortName(norm.name)].some((name) => name.toLowerCase() === id.toLowerCase()),
  );
  if (found && others.length === 0) return found;
  if (found)
    throw new LexpinError('ambiguous', `Several packs have an atom \`${id}\`.`, {
      candidates: [found, ...others].map(({ norm }) => norm.name),
    });
  throw new LexpinError('atom_not_found', `There is no atom \`${id}\` in the packs asked.`, {
    hint: 'list_obligations gives the atoms of a pack.',
    candidates: nearest(
      id,
      all.map(({ norm }) => shortName(norm.name)),
    ),
  });
}
