import * as z from 'zod';
import { LexpinError } from '../../../law/errors.js';
import { Documents } from '../../../workspace/customers/documents.js';
import { idOf } from '../../../workspace/customers/ids.js';
import { profileNamed } from '../../../workspace/customers/profiles.js';
import type { ProfileRow } from '../../../workspace/customers/rows.js';
import type { Caller } from '../../caller.js';
import { packsInSight } from '../../entitlement.js';
import { nextSchema, requireOffset, shrinking } from '../../envelope/paging.js';
import { asOf } from '../../fields.js';
import { type Context, defineOperation } from '../../operation.js';
import { briefProfileField } from '../../profile/entity-profile.js';
import { evaluate } from './evaluation/evaluate.js';
import { EFFECTS, impactDetailSchema, type Plan, reconcile } from './evaluation/reconcile.js';
import { type Ready, Runner } from './evaluation/runner.js';
import { savable, vocabularyOf } from './evaluation/saved-profile.js';
import { scopeOf } from './evaluation/scope.js';
import * as field from './fields.js';
import { finding, packsNamed } from './sight.js';
import { plainInstance, plainInstanceSchema } from './views/items.js';
import { outcomeOf, outcomeSchema, requirePacks } from './views/outcome.js';

const input = z.strictObject({
  pack_ids: field.packIds,
  customer_profile_id: field.id.optional(),
  entity_profile: briefProfileField.describe(
    'As in list_obligations. With customer_profile_id: a revision to try',
  ),
  as_of: asOf,
  ...field.pageFields,
});

const output = outcomeSchema.extend({
  obligation_instances: z.array(
    plainInstanceSchema.extend({
      obligation_instance_id: z.string().nullable().describe('null if it is not saved yet'),
      effect: z.enum(EFFECTS).describe('What a run would do with it'),
    }),
  ),
  change_impacts: z
    .array(impactDetailSchema.extend({ subject: z.string().nullable() }))
    .describe('Those that a run would raise'),
  total: z.number().describe('Of obligation_instances'),
  next: nextSchema.nullable(),
});

const LONGEST_PAGE = 40;

export const previewCustomerLifecycle = defineOperation({
  name: 'preview_customer_lifecycle',
  description:
    'What run_customer_applicability would create, change, retire and raise, for a saved profile or one given here. It writes nothing.',
  toolset: 'workspace',
  scope: 'workspace:read',
  input,
  output,
  async handle(asked, context, caller) {
    const { ready, plans } = await planned(asked, context, caller);
    const instances = plans
      .flatMap(({ instances: some, pin }) => some.map((instance) => ({ ...instance, pin })))
      .sort((a, b) => Number(a.duty.place > b.duty.place) - Number(a.duty.place < b.duty.place))
      .map(({ row, duty, pin, effect }) => ({
        ...plainInstance(row, duty.content, pin),
        obligation_instance_id: effect === 'created' ? null : idOf('instance', row),
        effect,
      }));
    const impacts = plans.flatMap((plan) =>
      plan.impacts.map(({ row, detail }) => ({ ...detail.content, subject: row.subject })),
    );
    const longest = Math.max(instances.length, impacts.length);
    requireOffset('preview_customer_lifecycle', asked.offset, longest);
    const outcome = outcomeOf(ready, plans);
    const page = (size: number): z.infer<typeof output> => {
      const offset = asked.offset + size;
      const rest = {
        tool: 'preview_customer_lifecycle',
        arguments: { ...asked, as_of: outcome.as_of, offset },
      };
      return {
        ...outcome,
        obligation_instances: instances.slice(asked.offset, offset),
        change_impacts: impacts.slice(asked.offset, offset),
        total: instances.length,
        next: offset < longest ? rest : null,
      };
    };
    return {
      data: page(asked.limit),
      releases: ready.scope.releases,
      *smaller() {
        for (const size of shrinking(Math.min(asked.limit, LONGEST_PAGE))) yield page(size);
      },
    };
  },
});

async function planned(
  { customer_profile_id: id, entity_profile: given, pack_ids, as_of }: z.infer<typeof input>,
  context: Context,
  caller: Caller,
): Promise<{ ready: Ready; plans: Plan[] }> {
  if (id === undefined && given === undefined)
    throw new LexpinError(
      'invalid_arguments',
      'preview_customer_lifecycle: `customer_profile_id` or `entity_profile` is required.',
    );
  const { workspace, library, today } = context;
  const [{ tenant }, day, packs] = [caller, as_of ?? today(), packsNamed(context, pack_ids)];
  const request = {
    kind: 'run',
    library,
    sight: packsInSight(context, caller),
    packs,
    day,
    mayRewind: true,
  } as const;
  const runner = new Runner(workspace, tenant, request);
  const saved =
    id === undefined
      ? id
      : await finding(context, 'profile', id, (database) => profileNamed(database, tenant, id));
  const profile = given && savable(library, given, day);
  const unsaved = { tenant, profile: '', pins: '{}', pack_ids: null, runs: 0, version: 1, follows_all: 0 };
  const row = {
    ...(saved ?? unsaved),
    ...(profile && { entity_profile: JSON.stringify(profile) }),
  } as ProfileRow;
  const scope = scopeOf(row, request);
  requirePacks(scope);
  const ready = profile
    ? {
        row,
        scope,
        evaluated: evaluate(library, scope.releases, { profile, vocabulary: vocabularyOf(library) }, day),
      }
    : await runner.evaluate(row, scope);
  const plans = saved
    ? await workspace.use((database) => runner.plan(database, ready))
    : ready.evaluated.map((pack) => reconcile(row, pack, day, [], new Documents(tenant)));
  return { ready, plans };
}
