import type { IsoDate } from '../../law/dates.js';

// What a caller says, before it is checked. `readValue` says how each type is written.

export interface Fact {
  readonly predicate: string;
  readonly args: readonly unknown[];
  readonly negated?: boolean;
  /** Needed to state a derived fact, whose rules are then not asked. */
  readonly stipulated?: boolean;
}

/** A predicate with arguments, any of which may be a variable: `"?"` or `"?name"`. */
export interface Goal {
  readonly predicate: string;
  readonly args: readonly unknown[];
}

export interface Case {
  readonly legalTime: IsoDate;
  readonly facts: readonly Fact[];
  /** Inputs for which the facts given are all that there are. */
  readonly closed?: readonly Goal[];
}

export const TRUTH_STATUSES = ['TRUE_ONLY', 'FALSE_ONLY', 'BOTH', 'NEITHER'] as const;
export type TruthStatus = (typeof TRUTH_STATUSES)[number];

export const NORM_STATUSES = [
  'active',
  'fulfilled',
  'violated',
  'exempted',
  'undetermined',
  'not_yet_applicable',
] as const;
export type NormStatus = (typeof NORM_STATUSES)[number];

export const STANDINGS = ['binds', 'exempted', 'undetermined', 'out_of_scope'] as const;
export type Standing = (typeof STANDINGS)[number];

export type Expectation = { readonly line: number } & (
  | {
      readonly kind: 'truth';
      readonly goal: Goal;
      readonly status: TruthStatus;
      readonly missing: readonly string[] | null;
    }
  /** The goal has one variable, and these are all its established values. */
  | { readonly kind: 'values'; readonly goal: Goal; readonly values: readonly unknown[] }
  /** `null`: the norm gives no position at all. */
  | { readonly kind: 'position'; readonly norm: string; readonly status: NormStatus | null }
  | { readonly kind: 'standing'; readonly norm: string; readonly status: Standing | 'upcoming' }
  | { readonly kind: 'due' | 'start'; readonly norm: string; readonly time: string }
);

/** A `test` of a `.law` file. It is not part of the release. */
export interface LawTest {
  readonly name: string;
  readonly file: string;
  readonly case: Case;
  readonly expectations: readonly Expectation[];
}
