import { sha256 } from '../../law/digest.js';
import { LexpinError } from '../../law/errors.js';
import type { Database } from '../tables.js';
import type { WatchRow } from './rows.js';
import { dueAt } from './timing.js';

export const MOST_WATCHES = 200;
const A_DAY = 86_400;

export type Subject = Pick<WatchRow, 'pack_id' | 'source_url' | 'origin' | 'work_iri' | 'language'>;
export type Settings = Partial<Pick<WatchRow, 'status' | 'interval_seconds'>>;

/** The id follows from what is watched, so the same watch cannot be made twice. A retired one comes back. */
export async function makeWatch(
  locked: Database,
  tenant: string,
  subject: Subject,
  settings: Settings,
): Promise<{ watch: WatchRow; created: boolean }> {
  const { pack_id, source_url, work_iri, language, origin } = subject;
  const id = `sw_${sha256(JSON.stringify([tenant, pack_id, source_url, work_iri, language])).slice(0, 16)}`;
  const held = await locked
    .selectFrom('source_watches')
    .selectAll()
    .where('tenant', '=', tenant)
    .where('source_watch_id', '=', id)
    .executeTakeFirst();
  if (held) {
    const status = settings.status ?? (held.status === 'retired' ? 'active' : held.status);
    const vouched = { ...held, origin: origin === 'typed' ? origin : held.origin };
    return { watch: await changeWatch(locked, vouched, { ...settings, status }), created: false };
  }
  await requireRoom(locked, tenant);
  const now = new Date().toISOString();
  const watch: WatchRow = {
    ...subject,
    tenant,
    source_watch_id: id,
    status: settings.status ?? 'active',
    interval_seconds: settings.interval_seconds ?? A_DAY,
    created_at: now,
    updated_at: now,
    checked_at: null,
    due_at: now,
    checks_begun: 0,
    last_recorded: 0,
    failures: 0,
  };
  await locked.insertInto('source_watches').values(watch).execute();
  return { watch, created: true };
}

export async function changeWatch(locked: Database, watch: WatchRow, settings: Settings): Promise<WatchRow> {
  const { status = watch.status, interval_seconds = watch.interval_seconds } = settings;
  if (watch.status === 'retired' && status !== 'retired') await requireRoom(locked, watch.tenant);
  const isSame = status === watch.status && interval_seconds === watch.interval_seconds;
  return locked
    .updateTable('source_watches')
    .set({
      status,
      interval_seconds,
      origin: watch.origin,
      due_at: dueAt({ ...watch, interval_seconds }),
      updated_at: isSame ? watch.updated_at : new Date().toISOString(),
    })
    .where('tenant', '=', watch.tenant)
    .where('source_watch_id', '=', watch.source_watch_id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

async function requireRoom(locked: Database, tenant: string): Promise<void> {
  const { count } = await locked
    .selectFrom('source_watches')
    .select((row) => row.fn.countAll().as('count'))
    .where('tenant', '=', tenant)
    .where('status', '!=', 'retired')
    .executeTakeFirstOrThrow();
  if (Number(count) < MOST_WATCHES) return;
  throw new LexpinError(
    'too_many_watches',
    `A tenant may have ${MOST_WATCHES} watches that are not retired.`,
    {
      hint: 'Retire one first. One watch on a pack covers all its sources.',
    },
  );
}
