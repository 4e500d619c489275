import { LexpinError } from '../../law/errors.js';
import type { Database } from '../tables.js';
import type { KeyedWriteRow } from './rows.js';

export type KeyedRequest = Pick<KeyedWriteRow, 'tenant' | 'key' | 'request_sha256'>;

const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

const oldestKept = (): string => new Date(Date.now() - KEPT_MS).toISOString();

/** What the same request gave before, if it has been made. */
export async function earlierResult(database: Database, request: KeyedRequest): Promise<unknown> {
  const row = await database
    .selectFrom('keyed_writes')
    .select(['request_sha256', 'result'])
    .where('tenant', '=', request.tenant)
    .where('key', '=', request.key)
    .where('written_at', '>=', oldestKept())
    .executeTakeFirst();
  if (!row) return undefined;
  if (row.request_sha256 === request.request_sha256) return JSON.parse(row.result);
  throw new LexpinError(
    'idempotency_key_reused',
    `The key \`${request.key}\` was used for another request.`,
    {
      hint: 'Send a new Idempotency-Key with each new write, and the same one only to retry.',
    },
  );
}

export async function keepResult(locked: Database, request: KeyedRequest, result: object): Promise<void> {
  await locked
    .deleteFrom('keyed_writes')
    .where('tenant', '=', request.tenant)
    .where('written_at', '<', oldestKept())
    .execute();
  await locked
    .insertInto('keyed_writes')
    .values({ ...request, result: JSON.stringify(result), written_at: new Date().toISOString() })
    .execute();
}

const inHand = new Map<string, Promise<unknown>>();

/** A retry waits for the same request in this process, and so does not take a share of a long write's steps. */
export function afterTwins<Result>(request: KeyedRequest, work: () => Promise<Result>): Promise<Result> {
  const name = JSON.stringify(request);
  const working: Promise<Result> = (inHand.get(name) ?? Promise.resolve())
    .then(work, work)
    .finally(() => inHand.get(name) === working && inHand.delete(name));
  inHand.set(name, working);
  return working;
}
