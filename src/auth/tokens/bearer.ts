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

interface Reading {
  /** When the query was sent, so that a slow answer does not outlive a revocation. */
  readonly since: number;
  readonly known: Promise<Known | undefined>;
}

/** Knows the workspace's tokens. One that it does not know takes no room, and works as soon as it is made. */
export function tokenBearer(workspace: Workspace): Bearer {
  const readings = new LRUCache<string, Reading>({ max: MOST_REMEMBERED });

  async function lookUp(digest: string): Promise<Known | undefined> {
    const [last, since] = [readings.get(digest), performance.now()];
    if (last && since - last.since < REMEMBERED_MS) return last.known;
    const known = read(workspace, digest);
    // A token that was seen before keeps its place at once, so the requests that follow share this query.
    if (last || (await known)) readings.set(digest, { since, known });
    return known;
  }

  return async (secret) => {
    if (!isSecret(secret) || !workspace.isBegun()) return undefined;
    const known = await lookUp(sha256(secret));
    return known && stateOf(known.token, Date.now()) === 'active' ? known.caller : undefined;
  };
}

async function read(workspace: Workspace, digest: string): Promise<Known | undefined> {
  const token = await workspace.use((database, opened) => {
    // No revocation would reach a file that was replaced under the server.
    opened.requireInPlace();
    return findToken(database, digest);
  });
  return token && { token, caller: callerOf(token) };
}

function callerOf({ id, tenant, scopes, packs }: Token): Caller {
  const granted = SCOPES.filter((scope) => scopes.includes(scope));
  return { kind: 'token', id, tenant, scopes: granted, ...(packs && { packs }) };
}
