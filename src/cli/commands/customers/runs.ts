import type * as z from 'zod';
import { previewCustomerLifecycle } from '../../../operations/workspace/customers/preview-customer-lifecycle.js';
import { recomputeCustomerChangeImpacts } from '../../../operations/workspace/customers/recompute-customer-change-impacts.js';
import { runCustomerApplicability } from '../../../operations/workspace/customers/run-customer-applicability.js';
import type { outcomeSchema } from '../../../operations/workspace/customers/views/outcome.js';
import { asking, present } from '../../answer.js';
import { dutyWords, provisionOf, restLine, shortened, standingWords } from '../../output/customers.js';
import { table } from '../../output/table.js';
import { profileOf, type ProfileOptions } from '../../profile.js';
import { customerId, customerNamed, type CustomerOptions } from './asking.js';

interface Options extends CustomerOptions, ProfileOptions {
  readonly pack?: readonly string[];
  readonly asOf?: string;
  readonly allowRewind?: boolean;
}

type Outcome = z.infer<typeof outcomeSchema>;

export async function preview(options: Options, customer?: string): Promise<void> {
  const { ask } = await asking(options);
  const held = customer === undefined ? undefined : await customerNamed(ask, customer);
  const { pack: pack_ids, asOf: as_of, limit, offset } = options;
  const whose = {
    customer_profile_id: held?.customer_profile_id,
    entity_profile: profileOf(options, held?.entity_profile),
  };
  present(
    options,
    await ask(previewCustomerLifecycle, { ...whose, pack_ids, as_of, limit, offset }),
    (data) => [
      ...outcomeLines(data),
      `Nothing was written. A run would give ${changeWords(data.changes)}.`,
      data.obligation_instances.length > 0 &&
        `\n${table(
          ['Would be', 'Provision', 'Standing', 'Duty'],
          data.obligation_instances.map((duty) => [
            duty.effect,
            provisionOf(duty),
            standingWords(duty),
            shortened(dutyWords(duty)),
          ]),
        )}`,
      data.change_impacts.length > 0 &&
        `\n${table(
          ['Would raise', 'Change'],
          data.change_impacts.map(({ kind, summary }) => [kind, summary]),
        )}`,
      restLine(data),
    ],
  );
}

export async function run(options: Options, customer: string): Promise<void> {
  const { ask } = await asking(options);
  const input = { ...requestOf(options), customer_profile_id: await customerId(ask, customer) };
  present(options, await ask(runCustomerApplicability, input), (data) => [
    ...outcomeLines(data),
    data.unchanged ? 'Nothing has changed since the last run.' : `The run gave ${changeWords(data.changes)}.`,
    '`lexpin duties` lists the duties, and `lexpin impacts` the changes.',
  ]);
}

export async function recompute(options: Options, customer?: string): Promise<void> {
  const { ask } = await asking(options);
  const input = { ...requestOf(options), customer_profile_id: await customerId(ask, customer) };
  const outcome = await ask(recomputeCustomerChangeImpacts, input);
  present(
    options,
    outcome,
    ({ as_of, profiles: { total, recomputed, skipped, failed }, changes, failures }) => [
      `As of ${as_of}, of ${total} profile(s): ${recomputed} recomputed, ${skipped} skipped, ${failed} failed.`,
      `That gave ${changeWords(changes)}.`,
      ...failures.map(({ customer_profile_id, message }) => `  ${customer_profile_id}: ${message}`),
    ],
  );
  if (outcome.ok && outcome.document.data.profiles.failed > 0) process.exitCode = 1;
}

function requestOf({ pack, asOf, allowRewind }: Options): object {
  return { pack_ids: pack, as_of: asOf, allow_rewind: allowRewind, confirm: true };
}

function outcomeLines({ as_of, totals, packs, ruled_out }: Outcome): string[] {
  const standings = Object.entries(totals).map(([standing, count]) => `${count} ${standing}`);
  return [
    `As of ${as_of}, on ${packs.map(({ release }) => release).join(', ')}: ${standings.join(', ')}.`,
    ...ruled_out.map(({ pack_id, because }) => `${pack_id} is ruled out: ${because.join('; ')}`),
  ];
}

function changeWords(changes: Outcome['changes']): string {
  const {
    instances_created: made,
    instances_updated: updated,
    instances_retired: retired,
    instances_restored: restored,
  } = changes;
  return `${made} new duties, ${updated} updated, ${retired} retired, ${restored} restored, and ${changes.impacts_created} impact(s)`;
}
