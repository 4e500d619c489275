import { LRUCache } from 'lru-cache';
import { sha256 } from '../../law/digest.js';
import { type Caller, SCOPES } from '../../operations/caller.js';
import { findToken, type Token } from '../../workspace/credentials/tokens.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { Bearer } from '../identify.js';
import { isSecret } from './secret.js';
import { stateOf } from './state.js';

/** How long a server goes by what it last read of a token, and so how long a revocation can take to reach it. */
export const REMEMBERED_MS = 500;
const MOST_REMEMBERED = 10_000;

interface Known {
  readonly token: Token;
  readonly caller: Caller;
}

/** Knows the workspace's tokens. One that it does not know is not remembered, so a new one works at once. */
export function tokenBearer(workspace: Workspace): Bearer {
  const remembered = new LRUCache<string, Known>({ max: MOST_REMEMBERED, ttl: REMEMBERED_MS });

  async function read(digest: string): Promise<Known | undefined> {
    // Counted from before the query, so that a slow answer does not outlive a revocation.
    const start = performance.now();
    const token = await workspace.use((database) => findToken(database, digest));
    const known = token && { token, caller: callerOf(token) };
    if (known) remembered.set(digest, known, { start });
    return known;
  }

  return async (secret) => {
    if (!isSecret(secret) || !workspace.isBegun()) return undefined;
    const digest = sha256(secret);
    const known = remembered.get(digest) ?? (await read(digest));
    return known && stateOf(known.token, Date.now()) === 'active' ? known.caller : undefined;
  };
}

function callerOf({ id, tenant, scopes, packs }: Token): Caller {
  const granted = SCOPES.filter((scope) => scopes.includes(scope));
  return { kind: 'token', id, tenant, scopes: granted, ...(packs && { packs }) };
}
