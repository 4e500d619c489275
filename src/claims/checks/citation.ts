import { type Check, failed, type Outcome, passed, unchecked } from '../check.js';
import { citationOf, type Provision } from '../law/sources.js';
import { whyNotAsserted } from '../particulars/stance.js';
import type { Cited, Statement } from '../statement.js';

const ABSENT = /\b(?:no|not an?) ¤|¤ *(?:does not|doesn['’]t) exist/i;
const REPEALED =
  /¤(?: *|, which )(?:(?:was|has been|is|is now|have been|were) (?:repealed|deleted)|no longer (?:applies|exists)|is no longer)|\b(?:repealed|deleted) ¤/i;
const PAST =
  /\b(?:was|were|had|did|until|former|old|before|repeal\w*|delet\w*|replac\w*|required|obliged|provided|gave|applied|said|stated)\b/i;
const PRESENT = /\b(?:must|shall|requires|obliges|(?:is|are) (?:required|obliged)|still|today|currently)\b/i;
const FUTURE = /\b(?:will|would|not yet|once|upcoming|from \w*\d)/i;
const NOT_YET =
  /\b(?:(?:does|do|is|are)(?: not|n['’]t) (?:yet (?:apply|applicable)|(?:apply|applicable) yet))\b/i;
const NOW = /\b(?:already|currently|now|today|at present)\b/i;
const APPLIES =
  /§ *(?:(?:already|currently|now|still) )?(?:applies|is (?:(?:already|currently|now|still) )?(?:applicable|in force))(?: (?:already|now|today))?\W*$/i;

/** That a cited unit exists and is law on the day, and what the sentence says of that. */
export function checkCitation(cited: Cited, statement: Statement): Check {
  const { lookup, start, end } = cited;
  const { words, text } = statement;
  // This citation is marked apart from the others, which are blanked as §.
  const round = `${words.slice(Math.max(0, start - 20), start)}¤${words.slice(end, end + 60)}`;
  const place = { start, end, basis: cited.isActImplied ? 'earlier' : 'cited' } as const;
  if ('unknown' in lookup) return { kind: 'citation', start, end, ...unchecked(lookup.unknown) };
  if ('found' in lookup) {
    const application = standingSaid(lookup.found, round, statement);
    return {
      ...place,
      kind: application ? 'application' : 'citation',
      ...(application ?? standing(lookup.found, statement)),
    };
  }
  if (ABSENT.test(round))
    return { ...place, kind: 'application', act: lookup.act, ...passed('No held edition has this unit.') };
  const nearest = lookup.absent.length > 0 ? ` Nearest: ${lookup.absent.join('; ')}.` : '';
  const excuse = whyNotAsserted(text);
  const outcome = excuse
    ? unchecked(`No held edition has this unit. ${excuse.reason}`)
    : failed('No held edition of the act has this unit.', `There is no such provision.${nearest}`);
  return { ...place, kind: 'citation', act: lookup.act, ...outcome };
}

/** Where the sentence itself says that the unit applies, does not yet, or is repealed. */
function standingSaid(
  provision: Provision,
  round: string,
  { words, text, cited }: Statement,
): Outcome | undefined {
  const { status } = provision.standing;
  if (text.endsWith('?')) return undefined;
  const compared = (holds: boolean): Outcome =>
    holds
      ? passed(statusInWords(provision), provision)
      : failed('The provision stands otherwise on the day.', statusInWords(provision), provision);
  if (REPEALED.test(round)) return compared(status === 'repealed');
  // A unit may apply to some already and to others later.
  if (
    cited.length > 1 ||
    ((provision.standing.unit.details.application?.length ?? 0) > 1 && status === 'in_force')
  )
    return undefined;
  if (NOT_YET.test(words)) return / to /.test(words) ? undefined : compared(status.startsWith('not_yet'));
  if (APPLIES.test(words))
    return compared(status === 'in_force' || (status === 'not_yet_applicable' && /in force/.test(words)));
  const bindsNow = NOW.test(words) && !FUTURE.test(text) && !/\bnot?\b|\d{4}/.test(words);
  return bindsNow && status === 'not_yet_applicable' ? compared(false) : undefined;
}

function standing(provision: Provision, { words, text }: Statement): Outcome {
  const { status } = provision.standing;
  const says = statusInWords(provision);
  if (status === 'in_force' || status === 'not_yet_applicable') return passed(says, provision);
  const isOfThen = status === 'repealed' ? PAST.test(words) && !PRESENT.test(words) : FUTURE.test(text);
  if (isOfThen || whyNotAsserted(text))
    return unchecked(`${says} To check what it said or will say, give such a day as as_of.`, provision);
  return failed('It is cited as law on a day on which it is not.', says, provision);
}

export function statusInWords(provision: Provision): string {
  const { status, version, unit } = provision.standing;
  const name = citationOf(provision);
  if (status === 'in_force') return `${name} exists and applies.`;
  if (status === 'not_yet_applicable')
    return `${name} exists, but applies only from ${unit.details.application?.[0]?.from}.`;
  if (status === 'not_yet_in_force')
    return `${name} is not yet in force${version?.from ? `: it is from ${version.from}` : ''}.`;
  const by = unit.details.removed_by?.name;
  return `${name} is repealed${version?.to ? ` since ${version.to}` : ''}${by ? `, by ${by}` : ''}.`;
}
