import type { Caller } from '../../operations/caller.js';

/** All that an OAuth connection can be granted. */
export const OAUTH_SCOPE = 'law:read';

/** Each subject is a tenant of its own, which no lexpin token can name. */
export function oauthTenant(subject: string): string {
  return `oauth:${subject}`;
}

export function oauthCaller(id: string, subject: string, packs?: readonly string[]): Caller {
  return { kind: 'oauth', id, scopes: [OAUTH_SCOPE], tenant: oauthTenant(subject), packs };
}
