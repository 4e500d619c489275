import { LexpinError } from '../../../law/errors.js';
import { createCustomerProfile } from '../../../operations/workspace/customers/create-customer-profile.js';
import { listCustomerProfiles } from '../../../operations/workspace/customers/list-customer-profiles.js';
import type { Profile } from '../../../operations/workspace/customers/views/profile.js';
import { answer, asking, present } from '../../answer.js';
import { colours } from '../../output/colours.js';
import { fieldLines, historyLines, minuteOf, restLine } from '../../output/customers.js';
import { tell } from '../../output/print.js';
import { table } from '../../output/table.js';
import { profileOf, type ProfileOptions } from '../../profile.js';
import { customerNamed, type CustomerOptions } from './asking.js';

interface Options extends CustomerOptions, ProfileOptions {
  readonly pack?: readonly string[];
  readonly name?: string;
  readonly status?: string;
}

const packsOf = ({ pack }: Options): readonly string[] | null | undefined =>
  pack?.join() === 'all' ? null : pack;

const followed = ({ pack_ids }: Profile): string => pack_ids?.join(', ') ?? 'all';

export function add(options: Options, name: string): Promise<void> {
  const entity_profile = profileOf(options);
  if (entity_profile === undefined)
    throw new LexpinError('invalid_arguments', `Nothing is said of \`${name}\`.`, {
      hint: 'Give --profile FILE, or any of --role, --sector, --established-in and --employees.',
    });
  const input = { name, entity_profile, pack_ids: packsOf(options), confirm: true };
  return answer(
    options,
    createCustomerProfile,
    input,
    ({ customer_profile: saved, customer_profile_id: id }) => [
      `Saved ${saved.name} as ${id}.`,
      `To decide its duties: lexpin customers run ${id}${options.tenant ? ` --tenant ${options.tenant}` : ''}`,
    ],
  );
}

export function list(options: Options): Promise<void> {
  const { status, limit, offset } = options;
  return answer(options, listCustomerProfiles, { status, limit, offset }, (data) => [
    data.total === 0
      ? 'No customers. `lexpin customers add` saves one.'
      : table(
          ['Id', 'Name', 'Status', 'Version', 'Packs', 'Evaluated for'],
          data.customer_profiles.map((profile) => [
            profile.customer_profile_id,
            profile.name,
            profile.status,
            profile.version,
            followed(profile),
            [...new Set(profile.evaluated.map(({ as_of }) => as_of))].join(', ') || 'never run',
          ]),
        ),
    restLine(data),
  ]);
}

export async function show(options: Options, customer: string): Promise<void> {
  const { ask } = await asking(options);
  const { customer_profile_id } = await customerNamed(ask, customer);
  const input = { customer_profile_id, include_applicability_runs: true, include_history: true };
  present(options, await ask(listCustomerProfiles, input), ({ customer_profiles }) =>
    customer_profiles.flatMap(({ applicability_runs: runs = [], history, ...profile }) => [
      `${colours.bold(profile.name)}  ${colours.dim(customer_profile_id)}`,
      ...fieldLines({
        status: profile.status,
        version: profile.version,
        packs: followed(profile),
        ...profile.entity_profile,
      }),
      runs.length > 0 &&
        `\n${table(
          ['Run', 'As of', 'Binding', 'Upcoming', 'Undetermined', 'Exempted', 'Impacts', 'Releases'],
          runs.map(({ ran_at, as_of, totals, changes, releases }) => [
            minuteOf(ran_at),
            as_of,
            totals.binding,
            totals.upcoming,
            totals.undetermined,
            totals.exempted,
            changes.impacts_created,
            releases.map(({ release }) => release).join(', '),
          ]),
        )}`,
      ...historyLines(history),
    ]),
  );
}

export function update(options: Options, customer: string): Promise<void> {
  return revise(options, customer, (held) => ({
    name: options.name,
    pack_ids: packsOf(options),
    entity_profile: profileOf(options, held.entity_profile),
  }));
}

export function archive(options: Options, customer: string): Promise<void> {
  return revise(options, customer, () => ({ status: 'archived' }));
}

export function restore(options: Options, customer: string): Promise<void> {
  return revise(options, customer, () => ({ status: 'active' }));
}

async function revise(options: Options, customer: string, changes: (held: Profile) => object): Promise<void> {
  const { ask } = await asking(options);
  const held = await customerNamed(ask, customer);
  const { customer_profile_id, version: expected_version } = held;
  const outcome = await ask(createCustomerProfile, {
    ...changes(held),
    customer_profile_id,
    expected_version,
    confirm: true,
  });
  present(options, outcome, ({ customer_profile: { name, status, version }, outcome: done }) => [
    `${name} is ${done}: version ${version}, ${status}.`,
  ]);
  const vocabulary = outcome.ok && outcome.document.data.customer_profile.vocabulary_version;
  if (vocabulary && vocabulary !== held.vocabulary_version && options.profile === undefined)
    tell(
      'warning: the values on offer have changed since it was saved, and its lists now count as complete for the new ones too. Check them with `lexpin customers show`.',
    );
}
