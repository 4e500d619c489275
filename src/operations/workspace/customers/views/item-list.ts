import { idOf, keysIn, notFound } from '../../../../workspace/customers/ids.js';
import { type Filter, filter, listRows } from '../../../../workspace/customers/lists.js';
import { profileNamed } from '../../../../workspace/customers/profiles.js';
import type { ImpactRow, InstanceRow } from '../../../../workspace/customers/rows.js';
import type { Database } from '../../../../workspace/tables.js';
import type { Caller } from '../../../caller.js';
import { packsInSight } from '../../../entitlement.js';
import type { Context } from '../../../operation.js';
import { pinsOf } from '../evaluation/pins.js';
import { packsNamed, sees } from '../sight.js';
import { Currency } from './currency.js';
import { itemHistory } from './history.js';
import { ItemViews } from './items.js';
import { type Found, NOTHING_SAVED } from './page.js';

interface Rows {
  instance: InstanceRow;
  impact: ImpactRow;
}

const KINDS = {
  instance: { table: 'obligation_instances', firstStatus: 'candidate' },
  impact: { table: 'change_impacts', firstStatus: 'open' },
} as const;

/** The instance or impact that an id names, if the caller may see it. */
export async function itemNamed<Kind extends keyof Rows>(
  database: Database,
  kind: Kind,
  id: string,
  context: Context,
  caller: Caller,
): Promise<Rows[Kind]> {
  const row = await database
    .selectFrom(KINDS[kind].table as 'change_impacts')
    .selectAll()
    .where((where) => where.and({ tenant: caller.tenant, ...keysIn(kind, id) }))
    .executeTakeFirst();
  if (!row || !sees(packsInSight(context, caller), row.pack)) throw notFound(kind, id);
  return row as Rows[Kind];
}

interface Asked {
  readonly customer_profile_id?: string;
  readonly obligation_instance_id?: string;
  readonly change_impact_id?: string;
  readonly pack_id?: string;
  readonly include_history: boolean;
  readonly history_offset: number;
  readonly limit: number;
  readonly offset: number;
}

/** A page of instances or of impacts. `filters` are those beyond the ids and the pack. */
export async function listItems<Kind extends keyof Rows, Shown>(
  kind: Kind,
  asked: Asked,
  filters: readonly Filter[],
  show: (views: ItemViews, row: Rows[Kind]) => Promise<Shown>,
  context: Context,
  caller: Caller,
): Promise<Found<Shown>> {
  const { tenant } = caller;
  const sight = packsInSight(context, caller);
  const ids = [
    ['profile', 'customer_profile_id'],
    ['instance', 'obligation_instance_id'],
    ['impact', 'change_impact_id'],
  ] as const;
  const named = ids.flatMap(([of, argument]) =>
    asked[argument] ? { of, argument, id: asked[argument] } : [],
  );
  if (!context.workspace.isBegun()) {
    if (named[0]) throw notFound(named[0].of, named[0].id);
    packsNamed(context, asked.pack_id ? [asked.pack_id] : []);
    return NOTHING_SAVED;
  }
  return context.workspace.use(async (_, { unhurried: database }) => {
    const views = new ItemViews(database, tenant);
    const byId: Filter[] = [];
    for (const { of, argument, id } of named) {
      const row = await (of === 'profile'
        ? profileNamed(database, tenant, id)
        : itemNamed(database, of, id, context, caller));
      views.profiles.set(row.profile, await profileNamed(database, tenant, idOf('profile', row)));
      byId.push(...filter(argument, row.profile, 'profile'));
      if ('key' in row) byId.push(...filter(argument, row.key, of === kind ? 'key' : 'instance'));
    }
    const pack = asked.pack_id?.toLowerCase();
    const within = { tenant, packs: sight, isActiveOnly: named.length === 0 };
    const all = [...byId, ...filter('pack_id', pack, 'pack'), ...filters];
    const { rows, total, emptiedBy } = await listRows<Rows[Kind]>(
      database,
      KINDS[kind].table,
      within,
      all,
      asked,
    );
    // A pack that is no longer served can still be asked for. A name that is nothing's is an error.
    const isPinned =
      pack && sees(sight, pack) && [...views.profiles.values()].some((row) => pinsOf(row)[pack]);
    if (pack && total === 0 && !isPinned) packsNamed(context, [pack]);

    await views.load(rows);
    const items: Shown[] = [];
    for (const row of rows) {
      const history =
        asked.include_history &&
        (await itemHistory(database, row, KINDS[kind].firstStatus, asked.history_offset));
      items.push({ ...(await show(views, row)), ...history });
    }
    const currency = new Currency(context, sight);
    for (const profile of views.profiles.values()) currency.add(profile, named.length > 0);
    // A profile that is behind may be missing from the list for that very reason.
    if (named.length === 0 && asked.offset === 0) await currency.addUntilStale(tenant);
    return { items, total, emptiedBy, ...currency.told() };
  });
}
