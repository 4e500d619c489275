/** Every way in which lexpin refuses. Programs branch on these, so a code is never renamed. */
export type ErrorCode =
  // What was asked
  | 'invalid_arguments'
  | 'invalid_citation'
  | 'unknown_operation'
  | 'input_too_large'
  | 'pack_not_found'
  | 'work_not_found'
  | 'unit_not_found'
  | 'language_not_held'
  | 'date_not_covered'
  | 'result_too_large'
  | 'release_not_served'
  | 'ambiguous'
  | 'forbidden'
  // The service
  | 'unauthorized'
  | 'credential_not_found'
  | 'issuer_unavailable'
  | 'rate_limited'
  | 'slice_not_found'
  | 'slice_retired'
  | 'slice_unavailable'
  | 'shutting_down'
  | 'remote_unavailable'
  | 'workspace_unavailable'
  // The workspace
  | 'idempotency_key_reused'
  | 'edit_conflict'
  | 'customer_profile_not_found'
  | 'obligation_instance_not_found'
  | 'change_impact_not_found'
  | 'watch_not_found'
  | 'too_many_watches'
  // Source files
  | 'file_not_found'
  | 'unknown_format'
  | 'not_legislation'
  | 'malformed_source'
  | 'text_lost'
  | 'source_missing'
  | 'source_changed'
  // Packs, releases and the root
  | 'invalid_pack'
  | 'invalid_release'
  | 'release_not_found'
  | 'release_exists'
  | 'verification_failed'
  | 'unsupported_version'
  | 'invalid_key'
  | 'invalid_config'
  | 'invalid_root'
  | 'root_busy'
  | 'storage_unavailable'
  // Rules
  | 'invalid_law'
  | 'law_test_failed'
  | 'unknown_predicate'
  | 'wrong_arity'
  | 'wrong_type'
  | 'conflicting_values'
  | 'derived_fact'
  | 'budget_exhausted'
  | 'division_by_zero'
  | 'parameter_gap'
  | 'mixed_currencies'
  | 'undefined_arithmetic'
  | 'atom_not_found'
  | 'not_modelled'
  | 'unit_not_held'
  // Screening
  | 'unsupported_state'
  | 'rule_not_found'
  // Deadlines
  | 'MISSING_POLICY'
  | 'unknown_policy'
  | 'missing_calendar'
  | 'unknown_calendar'
  | 'outside_calendar'
  | 'invalid_period'
  // Receipts
  | 'receipt_not_found'
  | 'receipt_erased'
  | 'invalid_receipt'
  | 'wrong_text'
  | 'journal_unavailable'
  | 'journal_damaged'
  | 'wrong_journal_key'
  // Backups and moves
  | 'invalid_backup'
  | 'not_empty'
  // The lockfile
  | 'invalid_lockfile'
  // The network
  | 'address_refused'
  | 'fetch_failed'
  | 'internal';

export interface ErrorDetails {
  /** What to do about it. */
  readonly hint?: string;
  /** The nearest valid names, or the candidates of an ambiguity. */
  readonly candidates?: readonly string[];
  readonly cause?: unknown;
}

/** A refusal: one line that names the cause, with the user's own input in backticks. */
export class LexpinError extends Error {
  override readonly name = 'LexpinError';
  readonly code: ErrorCode;
  readonly hint: string | undefined;
  readonly candidates: readonly string[] | undefined;

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(message, { cause: details.cause });
    this.code = code;
    this.hint = details.hint;
    this.candidates = details.candidates;
  }
}

/** A credential that is missing or not valid. `challenge` is the value of `WWW-Authenticate`. */
export class Unauthorized extends LexpinError {
  readonly challenge: string;

  constructor(message: string, challenge: string, details?: ErrorDetails) {
    super('unauthorized', message, details);
    this.challenge = challenge;
  }
}

/** A valid credential that may not do what it asks. */
export class InsufficientScope extends LexpinError {
  readonly challenge: string;

  constructor(asked: string, scope: string) {
    super('forbidden', `\`${asked}\` needs the scope \`${scope}\`.`, {
      hint: `The operator makes such a token with \`lexpin tokens create --scope ${scope}\`.`,
    });
    this.challenge = `Bearer realm="lexpin", error="insufficient_scope", scope="${scope}"`;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
