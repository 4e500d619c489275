import { LexpinError } from '../../law/errors.js';
import type { Library } from '../../release/library/library.js';
import { defineOperation } from '../operation.js';
import { hasNorms } from '../rules/packages.js';
import { select } from '../selection.js';
import { type DutyPacks, dutyPacks } from './atoms/register-packs.js';
import { pagesOf } from './obligations/pages.js';
import { type Input, input, output } from './obligations/schema.js';
import { wholeRegister } from './obligations/whole-register.js';

export const listObligations = defineOperation({
  name: 'list_obligations',
  description:
    'The duties that bind an organisation on a date, decided by rules: binding, excluded (with the exemption), undetermined (with the facts to ask for) and upcoming. With only pack_id, all the duties of that pack.',
  toolset: 'regulation',
  scope: 'law:read',
  input,
  output,
  offered: hasNorms,
  receipt: {
    inputs: (asked) => ({ ...asked, limit: undefined, offset: undefined }),
    result: (data) => ({ ...data, next: undefined }),
    day: ({ as_of }) => as_of,
  },
  handle(asked, { library, today }) {
    const day = asked.as_of ?? today();
    const { modelled, unmodelled } = packsFor(library, asked);
    const register = wholeRegister(library, { modelled, unmodelled }, asked, day);
    const release = [
      ...modelled.map(({ name }) => name),
      ...library.releases.flatMap(({ pack, name }) => (unmodelled.includes(pack) ? name : [])),
    ];
    return {
      ...pagesOf(register, { ...asked, as_of: day, release }, modelled),
      // A profile and a role are read in the vocabulary of every served pack.
      consulted: library.releases.filter(
        ({ pack }) =>
          asked.entity_profile !== undefined || asked.duty_holder !== undefined || unmodelled.includes(pack),
      ),
    };
  },
});

function packsFor(library: Library, asked: Input): DutyPacks {
  if (asked.entity_profile === undefined && asked.pack_id === undefined) {
    throw new LexpinError(
      'invalid_arguments',
      'list_obligations: `entity_profile` or `pack_id` is required.',
      {
        hint: 'Describe the organisation, as in {"entity_roles": ["controller"], "employees": 40}.',
      },
    );
  }
  return dutyPacks(select(library, asked).unnamed);
}
