import * as z from 'zod';
import { opening } from '../envelope/paging.js';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import { hasNorms } from '../rules/packages.js';
import { packLabel, packLabelSchema, packWarnings, select } from '../selection.js';
import { atomOf, atomSchema, type Atom, candidateWarnings } from './atoms/atom.js';
import { findAtom } from './atoms/find-atom.js';

const LONGEST_QUOTE = 2000;

export const getAtom = defineOperation({
  name: 'get_atom',
  description:
    'One duty, prohibition, power, liberty or immunity on a date: who must do what, its figures and deadline, and the exact words it rests on.',
  toolset: 'regulation',
  scope: 'law:read',
  input: z.strictObject({
    atom_id: field.name,
    as_of: field.asOf,
    pack_id: field.packId,
    release: field.release,
  }),
  output: z.object({
    as_of: z.string(),
    atom: atomSchema,
    packs: z.array(packLabelSchema),
    warnings: z.array(z.string()),
  }),
  offered: hasNorms,
  handle(input, { library, today }) {
    const day = input.as_of ?? today();
    const { held, norm } = findAtom(select(library, input), input.atom_id);
    const atom = atomOf(held, norm, day);
    const data = {
      as_of: day,
      atom,
      packs: [packLabel(held.release)],
      warnings: [
        ...candidateWarnings([atom.review]),
        ...atomWarnings(atom),
        ...packWarnings([held.release], day),
      ],
    };
    return {
      data,
      releases: [held.release],
      *smaller() {
        const warnings = [
          ...data.warnings,
          `quoted_text is only its opening; get_unit gives all of ${atom.citation}.`,
        ];
        yield {
          ...data,
          warnings,
          atom: { ...atom, quoted_text: atom.quoted_text && opening(atom.quoted_text, LONGEST_QUOTE) },
        };
      },
    };
  },
});

function atomWarnings({ id, status, applies_from, modelled_from, quoted_text }: Atom): string[] {
  if (status === 'repealed') return [`${id} has ended by this day.`];
  return [
    ...(status === 'not_yet_applicable' ? [`${id} does not apply until ${applies_from}.`] : []),
    ...(status === 'not_modelled'
      ? [`${id} is shown as it reads from ${modelled_from}; what held on this day is not known.`]
      : []),
    ...(quoted_text === null
      ? ['The official text of this day is not in this release, so nothing is quoted.']
      : []),
  ];
}
