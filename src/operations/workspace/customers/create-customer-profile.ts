import * as z from 'zod';
import { LexpinError } from '../../../law/errors.js';
import { documentOf, Documents } from '../../../workspace/customers/documents.js';
import { editConflict, staleVersion } from '../../../workspace/customers/edits.js';
import { changesBetween, isSame, PROFILE_ITEM, record } from '../../../workspace/customers/history.js';
import { newProfileKey } from '../../../workspace/customers/ids.js';
import { profileNamed, updateProfile } from '../../../workspace/customers/profiles.js';
import type { ProfileRow } from '../../../workspace/customers/rows.js';
import type { Database } from '../../../workspace/tables.js';
import { packsInSight } from '../../entitlement.js';
import { profileField } from '../../profile/entity-profile.js';
import { defineWrite } from '../write.js';
import { pinsOf } from './evaluation/pins.js';
import { savable, vocabularyOf } from './evaluation/saved-profile.js';
import * as field from './fields.js';
import { packsNamed, type Sight } from './sight.js';
import { profileSchema, profileView, seenValue, writtenIn } from './views/profile.js';

type Columns = Partial<Pick<ProfileRow, 'name' | 'status' | 'entity_profile' | 'vocabulary' | 'pack_ids'>>;

export const createCustomerProfile = defineWrite({
  name: 'create_customer_profile',
  description:
    'Saves an organisation, so that its duties can be tracked. With customer_profile_id and expected_version it revises or archives a saved one. Then call run_customer_applicability.',
  scope: 'customer:write',
  input: {
    name: field.label.optional().describe('Needed for a new profile'),
    entity_profile: profileField,
    pack_ids: field.packIds
      .nullable()
      .optional()
      .describe('The packs to follow. Default, or null: all that are served'),
    status: z.enum(field.PROFILE_STATUSES).optional(),
    customer_profile_id: field.id.optional().describe('Only to revise. What is not sent stays'),
    expected_version: field.expectedVersion.describe('The version that you read. Needed to revise'),
  },
  output: z.object({
    customer_profile_id: z.string(),
    customer_profile: profileSchema.omit({ entity_profile: true }),
    outcome: z.enum(['created', 'revised', 'unchanged']),
    warnings: z.array(z.string()),
  }),
  prepare(asked, context, caller) {
    const { customer_profile_id: id, entity_profile: given, pack_ids: packs } = asked;
    if (id === undefined) requireNew(asked);
    const sight = packsInSight(context, caller);
    const vocabulary = given && documentOf(vocabularyOf(context.library));
    const sent = {
      name: asked.name,
      status: asked.status,
      entity_profile: given && JSON.stringify(savable(context.library, given, context.today())),
      vocabulary: vocabulary?.digest,
      pack_ids: packs && JSON.stringify(packsNamed(context, packs).sort()),
    };
    const columns: Columns = Object.fromEntries(
      Object.entries(sent).filter(([, value]) => value !== undefined),
    );
    return {
      releases: [],
      async commit(locked) {
        const held = id === undefined ? undefined : await profileNamed(locked, caller.tenant, id);
        if (id !== undefined && held) requireRevisable(id, held, asked.expected_version, columns, sight);
        await new Documents(caller.tenant).keep(locked, vocabulary ? [vocabulary] : []);
        const row = await save(locked, held, columns, caller);
        const { entity_profile: _, ...shown } = profileView(row, sight);
        const isBehind =
          row !== held && row.runs > 0 && row.status === 'active' && (given ?? packs) !== undefined;
        return {
          customer_profile_id: shown.customer_profile_id,
          customer_profile: shown,
          outcome: row === held ? ('unchanged' as const) : held ? ('revised' as const) : ('created' as const),
          warnings: isBehind
            ? ['Its instances follow the earlier version until run_customer_applicability.']
            : [],
        };
      },
    };
  },
});

function requireNew(asked: { name?: string; entity_profile?: object; expected_version?: number }): void {
  const missing = (['name', 'entity_profile'] as const).find((name) => asked[name] === undefined);
  const lacking = asked.expected_version === undefined ? missing : 'customer_profile_id';
  if (lacking === undefined) return;
  throw new LexpinError('invalid_arguments', `create_customer_profile: \`${lacking}\` is required.`, {
    hint: 'A new profile needs `name` and `entity_profile`. A revision needs `customer_profile_id` and `expected_version`.',
  });
}

function requireRevisable(
  id: string,
  held: ProfileRow,
  expected: number | undefined,
  columns: Columns,
  sight: Sight,
): void {
  const { name, status, version, updated_at } = held;
  const current = { name, status, updated_at };
  if (expected === undefined)
    throw editConflict(`\`${id}\` exists, and a revision needs \`expected_version\``, version, current);
  if (expected !== version) throw staleVersion(id, expected, version, current);
  const written = writtenIn(held);
  const hidden = (['entity_profile', 'pack_ids'] as const).find(
    (each) =>
      each in columns &&
      !isSame(seenValue(sight, each, written[each]), seenValue(undefined, each, written[each])),
  );
  if (hidden)
    throw new LexpinError(
      'forbidden',
      `\`${hidden}\` of \`${id}\` speaks of packs that this credential may not use.`,
      {
        hint: 'Replacing it would lose that part. Use a credential that sees the whole profile.',
      },
    );
}

/** Gives `held` itself if nothing differs. */
async function save(
  locked: Database,
  held: ProfileRow | undefined,
  columns: Columns,
  { tenant, id: changed_by }: { tenant: string; id: string },
): Promise<ProfileRow> {
  const now = new Date().toISOString();
  const blank = {
    status: 'active',
    pack_ids: null,
    pins: '{}',
    runs: 0,
    follows_all: 0,
    version: 0,
    created_at: now,
  };
  const before = held ?? { ...blank, tenant, profile: newProfileKey() };
  const row = { ...before, ...columns, version: before.version + 1, updated_at: now } as ProfileRow;
  const changes = changesBetween(held ? writtenIn(held) : {}, writtenIn(row));
  if (held && changes.length === 0) return held;
  const { pack_ids: packs } = writtenIn(row);
  if (changes.some((change) => change.field === 'pack_ids')) {
    const pins = Object.entries(pinsOf(row)).map(([pack, pin]) => [
      pack,
      { ...pin, isDropped: (packs && !packs.includes(pack)) || undefined },
    ]);
    row.pins = JSON.stringify(Object.fromEntries(pins));
    row.follows_all = 0;
  }
  if (held) await updateProfile(locked, row, row);
  else await locked.insertInto('customer_profiles').values(row).execute();
  const entry = { tenant, profile: row.profile, item: PROFILE_ITEM, entry: row.version, run: 0 };
  await record(locked, [{ ...entry, changed_at: now, changed_by, changes: JSON.stringify(changes) }]);
  return row;
}
