import { type Passage, sticky } from '../citations/passage.js';
import type { Referral } from './references.js';

export type Effect = 'disapplies' | 'derogates';

const CLAUSE = String.raw`(?:^|[.;:,] |\n|\bin (?:such|that|those|which) cases? )`;
const LAID_DOWN =
  '(?:(?:referred to|laid down|set out|provided for|established|specified) (?:in|by)|under|pursuant to|of|in|' +
  '(?:visée?s?|prévue?s?|énoncée?s?|établie?s?) (?:à|aux?|par)|du|de|des)';
const RULE =
  '(?:obligations?|requirements?|prohibitions?|provisions?|rights?|dut(?:y|ies)|procedures?|conditions?|rules|(?:[a-z]{1,20} ){0,3}measures|procédures?|mesures|interdictions?|exigences?|dispositions?|droits?)';
const THE = "(?:the |l'|les? |la )";
/** The reference is the subject of its clause, or says where the subject is laid down. */
const SUBJECT = new RegExp(`${CLAUSE}${THE}?$`, 'iu');
const RULE_IN = new RegExp(
  `${CLAUSE}(?:${THE}|(?:this|that) )${RULE}(?: [^.;:,]{1,100})? ${LAID_DOWN} ${THE}?$`,
  'iu',
);
const THING_IN = new RegExp(`${CLAUSE}${THE}[^.;:,]{1,100} ${LAID_DOWN} ${THE}?$`, 'iu');

const DEROGATION = new RegExp(
  '(?:(?:by way of|by|in) derogation (?:from|to)|notwithstanding|par dérogation (?:à|aux?)|nonobstant|abweichend von) ' +
    `${THE}?(?:(?:[^ .;:,]{1,30} ){1,5}${LAID_DOWN} ${THE}?)?$`,
  'iu',
);

const NOT_APPLY = sticky(
  String.raw`,? (?:(?:shall|do|does) not(?:, however,)? apply|(?:shall not be|is not|are not) applicable|` +
    String.raw`ne s'applique(?:nt)? (?:toutefois )?pas|(?:n'est|ne sont) pas applicables?|(?:gilt|gelten) nicht|(?:ist|sind) nicht anzuwenden|finde[nt] keine Anwendung)`,
);
// Someone who "shall not be required to" do a thing is excused from that thing, not from the unit that names him.
const NOT_REQUIRED = sticky(
  String.raw`,? (?:(?:shall not be|is not|are not) required(?! to)|(?:n'est|ne sont) pas (?:nécessaire|requis))`,
);

const LOOK_BACK = 200;

/** The units that a passage disapplies or derogates from. */
export function modifiedBy(
  passage: Passage,
  referrals: readonly Referral[],
): { target: string; effect: Effect }[] {
  return referrals.flatMap(({ start, end, targets }) => {
    const effect = effectOn(passage, start, end);
    return effect ? targets.flatMap(({ to }) => (to === null ? [] : [{ target: to, effect }])) : [];
  });
}

function effectOn(passage: Passage, start: number, end: number): Effect | null {
  const before = (start > LOOK_BACK ? '…' : '') + passage.text.slice(Math.max(0, start - LOOK_BACK), start);
  if (DEROGATION.test(before)) return 'derogates';
  if (passage.match(NOT_APPLY, end))
    return SUBJECT.test(before) || RULE_IN.test(before) ? 'disapplies' : null;
  return passage.match(NOT_REQUIRED, end) && THING_IN.test(before) ? 'disapplies' : null;
}
