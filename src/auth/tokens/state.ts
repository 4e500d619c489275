import type { Token } from '../../workspace/credentials/tokens.js';

export type State = 'active' | 'expired' | 'revoked';

export function stateOf({ revoked_at, expires_at }: Token, now: number): State {
  if (revoked_at !== null) return 'revoked';
  return expires_at === null || now < Date.parse(expires_at) ? 'active' : 'expired';
}
