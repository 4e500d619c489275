const DAY = 86_400;

/** In seconds, under oidc-provider's names. */
export const LIFETIMES = {
  AuthorizationCode: 60,
  AccessToken: 3600,
  IdToken: 3600,
  /** Each refresh begins it again. */
  RefreshToken: 30 * DAY,
  Grant: 365 * DAY,
  /** The time to sign in. */
  Interaction: 900,
  Session: 900,
};

/** Each `private_key_jwt` assertion is remembered until it expires, and anyone can register a client and send them. */
export const LONGEST_ASSERTION = 3600;

export const UNUSED_CLIENT_LIFETIME = 7 * DAY;

/** From its last approval. It outlasts the grant, so that the client can ask again under the same id. */
export const APPROVED_CLIENT_LIFETIME = LIFETIMES.Grant + 90 * DAY;

export function inSeconds(seconds: number): string {
  return new Date(Date.now() + seconds * 1000).toISOString();
}
