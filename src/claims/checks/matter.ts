import type { GivenFigure } from '../law/reading.js';
import { likeness } from '../particulars/likeness.js';
import type { SetFigure } from '../particulars/setting.js';
import { matterPhrases, matterTerms, sharedOpening } from '../particulars/terms.js';

/** A figure of a draft, with what it is said to be for. */
export interface Claimed extends SetFigure {
  readonly terms: readonly string[];
  readonly phrases: readonly string[];
  readonly sentence: string;
}

/** About one word that only this figure's own clause has. */
export const CLEAR_LEAD = 0.9;
const HEDGE =
  /\b(?:some|certain|sometimes|as (?:little|few|short|low)|shorte\w+|between|depending|rang\w+|either)\b/i;

export function claimedOf(figure: SetFigure, leadIn: string, sentence: string): Claimed {
  const matter = figure.clause.replace(figure.since, ' ');
  const terms = matterTerms(`${leadIn} ${figure.clause}`);
  return {
    ...figure,
    sentence,
    terms,
    phrases: [...new Set([...matterTerms(leadIn), ...matterPhrases(matter)])],
  };
}

/** How well the draft's words fit those that the law gives a figure for. */
export function fitOf(claimed: Claimed, { ties, figure }: GivenFigure): number {
  const since = new Set(matterTerms(figure.since));
  const started = [...new Set(matterTerms(claimed.since))].filter((term) => !claimed.phrases.includes(term));
  const alike = claimed.neighbours.map((terms, side) => sharedOpening(terms, figure.neighbours[side] ?? []));
  return (
    // One word alike is chance, and a run of them is the law's own phrase.
    alike.reduce((sum, run) => sum + Math.max(0, run - 1), 0) +
    (claimed.isExtra && figure.isExtra ? 2 : 0) +
    claimed.phrases.reduce((sum, phrase) => sum + (ties.get(phrase) ?? 0), 0) +
    started.reduce((sum, term) => sum + (since.has(term) ? 1 : Math.min(ties.get(term) ?? 0, 0.6)), 0)
  );
}

export function bestFirst(claimed: Claimed, given: readonly GivenFigure[]): GivenFigure[] {
  const fits = given.map((each) => ({ each, fit: fitOf(claimed, each) }));
  return fits.toSorted((a, b) => b.fit - a.fit).map(({ each }) => each);
}

/** The one figure that is given for the draft's matter, if the words decide it. */
export function figureFor(
  claimed: Claimed,
  given: readonly GivenFigure[],
  shareKnown: number,
): GivenFigure | undefined {
  const ranked = bestFirst(claimed, given);
  const general = ranked.find(({ isException }) => !isException);
  // An exception is out of the question when the draft has none of its words, and no word that might be a paraphrase.
  const isPlain =
    general &&
    !HEDGE.test(claimed.sentence) &&
    shareKnown >= (likeness(claimed, general.figure) === 'same' ? 0.75 : 1);
  const [best, ...others] = ranked.filter(
    (each) =>
      !isPlain ||
      !each.isException ||
      (claimed.isExtra && each.figure.isExtra) ||
      hasOwnWord(claimed, each, general),
  );
  const rival = best && others.find(({ figure }) => likeness(figure, best.figure) !== 'same');
  if (!best || !rival) return best;
  if (
    best.isException &&
    !rival.isException &&
    best.figure.isExtra === claimed.isExtra &&
    hasOwnWord(claimed, best, rival) &&
    !hasOwnWord(claimed, rival, best)
  )
    return best;
  return fitOf(claimed, best) - fitOf(claimed, rival) >= CLEAR_LEAD ? best : undefined;
}

/** Whether the draft has a word of one figure's clause that is nowhere near the other. */
export function hasOwnWord({ terms }: Claimed, own: GivenFigure, other: GivenFigure): boolean {
  return terms.some((term) => (own.ties.get(term) ?? 0) >= 1 && !other.ties.has(term));
}
