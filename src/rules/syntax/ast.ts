import type { Location } from '../diagnostics.js';
import type { Norm } from '../program/norm.js';
import type { Aggregate } from '../program/clause.js';
import type { Comparison } from '../values/arithmetic.js';

// A `.law` file as it is written. No name is resolved and no value is checked.

export interface LawFile {
  readonly name: string;
  readonly text: string;
}

/** A name, a date, or what stands between quotation marks. */
export interface Word {
  readonly text: string;
  readonly where: Location;
}

/** A condition or a value: only the declarations tell `age(w)` from `employed(w)`. */
export type Phrase =
  | Constant
  | Call
  | AggregatePhrase
  | ComparisonPhrase
  | ({ readonly where: Location } & (
      | { readonly kind: 'name'; readonly text: string }
      | { readonly kind: 'wildcard' }
      | {
          readonly kind: 'arithmetic';
          readonly operator: '+' | '-' | '*' | '/';
          readonly left: Phrase;
          readonly right: Phrase;
        }
      | { readonly kind: 'in'; readonly value: Phrase; readonly members: readonly Phrase[] }
      | { readonly kind: 'not'; readonly operand: Phrase }
      | { readonly kind: 'and' | 'or'; readonly operands: readonly Phrase[] }
    ));

export interface Constant extends Word {
  readonly kind: 'constant';
  readonly type: 'Number' | 'Money' | 'Period' | 'Date' | 'Instant' | 'Text';
}

export interface Call {
  readonly kind: 'call';
  readonly name: Word;
  readonly args: readonly Phrase[];
  readonly where: Location;
}

export interface ComparisonPhrase {
  readonly kind: 'comparison';
  readonly operator: Comparison;
  readonly left: Phrase;
  readonly right: Phrase;
  readonly where: Location;
}

export interface AggregatePhrase {
  readonly kind: 'aggregate';
  readonly operator: Aggregate['operator'];
  readonly over: Phrase | null;
  readonly range: Phrase;
  readonly where: Location;
}

export interface LiteralPhrase extends Call {
  readonly negated: boolean;
}

export interface CiteClause {
  readonly eid: Word;
  readonly act?: string;
  readonly quote?: { readonly opening: string; readonly closing?: string };
  readonly where: Location;
}

export interface Label {
  readonly language: Word;
  readonly wording: Word;
}

export interface TypedName {
  readonly name: Word;
  readonly type: Word;
}

export interface Sourced {
  cite?: CiteClause;
  from?: Word;
  until?: Word;
}

export interface Named {
  readonly name: Word;
  readonly labels: Label[];
}

export interface TypeStatement extends Named {
  readonly kind: 'type';
  /** Absent for an entity. */
  variants?: Word[];
}

export interface PredicateStatement extends Named {
  readonly kind: 'predicate';
  readonly origin: 'input' | 'table' | 'derived';
  readonly parameters: readonly TypedName[];
  readonly rows: { readonly values: readonly Phrase[]; readonly where: Location }[];
  cite?: CiteClause;
  one?: Word;
  presumed?: Word;
  complete?: Word;
  classification?: Word;
  question?: Word;
  event?: { latest: Word[] };
}

export interface ParameterStatement extends Named {
  readonly kind: 'parameter';
  readonly type: Word;
  readonly values: (Sourced & { readonly value: Phrase })[];
  unit?: Word;
  /** For the values that give none. */
  cite?: CiteClause;
}

export interface RuleStatement extends Named, Sourced {
  readonly kind: 'rule';
  readonly strength: 'strict' | 'default';
  readonly head: LiteralPhrase;
  overrides?: Word[];
  when?: Phrase;
}

export interface BlockerStatement extends Named, Sourced {
  readonly kind: 'blocker';
  readonly blocks: Call;
  when?: Phrase;
}

export interface ExemptionStatement extends Named, Sourced {
  readonly kind: 'exemption';
  readonly lifts: readonly Word[];
  when?: Phrase;
  upon?: Phrase;
}

export interface PenaltyStatement extends Named, Sourced {
  readonly kind: 'penalty';
  readonly description: Word;
  executes?: Word[];
}

export interface ReviewClause {
  readonly kind: Word;
  readonly by?: Word;
  readonly on?: Word;
}

export interface NormClauses {
  review?: ReviewClause;
  when?: Phrase;
  for?: TypedName[];
  upon?: Phrase;
  to?: Phrase;
  performed?: LiteralPhrase;
  within?: {
    readonly period: Phrase;
    readonly start?: Phrase;
    readonly event: Word;
    readonly policy?: Word;
    readonly calendar?: Word;
  };
  by?: Word;
  applies?: Word;
  every?: { readonly period: Phrase; readonly by?: Word };
  executes?: Word[];
  recipient?: Word;
  evidence?: Word[];
  /** Its own words, or the name of a `penalty` statement. */
  penalty?: { readonly description: Word; readonly cite?: CiteClause } | Word;
}

export interface NormStatement extends Named, Sourced, NormClauses {
  readonly kind: 'norm';
  readonly modality: Norm['modality'];
  /** Roles or derived predicates, any of which holds it. */
  readonly actors: readonly Word[];
  readonly subject?: Word;
  readonly holder?: Word;
  /** `must`, `must not`, `can`, `may` or `is immune from`. */
  readonly verb: Word;
  readonly action: Word;
}

export type ExpectClause = { readonly where: Location } & (
  | { readonly kind: 'truth'; readonly goal: Call; readonly status: Word; readonly missing?: readonly Word[] }
  | { readonly kind: 'values'; readonly goal: Call; readonly values: readonly Phrase[] }
  | { readonly kind: 'position' | 'standing'; readonly norm: Word; readonly status: Word }
  | { readonly kind: 'due' | 'start'; readonly norm: Word; readonly time: Word }
);

export interface TestStatement {
  readonly kind: 'test';
  readonly name: Word;
  readonly on: Word;
  readonly given: (LiteralPhrase & { readonly stipulated: boolean })[];
  readonly closed: Call[];
  readonly expectations: ExpectClause[];
}

export type Statement =
  | { readonly kind: 'import'; readonly pack: Word }
  | { readonly kind: 'effective'; readonly from: Word }
  | { readonly kind: 'review'; readonly review: ReviewClause }
  | { readonly kind: 'profile'; readonly list: Word; readonly values: readonly Word[] }
  | TypeStatement
  | PredicateStatement
  | ParameterStatement
  | RuleStatement
  | BlockerStatement
  | ExemptionStatement
  | PenaltyStatement
  | NormStatement
  | TestStatement;
