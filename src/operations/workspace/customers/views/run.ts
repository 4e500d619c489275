import * as z from 'zod';
import { idOf, runId } from '../../../../workspace/customers/ids.js';
import type { RunRow } from '../../../../workspace/customers/rows.js';
import type { Plan } from '../evaluation/reconcile.js';
import { sees, type Sight } from '../sight.js';

const STANDING_COUNTS = ['binding', 'upcoming', 'undetermined', 'exempted'] as const;
export const CHANGE_COUNTS = [
  'instances_created',
  'instances_updated',
  'instances_retired',
  'instances_restored',
  'impacts_created',
] as const;

export const totalsSchema = z.record(z.enum(STANDING_COUNTS), z.number());
export const changesSchema = z.record(z.enum(CHANGE_COUNTS), z.number());
const releaseSchema = z.object({ pack_id: z.string(), release: z.string(), content_digest: z.string() });

export const runSchema = z.object({
  applicability_run_id: z.string(),
  customer_profile_id: z.string(),
  profile_version: z.number(),
  as_of: z.string(),
  releases: z.array(releaseSchema),
  totals: totalsSchema,
  changes: changesSchema,
  ran_at: z.string(),
  ran_by: z.string(),
});

type Run = z.infer<typeof runSchema>;

/** One pack's part of a run. A count of nought is left out. */
interface PackRun extends z.infer<typeof releaseSchema> {
  readonly counts: Readonly<Record<string, number>>;
}

export function packRunOf({
  evaluated,
  pin: { release, content_digest },
  instances,
  impacts,
}: Plan): PackRun {
  const counts: Record<string, number> = impacts.length > 0 ? { impacts_created: impacts.length } : {};
  for (const { row, effect } of instances)
    for (const name of effect === 'unchanged' ? [row.standing] : [row.standing, `instances_${effect}`])
      counts[name] = (counts[name] ?? 0) + 1;
  return { pack_id: evaluated.held.release.pack, release, content_digest, counts };
}

export function countsOf(packs: readonly PackRun[]): Pick<Run, 'totals' | 'changes'> {
  const summed = <Name extends string>(names: readonly Name[]): Record<Name, number> =>
    Object.fromEntries(
      names.map((name) => [name, packs.reduce((sum, { counts }) => sum + (counts[name] ?? 0), 0)]),
    ) as Record<Name, number>;
  return { totals: summed(STANDING_COUNTS), changes: summed(CHANGE_COUNTS) };
}

export function runView(row: RunRow, sight: Sight): Run {
  const { profile_version, as_of, ran_at, ran_by } = row;
  const packs = (JSON.parse(row.packs) as PackRun[]).filter(({ pack_id }) => sees(sight, pack_id));
  return {
    applicability_run_id: runId(row.profile, row.run),
    customer_profile_id: idOf('profile', row),
    profile_version,
    as_of,
    releases: packs.map(({ pack_id, release, content_digest }) => ({ pack_id, release, content_digest })),
    ...countsOf(packs),
    ran_at,
    ran_by,
  };
}
