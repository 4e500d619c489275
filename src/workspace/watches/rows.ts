// Instants are ISO 8601 in UTC, so they compare as text.

export const WATCH_STATUSES = ['active', 'paused', 'retired'] as const;
export const FAILURES = ['unreachable', 'refused', 'unreadable'] as const;
export const EVENT_KINDS = ['changed', 'reverted'] as const;
export const CANDIDATE_STATUSES = ['open', 'superseded', 'withdrawn', 'closed'] as const;

interface OfWatch {
  tenant: string;
  source_watch_id: string;
}

export interface WatchRow extends OfWatch {
  pack_id: string | null;
  /** `null` watches the pack's own sources. */
  source_url: string | null;
  /** `named` through an operation, `typed` by the operator, or the path of a `file`. */
  origin: 'named' | 'typed' | 'file';
  work_iri: string | null;
  language: string | null;
  status: (typeof WATCH_STATUSES)[number];
  interval_seconds: number;
  created_at: string;
  updated_at: string;
  checked_at: string | null;
  due_at: string;
  /** Checks are numbered as they begin, so that a slow one cannot overwrite a later one. */
  checks_begun: number;
  last_recorded: number;
  /** Checks in a row in which a source failed. */
  failures: number;
}

/** What is known of one act in one language. A watch on a pack has one for each. */
export interface WatchedSourceRow extends OfWatch {
  source: string;
  /** The last check that read the text, or was told that it had not changed. */
  good_at: string | null;
  outage_since: string | null;
  failure: (typeof FAILURES)[number] | null;
  cause: string | null;
  edition_url: string | null;
  edition_date: string | null;
  newer_editions: 'none' | 'unknown' | null;
  /** Of the substance of the last text, and of the last that made no difference. */
  text_sha256: string | null;
  agreed_sha256: string | null;
  /** The release with which the last text was compared, and how that came out. */
  compared_with: string | null;
  verdict: 'agrees' | 'differs' | 'behind' | null;
  /** The one that the last text raised. */
  recompile_candidate_id: string | null;
  /** These three are JSON. A reading has the digests of the units, and none of their words. */
  validators: string | null;
  reading: string | null;
  baseline: string | null;
}

interface OfChange extends OfWatch {
  source_change_event_id: string;
  recompile_candidate_id: string;
  pack_id: string | null;
  release: string | null;
  work_iri: string | null;
  language: string;
  source_url: string;
  edition_date: string | null;
  text_sha256: string;
  detected_at: string;
  units_touched: number;
  norms_touched: number;
}

export interface ChangeEventRow extends OfChange {
  kind: (typeof EVENT_KINDS)[number];
  previous_sha256: string | null;
}

export interface CandidateRow extends OfChange {
  status: (typeof CANDIDATE_STATUSES)[number];
  ended_at: string | null;
  /** The candidate that superseded it, or the release that holds its text or a later one. */
  ended_by: string | null;
  command: string;
  /** JSON: the units, norms and days of application, and the steps that lead to `command`. */
  touched: string;
}
