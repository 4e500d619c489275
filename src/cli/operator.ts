import { readTenant } from '../auth/tokens/grant.js';
import { type Caller, LOCAL_OPERATOR } from '../operations/caller.js';

export interface OperatorOptions {
  readonly tenant?: string;
  readonly idempotencyKey?: string;
}

/** Whoever holds the root may act as any tenant. */
export function operatorOf({ tenant, idempotencyKey }: OperatorOptions): Caller {
  return { ...LOCAL_OPERATOR, tenant: readTenant(tenant ?? LOCAL_OPERATOR.tenant), idempotencyKey };
}
