import { randomBytes } from 'node:crypto';
import { sha256 } from '../../law/digest.js';
import { type Caller, OPERATOR_TENANT, SCOPES } from '../../operations/caller.js';
import type { Bearer } from '../identify.js';

/** Whoever started the server. Unlike the CLI, it cannot name local files. */
const LAUNCHER: Caller = {
  kind: 'console',
  id: 'launch',
  scopes: SCOPES.filter((scope) => scope !== 'admin'),
  tenant: OPERATOR_TENANT,
  receiptsOf: 'every tenant',
};

/** The token in the link that a local server prints. It is stored nowhere, and ends with the process. */
export function newLaunch(): { readonly token: string; readonly bearer: Bearer } {
  const token = `launch_${randomBytes(24).toString('base64url')}`;
  const digest = sha256(token);
  return { token, bearer: (given) => Promise.resolve(sha256(given) === digest ? LAUNCHER : undefined) };
}
