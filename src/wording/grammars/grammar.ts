import type { Norm } from '../../rules/program/norm.js';
import type { Period } from '../../rules/values/period.js';

/** Words that mark a norm. `null` marks a look-alike, such as "shall mean". The pattern has no capturing group. */
export type Marker = readonly [pattern: string, modality: Norm['modality'] | null, lead?: string];

/** How one language words its norms. Every repetition over the text is bounded. */
export interface Grammar {
  /** Of two that match at one place, the earlier wins. `lead` opens the action in place of the marker's words. */
  readonly markers: readonly Marker[];
  /** Those that bind only in a policy. */
  readonly policyMarkers?: readonly Marker[];
  /** Ends the words before a marker that stands in a subordinate clause. */
  readonly subordinate: RegExp;
  /** Ends the words before a marker that shares the subject of the one before it. */
  readonly coordinate: RegExp;
  /** Ends the words before a later marker that has a subject of its own, which is its first group. */
  readonly newClause?: RegExp;
  /** Opens a stretch between commas that is not the subject. */
  readonly adverbial: RegExp;
  /** Opens a subject that is a piece of legislation, of which a sentence states the effect. */
  readonly instrument: RegExp;
  /** Opens a subject that makes a prohibition of any modality. */
  readonly nobody: RegExp;
  readonly pronoun?: RegExp;
  /** These three read from the marker on. This one matches where the subject is not who acts. */
  readonly passive: RegExp;
  /** Up to where a passive names its actor: "shall be kept by". */
  readonly agent?: RegExp;
  /** Up to a subject that follows its verb. */
  readonly inversion?: RegExp;
  /** Where case tells the subject from other nouns: finds it anywhere in a stretch. */
  readonly nominative?: RegExp;
  /** Joins two actors. */
  readonly conjunction: RegExp;
  /** After these words a unit quotes what it puts into another act. */
  readonly amending?: RegExp;
  readonly definitions: RegExp;
  /** The person or body that a phrase opens with, and how many characters name it. */
  actorAt(phrase: string): { readonly name: string; readonly length: number } | undefined;
  readonly time: TimeWords;
}

/** Patterns without capturing groups. */
export interface TimeWords {
  readonly numbers: readonly (readonly [pattern: string, value: number])[];
  readonly units: Readonly<Record<Period['unit'], string>>;
  /** Before the period of a deadline, and between that period and its event. */
  readonly within: string;
  readonly after: string;
  /** After a period that runs backwards. */
  readonly before: string;
  readonly every: string;
  readonly yearly: string;
  readonly monthly: string;
}

/** `actorAt` for a pattern whose first group is the name. */
export function actorBy(pattern: RegExp): Grammar['actorAt'] {
  return (phrase) => {
    const [whole, name] = pattern.exec(phrase) ?? [];
    return whole && name ? { name, length: whole.length } : undefined;
  };
}
