import * as z from 'zod';
import { historyOf, PROFILE_ITEM } from '../../../workspace/customers/history.js';
import { filter, listRows } from '../../../workspace/customers/lists.js';
import { profileNamed, runsOf } from '../../../workspace/customers/profiles.js';
import type { ProfileRow } from '../../../workspace/customers/rows.js';
import type { Database } from '../../../workspace/tables.js';
import { packsInSight } from '../../entitlement.js';
import { defineOperation } from '../../operation.js';
import * as field from './fields.js';
import { finding, type Sight } from './sight.js';
import { Currency } from './views/currency.js';
import { entryView, historyOutput } from './views/history.js';
import { type Found, listSchema, NOTHING_SAVED, pageOf } from './views/page.js';
import { profileSchema, profileView, seenValue } from './views/profile.js';
import { runSchema, runView } from './views/run.js';

const input = z.strictObject({
  customer_profile_id: field.id.optional(),
  name: field.label.optional().describe('Exactly'),
  status: z.enum(field.PROFILE_STATUSES).optional(),
  include_applicability_runs: z.boolean().default(false),
  ...field.historyFields,
  ...field.pageFields,
});

const listedSchema = profileSchema.extend({
  applicability_runs: z.array(runSchema).optional().describe('Oldest first, from history_offset'),
  applicability_runs_total: z.number().optional(),
  ...historyOutput,
});

type Listed = z.infer<typeof listedSchema>;

export const listCustomerProfiles = defineOperation({
  name: 'list_customer_profiles',
  description:
    'Saved customer profiles, or one by customer_profile_id. include_applicability_runs adds their runs, with the releases that each was pinned to.',
  toolset: 'workspace',
  scope: 'workspace:read',
  input,
  output: listSchema.extend({ customer_profiles: z.array(listedSchema) }),
  async handle(asked, context, caller) {
    const [{ tenant }, id, sight] = [caller, asked.customer_profile_id, packsInSight(context, caller)];
    const named =
      id === undefined
        ? id
        : await finding(context, 'profile', id, (database) => profileNamed(database, tenant, id));
    const filters = [
      ...filter('customer_profile_id', named?.profile, 'profile'),
      ...filter('name', asked.name),
      ...filter('status', asked.status),
    ];
    const find = async (database: Database): Promise<Found<Listed>> => {
      const { rows, ...counted } = await listRows<ProfileRow>(
        database,
        'customer_profiles',
        { tenant },
        filters,
        asked,
      );
      const items: Listed[] = [];
      for (const row of rows) items.push(await listed(database, row, asked, sight));
      const currency = new Currency(context, sight);
      for (const row of rows) currency.add(row);
      return { items, ...counted, ...currency.told() };
    };
    const found = context.workspace.isBegun() ? await context.workspace.use(find) : NOTHING_SAVED;
    return pageOf('list_customer_profiles', 'customer_profiles', asked, found);
  },
});

async function listed(
  database: Database,
  row: ProfileRow,
  asked: z.infer<typeof input>,
  sight: Sight,
): Promise<Listed> {
  const shown: Listed = profileView(row, sight);
  if (asked.include_applicability_runs) {
    const runs = (await runsOf(database, row))
      .map((run) => runView(run, sight))
      .filter(({ releases }) => releases.length > 0);
    shown.applicability_runs = runs.slice(asked.history_offset);
    shown.applicability_runs_total = runs.length;
  }
  if (asked.include_history) {
    const history = (await historyOf(database, { ...row, item: PROFILE_ITEM })).map(entryView);
    for (const change of history.flatMap(({ changes }) => changes))
      for (const side of ['from', 'to'] as const) change[side] = seenValue(sight, change.field, change[side]);
    shown.history = history.slice(asked.history_offset);
    shown.history_total = history.length;
  }
  return shown;
}
