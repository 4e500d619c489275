import { type Adapter, type AdapterFactory, type AdapterPayload, errors } from 'oidc-provider';
import { sha256 } from '../../../law/digest.js';
import {
  endConnection,
  prolongConnection,
  userOfConnection,
} from '../../../workspace/credentials/oauth-connections.js';
import {
  deleteRecord,
  findRecord,
  recordKey,
  spendRecord,
  storeRecord,
  sweepExpired,
  trimRecords,
} from '../../../workspace/credentials/oauth-records.js';
import type { Database } from '../../../workspace/tables.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { inSeconds, UNUSED_CLIENT_LIFETIME } from './lifetimes.js';

/** Of each kind that a stranger can cause to be stored: registered clients, and sign-ins that were begun. */
const MOST_UNCLAIMED = 5000;
const SWEEP_EVERY_MS = 60_000;

const nothing = async (): Promise<undefined> => undefined;

/** No browser stays signed in: each approval takes the password. */
const FORGETFUL: Adapter = {
  upsert: nothing,
  find: nothing,
  findByUid: nothing,
  findByUserCode: nothing,
  consume: nothing,
  destroy: nothing,
  revokeByGrantId: nothing,
};

/** oidc-provider's storage, in the workspace. It holds codes, tokens and clients' secrets only as hashes. */
export function storageIn(workspace: Workspace): AdapterFactory {
  let sweptAt = 0;
  /** Only a write adds rows, so only a write needs to clear any. */
  async function makeRoom(database: Database, kind: string): Promise<void> {
    if (kind === 'Client' || kind === 'Interaction') await trimRecords(database, kind, MOST_UNCLAIMED);
    if (Date.now() - sweptAt < SWEEP_EVERY_MS) return;
    sweptAt = Date.now();
    await sweepExpired(database);
  }

  const adapterFor = (kind: string): Adapter => ({
    ...FORGETFUL,
    upsert: (id, payload, lifetime = UNUSED_CLIENT_LIFETIME) =>
      workspace.use(async (database) => {
        const connection_id = kind === 'Grant' ? id : (payload.grantId ?? null);
        const expires_at = inSeconds(lifetime);
        await storeRecord(database, {
          ...recordKey(kind, id),
          connection_id,
          expires_at,
          payload: withoutSecrets(payload),
        });
        if (payload.grantId) await prolongConnection(database, payload.grantId, expires_at);
        await makeRoom(database, kind);
      }),
    find: (id) =>
      workspace.use(async (database) => {
        const record = await findRecord(database, recordKey(kind, id));
        if (!record || (kind === 'Grant' && !(await userOfConnection(database, id)))) return undefined;
        const payload = JSON.parse(record.payload) as AdapterPayload;
        return kind === 'Client' ? payload : { ...payload, jti: id, ...(record.used && { consumed: true }) };
      }),
    async consume(id) {
      // The provider looks and then consumes, and another request may have come between.
      const isFirst = await workspace.use(async (database) => {
        if (await spendRecord(database, recordKey(kind, id))) return true;
        const spent = await findRecord(database, recordKey(kind, id));
        if (spent?.connection_id) await endConnection(database, spent.connection_id);
        return false;
      });
      if (!isFirst) throw new errors.InvalidGrant('it was already used');
    },
    destroy: (id) => workspace.use((database) => deleteRecord(database, recordKey(kind, id))),
    revokeByGrantId: (id) => workspace.use((database) => endConnection(database, id)),
  });
  return (kind) => (kind === 'Session' ? FORGETFUL : adapterFor(kind));
}

/** `jti` is the code or token itself. */
function withoutSecrets(payload: AdapterPayload): string {
  const { client_secret: secret } = payload;
  return JSON.stringify({ ...payload, jti: undefined, client_secret: secret && sha256(secret) });
}
