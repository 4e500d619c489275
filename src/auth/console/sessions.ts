import { randomBytes } from 'node:crypto';
import { type Caller, SCOPES } from '../../operations/caller.js';
import {
  deleteRecord,
  findRecord,
  recordKey,
  storeRecord,
  sweepExpired,
} from '../../workspace/credentials/oauth-records.js';
import { findUser, type User } from '../../workspace/credentials/users.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { Bearer } from '../identify.js';
import { oauthTenant } from '../oauth/caller.js';

const KIND = 'ConsoleSession';
const PREFIX = 'session_';
const LIFETIME_MS = 12 * 3_600_000;

type Holder = Pick<User, 'id' | 'name' | 'password_set_at'>;

export async function beginSession(
  workspace: Workspace,
  { id, name, password_set_at }: User,
): Promise<{ token: string; expires_at: string }> {
  const token = PREFIX + randomBytes(32).toString('base64url');
  const expires_at = new Date(Date.now() + LIFETIME_MS).toISOString();
  const payload = JSON.stringify({ id, name, password_set_at } satisfies Holder);
  await workspace.use(async (database) => {
    await sweepExpired(database);
    await storeRecord(database, { ...recordKey(KIND, token), connection_id: null, payload, expires_at });
  });
  return { token, expires_at };
}

export function endSession(workspace: Workspace, token: string): Promise<void> {
  return workspace.use((database) => deleteRecord(database, recordKey(KIND, token)));
}

/** The user is read at each request, so a session ends as soon as they are removed or get a new password. */
export function sessionBearer(workspace: Workspace): Bearer {
  return async (token) => {
    if (!token.startsWith(PREFIX) || !workspace.isBegun()) return undefined;
    return workspace.use(async (database) => {
      const record = await findRecord(database, recordKey(KIND, token));
      if (!record) return undefined;
      const holder = JSON.parse(record.payload) as Holder;
      const user = (await findUser(database, holder.name))?.user;
      return user?.id === holder.id && user.password_set_at === holder.password_set_at
        ? callerOf(user)
        : undefined;
    });
  };
}

function callerOf({ id, tenant, scopes, packs }: User): Caller {
  return {
    kind: 'console',
    id,
    tenant,
    scopes: SCOPES.filter((scope) => scope !== 'admin' && scopes.includes(scope)),
    receiptsOf: [oauthTenant(id)],
    ...(packs && { packs }),
  };
}
