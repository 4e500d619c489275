import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { ErrorCode } from '../law/errors.js';

const STATUSES: Partial<Record<ErrorCode, ContentfulStatusCode>> = {
  unauthorized: 401,
  forbidden: 403,
  issuer_unavailable: 503,
  slice_not_found: 404,
  slice_retired: 410,
  slice_unavailable: 503,
  rate_limited: 429,
  shutting_down: 503,
  workspace_unavailable: 503,
  storage_unavailable: 503,
  unknown_operation: 404,
  pack_not_found: 404,
  work_not_found: 404,
  unit_not_found: 404,
  language_not_held: 404,
  date_not_covered: 404,
  release_not_served: 404,
  release_not_found: 404,
  unit_not_held: 404,
  atom_not_found: 404,
  rule_not_found: 404,
  not_modelled: 404,
  receipt_not_found: 404,
  watch_not_found: 404,
  too_many_watches: 409,
  customer_profile_not_found: 404,
  obligation_instance_not_found: 404,
  change_impact_not_found: 404,
  edit_conflict: 409,
  idempotency_key_reused: 422,
  budget_exhausted: 422,
  input_too_large: 413,
  invalid_release: 500,
  unsupported_version: 500,
  journal_damaged: 500,
  internal: 500,
  journal_unavailable: 503,
  wrong_journal_key: 503,
};

/** Any other refusal is about the request as it was written. */
export function statusOf(code: ErrorCode): ContentfulStatusCode {
  return STATUSES[code] ?? 400;
}
