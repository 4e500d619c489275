import { failed, type Outcome, passed, unchecked } from '../check.js';
import { partiesOf } from '../law/modelled.js';
import type { GivenFigure } from '../law/reading.js';
import { citationOf } from '../law/sources.js';
import { isSum, likeness } from '../particulars/likeness.js';
import { isDenied, isNegated, isOfOneCase } from '../particulars/stance.js';
import { matterTerms, shareKnown, singularsIn } from '../particulars/terms.js';
import type { Law } from '../statement.js';
import { bestFirst, type Claimed, CLEAR_LEAD, figureFor, fitOf, hasOwnWord } from './matter.js';

const ENOUGH_TO_PASS = 0.6;
const ENOUGH_TO_FAIL = 0.5;
/** In characters before a figure, as in "have not attained the age of". */
const NEAR_DENIAL = 30;
/** The date in "30 months after September 13, 1988" is not the day that the rule is about. */
const COUNTED_FROM = /§ +(?:after|from|following|before) $/;
const OTHER_MATTER =
  'but the sentence seems to be about another matter, or is worded too differently to tell.';

export function gives({ provision, figure, sentence }: GivenFigure): string {
  return `${citationOf(provision)} gives ${figure.written}${sentence === undefined ? ' as the pack models it' : ''}`;
}

/** Compares a figure with those that a provision gives. `rivals` are the others in its article. */
export function compare(
  claimed: Claimed,
  given: readonly GivenFigure[],
  rivals: readonly GivenFigure[],
  law: Law,
): Outcome {
  const readings = [...new Set(given.map(({ provision }) => law.read(provision)))];
  const share = shareKnown(claimed.terms, { has: (term) => readings.some(({ terms }) => terms.has(term)) });
  const chosen = figureFor(claimed, given, share) ?? highestCeiling(claimed, given);
  const ranked = bestFirst(claimed, given);
  const best = chosen ?? ranked[0];
  if (!best) return unchecked('The provision gives no such figure.');
  const { provision, sentence } = best;
  const open = (reason: string): Outcome => ({ ...unchecked(reason, provision), source_text: sentence });
  const all = [...new Set(ranked.map(gives))].slice(0, 4).join('; ');
  const agreements = (chosen ? [chosen] : given).map(({ figure }) => likeness(claimed, figure));
  const isRelated = claimed.terms.length === 0 || fitOf(claimed, best) > 0;

  if (!isRelated || share < ENOUGH_TO_FAIL) return open(`${all}, ${OTHER_MATTER}`);
  if (claimed.kind === 'date' && COUNTED_FROM.test(best.figure.lead) && !COUNTED_FROM.test(claimed.lead))
    return open(`${gives(best)}, but as the day from which a period is counted.`);
  if (!chosen && agreements.some((each) => each !== 'different'))
    return open(`The words do not decide which figure is meant: ${all}.`);
  if (agreements[0] === 'near')
    return open(`${gives(best)}. This is close to that, but is not the text and may be counted otherwise.`);
  const agrees = agreements[0] === 'same';
  if (isDenied(claimed))
    return agrees
      ? failed('The sentence denies the figure that the text gives.', `${gives(best)}.`, provision, sentence)
      : passed(`${chosen ? gives(best) : all}, and not this figure.`, provision, sentence);
  if (isNegated(claimed.lead) && !isNegated(best.figure.lead))
    return open(`${gives(best)}, and the sentence denies something of its figure.`);

  const [rival] = bestFirst(claimed, rivals).filter(({ figure }) => likeness(figure, best.figure) !== 'same');
  const lead = rival && hasOwnWord(claimed, rival, best) ? fitOf(claimed, rival) - fitOf(claimed, best) : 0;
  if (rival && lead >= CLEAR_LEAD) {
    const isTrue = likeness(claimed, rival.figure) === 'same';
    if (isTrue)
      return failed(
        `The figure is under the wrong pinpoint: ${gives(best)}, for another matter.`,
        `${gives(rival)}.`,
        rival.provision,
        rival.sentence,
      );
    if (agrees && (lead < 2 * CLEAR_LEAD || hasOwnWord(claimed, best, rival)))
      return open(`${gives(best)}, but the words fit another rule too: ${gives(rival)}.`);
    if (agrees)
      return failed(
        `${gives(best)} for another matter.`,
        `For this one, ${gives(rival)}.`,
        rival.provision,
        rival.sentence,
      );
  }
  if (agrees)
    return share < ENOUGH_TO_PASS ? open(`${gives(best)}, ${OTHER_MATTER}`) : confirmed(claimed, best);

  if (isOfOneCase(claimed, (name) => shareKnown(matterTerms(name), law.read(provision).terms) === 1))
    return open(`${all}. This may be the figure for one country or one firm.`);
  const excuse = excuseFor(claimed, best, given);
  if (excuse) return open(`${all}. ${excuse}`);
  const home = rivals.find(({ figure }) => likeness(claimed, figure) === 'same');
  return failed(
    'The text gives another figure for this matter.',
    `${chosen ? gives(best) : all}${home ? `; ${gives(home)}` : ''}.`,
    provision,
    sentence,
  );
}

