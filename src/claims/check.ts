import type { Span } from '../law/citations/citation.js';
import type { HeldWork } from '../release/library/library.js';
import type { Provision } from './law/sources.js';

export const CHECK_KINDS = [
  'citation',
  'application',
  'quotation',
  'period',
  'amount',
  'percentage',
  'date',
  'number',
  'bound',
  'modality',
  'statement',
] as const;
export const RESULTS = ['failed', 'unchecked', 'passed'] as const;
export const BASES = ['cited', 'earlier', 'found'] as const;

/** What came of comparing one particular with the law. */
export interface Outcome {
  readonly result: (typeof RESULTS)[number];
  /** What was checked, or why nothing was. It repeats no words of the draft, since receipts keep it. */
  readonly reason: string;
  readonly provision?: Provision | undefined;
  /** The act that answered, where no one provision did. */
  readonly act?: HeldWork | undefined;
  readonly correction?: string;
  /** The law's own words round the particular. */
  readonly source_text?: string | undefined;
  /** How the provision was arrived at: the sentence cites it, an earlier one does, or a search found it. */
  readonly basis?: (typeof BASES)[number];
}

export interface Check extends Outcome, Span {
  readonly kind: (typeof CHECK_KINDS)[number];
}

export function unchecked(reason: string, provision?: Provision): Outcome {
  return { result: 'unchecked', reason, provision };
}

export function passed(reason: string, provision?: Provision, source_text?: string): Outcome {
  return { result: 'passed', reason, provision, source_text };
}

export function failed(
  reason: string,
  correction: string,
  provision?: Provision,
  source_text?: string,
): Outcome {
  return { result: 'failed', reason, correction, provision, source_text };
}

export function statusOf(checks: readonly Outcome[]): 'consistent' | 'contradicted' | 'unverified' {
  if (checks.some(({ result }) => result === 'failed')) return 'contradicted';
  return checks.length > 0 && checks.every(({ result }) => result === 'passed') ? 'consistent' : 'unverified';
}
