/** `scopes` and `packs` have spaces between their names. */
export interface TokenRow {
  id: string;
  /** Of the secret, which is kept nowhere. */
  sha256: string;
  name: string | null;
  tenant: string;
  scopes: string;
  packs: string | null;
  created_at: string;
  expires_at: string | null;
  revoked_at: string | null;
}