/** "Fines of up to" with no more said is the highest tier. */
function highestCeiling(claimed: Claimed, given: readonly GivenFigure[]): GivenFigure | undefined {
  const [highest] = given.toSorted((a, b) => Number(b.figure.value) - Number(a.figure.value));
  const [best] = bestFirst(claimed, given);
  if (!highest || !best || !/amount|percentage/.test(claimed.kind)) return undefined;
  const isHighest =
    likeness(claimed, highest.figure) === 'same' && !given.some((each) => hasOwnWord(claimed, each, highest));
  return isHighest && fitOf(claimed, highest) >= fitOf(claimed, best) ? highest : undefined;
}

/** Why another figure than the text's may still be no mistake. */
function excuseFor(claimed: Claimed, best: GivenFigure, given: readonly GivenFigure[]): string | undefined {
  if (
    claimed.kind === 'period' &&
    given.some(({ isException }) => isException) &&
    /\b(?:total|altogether|in all|overall|to (?:a maximum of )?§|after §)/.test(claimed.clause) &&
    isSum(
      claimed,
      given.map(({ figure }) => figure),
    )
  )
    return 'This may be a term together with its extension.';
  if (
    claimed.kind === 'date' &&
    (fitOf(claimed, best) < 2 * CLEAR_LEAD || String(claimed.value).endsWith('??-??'))
  )
    return 'This may be the date of something else.';
  if (claimed.kind === 'percentage' && Number(claimed.value) + Number(best.figure.value) === 100)
    return 'This may be the rest of the whole.';
  if (
    claimed.unit === 'USD' &&
    best.words.has('civil') &&
    best.words.has('penalty') &&
    Number(claimed.value) > Number(best.figure.value) &&
    given.every(({ figure }) => likeness(claimed, figure) !== 'same')
  )
    return 'US civil penalties are raised for inflation by regulation, and this may be the raised amount.';
  const countsAlike =
    matterTerms(claimed.unit)[0] === matterTerms(best.figure.unit)[0] && claimed.unit !== '';
  if (claimed.kind === 'number' && !countsAlike && (claimed.bound === null || best.figure.bound === null))
    return 'This may count something else.';
  const isAge = /over|under/.test(claimed.bound ?? '') && /\b(?:aged?|old)\b/.test(claimed.clause);
  if (
    (claimed.kind === 'number' || isAge) &&
    Math.abs(Number(claimed.value) - Number(best.figure.value)) === 1 &&
    claimed.bound !== best.figure.bound
  )
    return 'This may be the same threshold from its other side.';
  return best.sentence === undefined && fitOf(claimed, best) < CLEAR_LEAD
    ? 'The text, which is not at hand, may give others.'
    : undefined;
}

/** The figure is the text's. So must be its bound, the event that starts it, and whom it is for. */
function confirmed(claimed: Claimed, given: GivenFigure): Outcome {
  const { provision, sentence, figure, words, actors, ties } = given;
  const open = (doubt: string): Outcome => ({
    ...unchecked(`${gives(given)}, but ${doubt}.`, provision),
    source_text: sentence,
  });
  const side = (bound: Claimed['bound']): number => (bound === null ? 0 : /most|under/.test(bound) ? -1 : 1);
  if (side(claimed.bound) * side(figure.bound) < 0) {
    const isTurned =
      claimed.kind !== 'number' &&
      /most|least/.test(claimed.bound ?? '') &&
      /most|least/.test(figure.bound ?? '');
    return isTurned
      ? failed(
          'The bound is turned round.',
          `${gives(given)} as a ${figure.bound === 'most' ? 'maximum' : 'minimum'}.`,
          provision,
          sentence,
        )
      : open('states the threshold from its other side');
  }
  if (claimed.kind === 'number' && claimed.bound && figure.bound && claimed.isExcluded !== figure.isExcluded)
    return open(`${figure.isExcluded ? 'leaves out' : 'takes in'} that number itself`);
  if (
    !claimed.bound &&
    !figure.bound &&
    isNegated(figure.lead.slice(-NEAR_DENIAL)) &&
    !isNegated(claimed.lead)
  )
    return open('denies something of it that the sentence does not');
  const base = /^[^,;]*?\b(annual|monthly|daily)\b/.exec(claimed.clause.slice(claimed.lead.length))?.[1];
  if (claimed.kind === 'percentage' && base && sentence?.includes(base) === false)
    return open(`not as a share of any ${base} sum`);
  const [since, stated] = [matterTerms(claimed.since), matterTerms(figure.since)];
  const isOtherStart =
    !since.some((term) => term === stated[0] || (stated.includes(term) && since.length > 1)) ||
    since.some((term) => !stated.includes(term) && !ties.has(term)) ||
    (/\b(?:occur|happen)/.test(claimed.since) && !/\boccur/.test(figure.since));
  if (since.length > 0 && stated.length > 0 && isOtherStart)
    return open('seems to count it from another event');
  const stranger = singularsIn(claimed.clause).find(
    (word) => partiesOf(provision).has(word) && !words.has(word),
  );
  if (stranger) return open(`does not speak there of the ${stranger}`);
  const holder =
    singularsIn(/(\w+) (?:has|have|gets?) (?:only |up to )?$/.exec(claimed.lead.slice(-60))?.[1] ?? '')[0] ??
    '';
  if (partiesOf(provision).has(holder) && actors.size > 0 && !actors.has(holder))
    return open(`not for the ${holder}`);
  return passed(`${gives(given)} for this matter.`, provision, sentence);
}
