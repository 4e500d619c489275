import type { IsoDate } from '../../law/dates.js';
import type { Expression, Literal } from './clause.js';
import type { Cite, Labels, Variable, Window } from './program.js';
import type { Review } from './review.js';

export const MODALITIES = ['duty', 'prohibition', 'power', 'liberty', 'immunity'] as const;

/** The words between a norm's holder and its action, in the language and in answers. */
export const VERBS: Readonly<Record<(typeof MODALITIES)[number], string>> = {
  duty: 'must',
  prohibition: 'must not',
  power: 'can',
  liberty: 'may',
  immunity: 'is immune from',
};

/**
 * A norm `N` lowers to complete predicates, whose rules have no window and carry the norm's or exemption's cite.
 * `S` is its subject if it has one, and `V` is all its `variables`, the subject first.
 *
 *     N.reaches(S)      the profile has the holder's role, and `when` holds
 *     N.exempt(S)       an exemption that reads no `for` variable lifts it (one rule each, with that window)
 *     N(S)              N.reaches(S) and not N.exempt(S)
 *     N.arises(V)       `when` and `upon` hold, and so does the role unless a variable names the holder
 *     N.lifted(V)       N.arises(V), and an exemption with `upon` or a `for` variable lifts it (one rule each)
 *     N.starts(V, t)    N.arises(V), and its deadline runs from t (only with `within … of …`)
 */
export interface Norm extends Window {
  readonly name: string;
  readonly modality: (typeof MODALITIES)[number];
  readonly cite: Cite;
  readonly labels: Labels;
  /** Roles of the profile vocabulary, or derived predicates of the pack, joined by ` or `. */
  readonly actor: string;
  readonly action: string;
  readonly variables: readonly Variable[];
  readonly hasSubject: boolean;
  /** The position in `variables` of the party that holds it. Without one, the profile's organisation does. */
  readonly holder: number | null;
  /** A position in `variables`, or a description. */
  readonly counterparty: number | string | null;
  /** Says that the action was done. Its slots are positions in `variables`. */
  readonly performed: Literal | null;
  readonly deadline: {
    /** A period: a value or a parameter. `null` where the text gives only `words`, such as "without delay". */
    readonly period: Expression | null;
    readonly words?: string;
    /** The `event` that starts it, if one does. */
    readonly event?: string;
    /** The event that starts it, in words. */
    readonly after: string;
    readonly policy: string | null;
    readonly calendar: string | null;
  } | null;
  /** A fixed day by which it is to be performed. */
  readonly dueBy?: IsoDate;
  /** The derived predicate that gives its date of application, in place of `application`. */
  readonly datedBy?: string;
  readonly recurrence: { readonly period: Expression; readonly by: string | null } | null;
  readonly recipient: string | null;
  readonly evidence: readonly string[];
  readonly penalty: {
    readonly description: string;
    readonly cite: Cite;
    readonly executes?: readonly string[];
  } | null;
  /** The parameters whose values the norm's own words state. */
  readonly executes: readonly string[];
  /** Each with the name of the rule that it became. */
  readonly exemptions: readonly {
    readonly name: string;
    readonly rule: string;
    readonly perEvent: boolean;
  }[];
  readonly review?: Review;
  /** Set when the pack holds no text from before `from`, so that the norm may well have bound earlier. */
  readonly startUnknown?: true;
  /** From the pack's dates of application: as the law stands from `since`, its unit applies from `on`. */
  readonly application: readonly { readonly since: IsoDate | null; readonly on: IsoDate }[];
}
