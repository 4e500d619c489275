import { isDivision } from '../../law/citations/citation.js';
import { codeTitleOf } from '../../law/citations/codes.js';
import type { IsoDate } from '../../law/dates.js';
import { LexpinError } from '../../law/errors.js';
import { findUnits, type Pinpoint, type Text } from './pinpoint.js';
import { designations } from './works.js';

/** Whether a pinpoint that names nothing may lie in a part of the act that is not held. A held provision is whole. */
export function liesOutside(text: Text, pinpoint: Pinpoint, day: IsoDate): boolean {
  if (!text.editions.some(({ portion }) => portion)) return isInAnotherPart(text, pinpoint);
  return findUnits(text, provisionOf(pinpoint), day).every(
    ({ standing }) => standing.unit.kind === 'division',
  );
}

export function outsidePortions(written: string, texts: readonly Text[]): LexpinError {
  const acts = designations(texts.map(({ held }) => held));
  const isCodified = texts.some(({ held }) => held.work.names.some((name) => codeTitleOf(name)));
  const byName = isCodified && !/u\.? ?s\.? ?c|c\.? ?f\.? ?r|^sec_/i.test(written);
  return new LexpinError('unit_not_held', `\`${written}\` is outside the part of ${acts} that is held.`, {
    hint: `It may well exist: only some portions of the act were added.${byName ? " Sections go by their numbers in the Code, not by the act's own: it may be held under another, which search_regulation finds by its words." : ''}`,
  });
}

/** `45 CFR` names a whole title, of which a work is one part: § 160.103 is in part 160. */
function isInAnotherPart({ held }: Text, pinpoint: Pinpoint): boolean {
  const own = held.work.names.map((name) => codeTitleOf(name)?.part).find(Boolean);
  const label = typeof pinpoint === 'string' ? pinpoint : pinpoint.steps[0]?.label;
  const cited = /^(?:sec_)?(\d+[a-z]?)\./.exec(label ?? '')?.[1];
  return Boolean(own && cited && own !== cited);
}

function provisionOf(pinpoint: Pinpoint): Pinpoint {
  if (typeof pinpoint === 'string') return pinpoint.split('__', 1).join('');
  const { steps } = pinpoint;
  if (steps[0]?.level === 'eid') return provisionOf(steps[0].label);
  return { steps: steps.slice(0, steps.findIndex(({ level }) => !isDivision(level)) + 1 || undefined) };
}
