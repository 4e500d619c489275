import * as z from 'zod';
import { profileNamed } from '../../../workspace/customers/profiles.js';
import { packsInSight } from '../../entitlement.js';
import { asOf } from '../../fields.js';
import { defineWrite } from '../write.js';
import { Runner } from './evaluation/runner.js';
import * as field from './fields.js';
import { packsNamed } from './sight.js';
import { aheadWarnings, outcomeOf, outcomeSchema, requirePacks } from './views/outcome.js';
import { runSchema, runView } from './views/run.js';

export const runCustomerApplicability = defineWrite({
  name: 'run_customer_applicability',
  description:
    "Decides a saved profile's duties, pinned to the served releases, and keeps each as an obligation instance. A rerun keeps what people entered, and raises an impact for each change.",
  scope: 'customer:write',
  input: {
    customer_profile_id: field.id,
    pack_ids: field.packIds.optional().describe("Default: the profile's own"),
    as_of: asOf,
    allow_rewind: field.allowRewind,
  },
  output: outcomeSchema.extend({
    customer_profile_id: z.string(),
    applicability_run: runSchema.nullable(),
    unchanged: z.boolean().describe('It repeats that run, so nothing was written'),
  }),
  async prepare({ customer_profile_id, pack_ids, as_of, allow_rewind }, context, caller) {
    const { workspace, library, today } = context;
    const sight = packsInSight(context, caller);
    const packs = pack_ids && packsNamed(context, pack_ids);
    const request = {
      kind: 'run',
      library,
      sight,
      packs,
      day: as_of ?? today(),
      mayRewind: allow_rewind,
    } as const;
    const runner = new Runner(workspace, caller.tenant, request);
    const ready = await runner.evaluate(
      await workspace.use((database) => profileNamed(database, caller.tenant, customer_profile_id)),
    );
    requirePacks(ready.scope);
    await runner.keepReleases(ready);
    return {
      releases: ready.scope.releases,
      async commit(locked) {
        const ran = await runner.commit(locked, ready, caller.id);
        const outcome = outcomeOf(ran, ran.plans);
        return {
          ...outcome,
          warnings: [...aheadWarnings(request.day, today()), ...outcome.warnings],
          customer_profile_id,
          applicability_run: ran.run ? runView(ran.run, sight) : null,
          unchanged: !ran.isNew,
        };
      },
    };
  },
});
