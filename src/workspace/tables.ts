import type { Kysely } from 'kysely';
import type { ConnectionRow, OAuthRecordRow, SignInAttemptsRow, UserRow } from './credentials/oauth-rows.js';
import type { TokenRow } from './credentials/tokens-row.js';
import type { CustomerTables } from './customers/rows.js';
import type { ProjectionRow } from './graph/rows.js';
import type { CandidateRow, ChangeEventRow, WatchedSourceRow, WatchRow } from './watches/rows.js';
import type { KeyedWriteRow } from './writes/rows.js';

// Only `integer` and `text`, which SQLite and PostgreSQL bind and return alike.

export interface ReceiptRow {
  /** Its leaf's index in the log. */
  position: number;
  receipt_id: string;
  tenant: string;
  operation: string;
  recorded_at: string;
  commitment: string;
  /** The hashes of the full subtrees that end with this leaf, smallest first, in hexadecimal. */
  subtrees: string;
  /** The receipt that records this one's erasure. The three columns below are then null. */
  erased_by: string | null;
  /** The names of the releases in `content`, with spaces between them. */
  releases: string | null;
  salt: string | null;
  content: string | null;
}

export interface Tables extends CustomerTables {
  workspace: { id: number; format: number };
  /** One row: the latest checkpoint, or null while the log is empty. */
  journal: { id: number; checkpoint: string | null };
  receipts: ReceiptRow;
  /** What replicas must have alike. */
  agreed: { subject: string; value: string; announced: string | null };
  tokens: TokenRow;
  users: UserRow;
  sign_in_attempts: SignInAttemptsRow;
  oauth_connections: ConnectionRow;
  oauth_records: OAuthRecordRow;
  /** A row for each tenant that has written. It is the lock for that tenant's writes. */
  tenants: { tenant: string };
  keyed_writes: KeyedWriteRow;
  graph_projections: ProjectionRow;
  /** Who is doing which piece of scheduled work. */
  leases: { name: string; holder: string; expires_at: string };
  source_watches: WatchRow;
  watched_sources: WatchedSourceRow;
  source_change_events: ChangeEventRow;
  recompile_candidates: CandidateRow;
}

export type Database = Kysely<Tables>;
