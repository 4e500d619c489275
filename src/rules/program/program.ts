import type { IsoDate } from '../../law/dates.js';
import type { Calendar, Policy } from '../deadlines/periods.js';
import type { Type, Value } from '../values/value.js';
import type { Blocker, Rule } from './clause.js';
import type { Norm } from './norm.js';

// The compiled form of `.law` files: plain data, stored in a release. Every name is `pack#name`, every list is
// sorted by name, and nothing records a file or a line, so the order of the source changes nothing here.

export const PROGRAM_FORMAT = 1;

export interface Program {
  readonly format: typeof PROGRAM_FORMAT;
  readonly pack: string;
  /** The packs compiled in, directly or not. `profile` is always there and is not listed. */
  readonly imports: readonly string[];
  readonly types: readonly NamedType[];
  readonly predicates: readonly Predicate[];
  readonly parameters: readonly Parameter[];
  readonly rules: readonly Rule[];
  readonly blockers: readonly Blocker[];
  readonly norms: readonly Norm[];
  readonly policies: readonly Policy[];
  readonly calendars: readonly Calendar[];
}

/** By language. A predicate's label may name its arguments, as `{employee}`. */
export type Labels = Readonly<Record<string, string>>;

/** The unit that a statement rests on. */
export interface Cite {
  readonly pack: string;
  /** A name of the act, in a pack that has several principal ones. */
  readonly act?: string;
  readonly eid: string;
  /** Part of the unit: its opening and closing words, or all of its words as `opening` alone. */
  readonly quote?: { readonly opening: string; readonly closing?: string };
}

/** Half-open. `null` is no bound. */
export interface Window {
  readonly from: IsoDate | null;
  readonly until: IsoDate | null;
}

export interface NamedType {
  readonly name: string;
  /** `null` for an entity, whose values are any names that a case uses. */
  readonly variants: readonly string[] | null;
  readonly labels: Labels;
}

export interface Variable {
  readonly name: string;
  readonly type: Type;
}

export interface Predicate {
  readonly name: string;
  readonly kind: 'input' | 'table' | 'derived';
  readonly parameters: readonly Variable[];
  readonly labels: Labels;
  readonly cite: Cite | null;
  /** The position of its single-valued argument. */
  readonly one: number | null;
  /** For an input: what holds when the case is silent. */
  readonly presumed: boolean | null;
  /** For a derived predicate: whether its rules are its only ways. */
  readonly complete: boolean;
  /** For a derived predicate: whether a register lists it when it holds, and whether users are offered it. */
  readonly classification?: true;
  readonly question?: true;
  /** For an input that is an event: the norms whose due time stands in for it when it is not given. */
  readonly event?: { readonly latest: readonly string[] };
  /** For a table, sorted. */
  readonly rows: readonly (readonly Value[])[];
  /** The norm that it was lowered from. Such a predicate is complete even on a day when it has no rule. */
  readonly norm: string | null;
  /** Set when that norm is `extracted`. It and its opposite are then always possible, and never established. */
  readonly unconfirmed?: true;
  /** For `p` and for `not p`: a number shared by the literals of one recursive cycle, or `null` outside any. */
  readonly cycles: readonly [positive: number | null, negated: number | null];
}

export interface Parameter {
  readonly name: string;
  readonly type: Type;
  /** What a number counts, such as `minutes`. Money and periods carry their own. */
  readonly unit: string | null;
  readonly labels: Labels;
  /** In date order, without overlap. */
  readonly values: readonly (Window & { readonly value: Value; readonly cite: Cite })[];
}

export function isOpenOn({ from, until }: Window, day: IsoDate): boolean {
  return (from === null || from <= day) && (until === null || day < until);
}

export function packOf(name: string): string {
  return name.slice(0, name.indexOf('#'));
}

export function shortName(name: string): string {
  return name.slice(name.indexOf('#') + 1);
}
