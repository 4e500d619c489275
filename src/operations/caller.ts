import type { Visit } from './observer.js';

import { InsufficientScope } from '../law/errors.js';

/**
 * What a caller may be allowed. Public law and the decisions on it need only `law:read`. `admin` opens no operation:
 * it is for the metrics and for a reload.
 */
export const SCOPES = [
  'law:read',
  'workspace:read',
  'monitoring:write',
  'graph:write',
  'customer:write',
  'admin',
] as const;
export type Scope = (typeof SCOPES)[number];

/** Who is calling, and through what kind of door. */
export interface Caller {
  readonly kind: 'operator' | 'anonymous' | 'token' | 'oauth' | 'console';
  /** Names the credential in logs, limits and sessions. It is no secret. */
  readonly id: string;
  readonly scopes: readonly Scope[];
  /** Whose rows it reads and writes. */
  readonly tenant: string;
  /** Whose receipts it reads beside its own tenant's. */
  readonly receiptsOf?: 'every tenant' | readonly string[];
  /** The only packs that it may use. Without it, all. */
  readonly packs?: readonly string[];
  readonly maxBytes?: number;
  /** A write that is sent again with the same key gives its first result, and is not made twice. */
  readonly idempotencyKey?: string;
  readonly visit?: Visit;
}

/** Who is at an HTTP door. It throws an `Unauthorized` for a credential that is missing or not valid. */
export type Identify = (request: Request) => Promise<Caller>;

export function requireScope({ scopes }: Caller, { name, scope }: { name: string; scope: Scope }): void {
  if (!scopes.includes(scope)) throw new InsufficientScope(name, scope);
}

/** The same for callers that are shown the same tools, prompts, resources and packs. */
export function accessKey({ kind, scopes, packs }: Caller): string {
  return `${kind} ${scopes.join(',')} ${packs?.join(',') ?? '*'}`;
}

/** The tenant of whoever holds the root. */
export const OPERATOR_TENANT = 'local';

/** Whoever runs the CLI or starts the server over stdio. */
export const LOCAL_OPERATOR: Caller = {
  kind: 'operator',
  id: 'operator',
  scopes: SCOPES,
  tenant: OPERATOR_TENANT,
  receiptsOf: 'every tenant',
};

/** An HTTP request on loopback with no credential. It gets public law, and the receipts of other such requests if it has their ids. */
export const ANONYMOUS: Caller = {
  kind: 'anonymous',
  id: 'anonymous',
  scopes: ['law:read'],
  tenant: 'anonymous',
};
