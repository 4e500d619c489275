import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import { LexpinError } from '../../../law/errors.js';
import type { ServedRelease } from '../../../release/library/served-release.js';
import { idOf } from '../../../workspace/customers/ids.js';
import { profileNamed } from '../../../workspace/customers/profiles.js';
import { packsInSight } from '../../entitlement.js';
import { asOf } from '../../fields.js';
import type { Context } from '../../operation.js';
import { packWarnings } from '../../selection.js';
import { defineWrite } from '../write.js';
import { activeProfiles, type Recomputed, recomputeProfile } from './evaluation/recompute.js';
import { Runner } from './evaluation/runner.js';
import * as field from './fields.js';
import { archived, packsNamed } from './sight.js';
import { aheadWarnings } from './views/outcome.js';
import { CHANGE_COUNTS, changesSchema, countsOf, packRunOf } from './views/run.js';

const MOST_FAILURES = 10;
const MOST_WARNINGS = 10;

const output = z.object({
  as_of: z.string(),
  profiles: z.object({
    total: z.number(),
    recomputed: z.number(),
    skipped: z.number().describe('Nothing could have changed'),
    failed: z.number(),
  }),
  changes: changesSchema,
  failures: z
    .array(z.object({ customer_profile_id: z.string(), code: z.string(), message: z.string() }))
    .describe(`The first ${MOST_FAILURES}`),
  warnings: z.array(z.string()),
});

type Data = z.infer<typeof output>;

export const recomputeCustomerChangeImpacts = defineWrite({
  name: 'recompute_customer_change_impacts',
  description:
    'Brings one profile, or all, up to the served releases and the day, and raises an impact for each change in its duties. Safe to repeat: each is raised once.',
  scope: 'customer:write',
  input: {
    customer_profile_id: field.id.optional().describe('Default: all active profiles'),
    pack_ids: field.packIds.optional().describe("Only these, of each profile's own"),
    as_of: asOf,
    allow_rewind: field.allowRewind,
  },
  output,
  async prepare({ customer_profile_id: id, pack_ids, as_of, allow_rewind }, context, { tenant, ...caller }) {
    const { workspace, library, today } = context;
    const day = as_of ?? today();
    // Narrower sight, and not `packs`: a profile is never begun on a pack that it does not follow.
    const sight = pack_ids ? packsNamed(context, pack_ids) : packsInSight(context, { tenant, ...caller });
    const runner = new Runner(workspace, tenant, {
      kind: 'recompute',
      library,
      sight,
      day,
      mayRewind: allow_rewind,
    });
    const named =
      id === undefined ? id : await workspace.use((database) => profileNamed(database, tenant, id));
    if (named?.status === 'archived') throw archived(idOf('profile', named));

    const profiles = { total: 0, recomputed: 0, skipped: 0, failed: 0 };
    const data: Data = { as_of: day, profiles, changes: countsOf([]).changes, failures: [], warnings: [] };
    const used = new Set<ServedRelease>();
    for await (const row of named ? [named] : activeProfiles(workspace, tenant)) {
      const done = await recomputeProfile(workspace, runner, row, caller.id);
      if (named && done.error instanceof Error) throw done.error;
      for (const release of done.ran?.scope.releases ?? []) used.add(release);
      tally(data, done, context);
    }
    const releases = library.releases.filter((release) => used.has(release));
    if (profiles.failed > 0)
      data.warnings.unshift(
        `${profiles.failed} of the profiles failed, and stand as they did. See \`failures\`.`,
      );
    if (pack_ids)
      data.warnings.push('Instances of packs that are not among `pack_ids` are left as they are.');
    if (profiles.recomputed > 0) data.warnings.push(...aheadWarnings(day, today()));
    data.warnings.push(...packWarnings(releases, day));
    return { releases, commit: () => Promise.resolve(data) };
  },
});

function tally(data: Data, { row, ran, error, warnings }: Recomputed, { reportFault }: Context): void {
  data.profiles.total += 1;
  data.profiles[error ? 'failed' : ran?.isNew ? 'recomputed' : 'skipped'] += 1;
  // That a pack is ruled out is for a run to say. It is no news of many profiles at once.
  const said = ran?.evaluated.flatMap((pack) => (pack.ruled_out.length > 0 ? [] : pack.warnings)) ?? [];
  data.warnings = [...new Set([...data.warnings, ...warnings, ...said])].slice(0, MOST_WARNINGS);
  const { changes } = countsOf(ran?.plans.map(packRunOf) ?? []);
  for (const name of CHANGE_COUNTS) data.changes[name] += changes[name];
  if (!error || data.failures.length >= MOST_FAILURES) return;
  const traceId = randomUUID();
  if (!(error instanceof LexpinError)) reportFault(error, traceId);
  const { code, message } =
    error instanceof LexpinError ? error : { code: 'internal', message: `The log has it as ${traceId}.` };
  data.failures.push({ customer_profile_id: idOf('profile', row), code, message });
}
