import type { IsoDate } from '../law/dates.js';
import type { Authority, Severity } from './verdict.js';

/** A pack's screening rules, as plain data. Patterns are as their author wrote them. */
export interface Screening extends Wording {
  /** The fixed one, if the pack gives one. */
  readonly rules_version: string | null;
  readonly regions: readonly Region[];
  readonly context: readonly ContextKey[];
  readonly authorities: Readonly<Record<string, Authority>>;
  readonly harmless: readonly SharedHarmless[];
  readonly rules: readonly PhraseRule[];
  readonly elements: readonly RequiredElement[];
}

/** What every pattern is read with. */
export interface Wording {
  readonly spellings: Readonly<Record<string, string>>;
  readonly abbreviations: readonly string[];
  readonly sets: Readonly<Record<string, readonly string[]>>;
}

export interface Region {
  readonly id: string;
  readonly name: string;
  /** The region whose law applies here too. */
  readonly within: string | null;
}

export interface ContextKey {
  readonly key: string;
  readonly type: 'string' | 'boolean';
  readonly values: readonly string[] | null;
  readonly description: string | null;
}

export type ContextValues = Readonly<Record<string, string | boolean>>;

export interface Harmless {
  /** Harmless where one overlaps the finding. */
  readonly unless: readonly string[];
  /** Harmless where one stands in the same sentence. */
  readonly unless_sentence: readonly string[];
  /** Words that `unless_sentence` does not reach across, such as `but`. */
  readonly up_to?: readonly string[] | undefined;
}

interface SharedHarmless extends Harmless {
  readonly name: string;
  readonly all_rules: boolean;
}

/** Where and when a rule is law. Both days count, and the rule's own window is already taken in. */
export interface Binding {
  readonly region: string;
  /** A key of `authorities`. */
  readonly authority: string;
  readonly from: IsoDate | null;
  readonly until: IsoDate | null;
}

export interface RuleBinding extends Binding {
  readonly severity: Severity;
}

interface Exemption {
  readonly when: ContextValues;
  readonly severity: Severity | 'none';
  readonly because: string;
  /** The bindings that it touches. `null` for all. */
  readonly regions: readonly string[] | null;
}

export interface Example {
  readonly text: string;
  readonly region: string | null;
  readonly context: ContextValues;
  readonly day: IsoDate | null;
  readonly severity: Severity | null;
  readonly line: number;
}

interface Declared extends Harmless {
  readonly id: string;
  readonly category: string;
  readonly replacement: string;
  /** Inside the pack's folder. */
  readonly file: string;
  readonly line: number;
}

export interface PhraseRule extends Declared {
  readonly explanation: string;
  readonly patterns: readonly string[];
  /** Names of shared harmless contexts. */
  readonly harmless: readonly string[];
  readonly binds: readonly RuleBinding[];
  readonly elsewhere: 'advisory' | null;
  /** The context that denies an exemption which the words claim. The rule is then `high`. */
  readonly high_when: ContextValues | null;
  readonly exemptions: readonly Exemption[];
  readonly flags: readonly Example[];
  readonly passes: readonly Example[];
}

export const ELEMENT_OUTCOMES = ['present', 'missing', 'manual', 'not_required'] as const;
export type ElementOutcome = (typeof ELEMENT_OUTCOMES)[number];

export interface RequiredElement extends Declared {
  readonly requirement: string;
  readonly binds: readonly Binding[];
  readonly when: ContextValues;
  /** If there are any, it is required only of a text that has one. */
  readonly triggers: readonly string[];
  readonly met_by: {
    /** One pattern of each group must match. */
    readonly all: readonly (readonly string[])[];
    readonly value_of: string | null;
    /** What a person must check. */
    readonly manual: string | null;
  };
  readonly examples: Readonly<Record<ElementOutcome, readonly Example[]>>;
}
