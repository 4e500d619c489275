import type { Library } from '../../../release/library/library.js';
import type { Norm } from '../../../rules/program/norm.js';
import { knownValues } from '../../profile/vocabulary.js';
import { packagesOf } from '../../rules/packages.js';

/** Whether a norm is held by a role, by a status that rules decide, or by a part of such a status. */
export function heldBy(library: Library, written: string): (norm: Norm) => boolean {
  const actors = new Set(
    packagesOf(library.releases).flatMap(({ program }) => program.norms.map(({ actor }) => actor)),
  );
  const [holder = ''] = knownValues(library, 'role', [written], 'duty_holder', [...actors].flatMap(namesOf));
  return ({ actor }) => namesOf(actor).includes(holder);
}

/** `essential_or_important_entity` also answers to `essential_entity` and `important_entity`. */
function namesOf(actor: string): string[] {
  const names = actor.split(' or ').flatMap((holder) => {
    const parts = holder.split('_or_');
    const noun = /_[^_]+$/.exec(parts.at(-1) ?? '')?.[0] ?? '';
    return [holder, ...parts.flatMap((part) => (part.includes('_') ? part : [part, part + noun]))];
  });
  return [actor.replaceAll(' ', '_'), ...names];
}
