/** A person who can sign in. `scopes` and `packs` have spaces between their names. */
export interface UserRow {
  id: string;
  name: string;
  password_hash: string;
  password_set_at: string;
  tenant: string;
  scopes: string;
  packs: string | null;
  created_at: string;
}

/** Sign-ins under one name since the last that succeeded. The name is hashed: people type passwords into that field. */
export interface SignInAttemptsRow {
  name_sha256: string;
  attempts: number;
  expires_at: string;
}

/** One approval of one client by one user. No code or token outlives its row. */
export interface ConnectionRow {
  id: string;
  user_id: string;
  /** That of the password with which it was approved. */
  password_set_at: string;
  client_id: string;
  client_name: string | null;
  returns_to: string;
  approved_at: string;
  /** When the last of its tokens does, unless it is refreshed. */
  expires_at: string;
}

/** A client, a pending authorization, a grant, a code or a token of the authorization server, or a session of the console. */
export interface OAuthRecordRow {
  kind: string;
  /** Of its id, which for a code or a token is the secret itself. */
  sha256: string;
  connection_id: string | null;
  payload: string;
  /** 1 for a code or refresh token that was spent, and for a client that a user has approved. */
  used: number;
  expires_at: string;
}
