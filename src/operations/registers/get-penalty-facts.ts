import * as z from 'zod';
import type { IsoDate } from '../../law/dates.js';
import { labelIn } from '../../rules/explain/statements.js';
import { shortName } from '../../rules/program/program.js';
import { defineOperation } from '../operation.js';
import { atomOf, atomSchema } from '../regulation/atoms/atom.js';
import { LISTS } from '../regulation/atoms/register.js';
import { hasNorms } from '../rules/packages.js';
import { citedBy, citedSchema } from './views/citation-id.js';
import { countsOf, filtered } from './views/filters.js';
import {
  type Listed,
  normFilters,
  registerInput,
  registerOf,
  registerSchema,
  withoutExempted,
} from './views/norms.js';
import { paged, pageSchema } from './views/page.js';

const penaltySchema = z.object({
  pack_id: z.string(),
  release: z.string(),
  ...citedSchema.shape,
  description: z.string(),
  amounts: z
    .array(atomSchema.shape.executable.element.extend({ label: z.string().optional() }))
    .describe('The description says how they combine'),
  duty_holders: z.array(z.string()),
  totals: z
    .record(z.string(), z.number())
    .describe('The norms that it backs, by their list in list_obligations'),
  atom_ids: z.partialRecord(z.enum(LISTS), z.array(z.string())).optional(),
});

type Penalty = z.infer<typeof penaltySchema>;

export const getPenaltyFacts = defineOperation({
  name: 'get_penalty_facts',
  description:
    'Each penalty with its amounts, its provision and the norms that it backs. With a profile, only for norms that do or may bind.',
  toolset: 'registers',
  scope: 'law:read',
  input: registerInput,
  output: z.object({ ...registerSchema.shape, penalty_facts: z.array(penaltySchema), ...pageSchema.shape }),
  offered: hasNorms,
  handle(asked, { library, today }) {
    const day = asked.as_of ?? today();
    const { releases, context, ...register } = registerOf(library, asked, day);
    const { norms, warnings } = withoutExempted(register.norms.filter(({ norm }) => norm.penalty));
    const kept = filtered<Listed>(
      norms,
      normFilters(library, releases, asked),
      'No modelled norm here names a penalty.',
    );
    return paged(
      {
        ...kept,
        items: penaltiesOf(kept.items, day),
        tool: 'get_penalty_facts',
        asked: { ...asked, as_of: day },
        releases,
        day,
        warnings: [
          ...kept.warnings,
          'These are the penalties that the packs model, not a forecast of a fine. A norm without one may still carry one, under this or other law.',
          ...warnings,
          ...register.warnings,
        ],
      },
      (page, brief) => ({
        ...context,
        penalty_facts: brief ? page.map((penalty) => ({ ...penalty, atom_ids: undefined })) : page,
      }),
    );
  },
});

function penaltiesOf(norms: readonly Listed[], day: IsoDate): Penalty[] {
  const groups = new Map<string, { penalty: Omit<Penalty, 'duty_holders' | 'totals'>; backed: Listed[] }>();
  for (const listed of norms) {
    const { held, norm, entry } = listed;
    if (!norm.penalty) continue;
    const { description, cite, executes = [] } = norm.penalty;
    // Read as the norm's own figures are, so a norm that starts later has the amounts of its first day.
    const { executable } = atomOf(held, { ...norm, executes, deadline: null }, day, entry?.start);
    const amounts = executable.map((figure) => {
      const name = executes.find((each) => shortName(each) === figure.name);
      return { ...figure, label: name && labelIn(held.law.parameter(name).labels) };
    });
    const { pack: pack_id, name: release } = held.release;
    const penalty = { pack_id, release, ...citedBy(held.law, cite), description, amounts };
    const key = JSON.stringify(penalty);
    const backed = groups.get(key)?.backed ?? [];
    groups.set(key, { penalty, backed });
    // A norm is decided once for each subject.
    if (!backed.some((other) => other.norm === norm && other.list === listed.list)) backed.push(listed);
  }
  return [...groups.values()].map(({ penalty, backed }) => ({
    ...penalty,
    duty_holders: [...new Set(backed.map(({ norm }) => norm.actor))],
    totals: countsOf(backed.map(({ list }) => list)),
    atom_ids: Object.fromEntries(
      backed.map(({ list }) => [
        list,
        backed.filter((other) => other.list === list).map(({ norm }) => shortName(norm.name)),
      ]),
    ),
  }));
}
