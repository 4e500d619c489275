import { withCaveats } from '../caveat.js';
import { failed, type Outcome, unchecked } from '../check.js';
import { type GivenFigure, isSaidBy } from '../law/reading.js';
import { articleOf, beside, citationOf, contains, type Provision, textOf } from '../law/sources.js';
import { likeness } from '../particulars/likeness.js';
import { isDenied, isNegated, whyOwnFact } from '../particulars/stance.js';
import { shareKnown } from '../particulars/terms.js';
import type { Scope } from '../scope.js';
import type { Law } from '../statement.js';
import { compare, gives } from './comparison.js';
import { bestFirst, type Claimed, fitOf } from './matter.js';

/** How many of the draft's words a provision that it does not cite must have next to its figure. */
const FOUND = 0.6;
const SURELY_FOUND = 0.75;

export function checkFigure(claimed: Claimed, scope: Scope, law: Law): Outcome {
  const [cited] = scope.provisions;
  const outcome = cited ? underCitation(claimed, cited, scope, law) : uncited(claimed, scope, law);
  return withCaveats(outcome, [whyOwnFact(claimed)]);
}

function underCitation(claimed: Claimed, cited: Provision, scope: Scope, law: Law): Outcome {
  const own =
    against(claimed, scope.provisions, law) ?? modelled(claimed, scope, law) ?? penalty(claimed, scope, law);
  if (own && own.result !== 'unchecked') return own;
  const other = elsewhere(claimed, cited, scope, law);
  return own && other.result !== 'failed' ? own : other;
}

function modelled(claimed: Claimed, { provisions }: Scope, law: Law): Outcome | undefined {
  const given = provisions.flatMap((provision) =>
    law
      .read(provision)
      .modelledFigures.filter(
        (each) => each.figure.kind === claimed.kind && contains(provision, each.provision),
      ),
  );
  return given.length > 0 ? compare(claimed, given, [], law) : undefined;
}

function inArticles({ kind }: Claimed, provisions: readonly Provision[], law: Law): GivenFigure[] {
  const readings = new Set(provisions.map((provision) => law.read(provision)));
  return [...readings].flatMap(({ figures }) => figures.filter(({ figure }) => figure.kind === kind));
}

/** `undefined` if they give no figure of its kind. */
function against(
  claimed: Claimed,
  provisions: readonly Provision[],
  law: Law,
  withRivals = true,
): Outcome | undefined {
  const all = inArticles(claimed, provisions, law);
  const given = all.filter((each) => provisions.some((provision) => isSaidBy(provision, each)));
  return given.length > 0
    ? compare(claimed, given, withRivals ? all.filter((each) => !given.includes(each)) : [], law)
    : undefined;
}

/** The fine for breaking a provision is set in another, which the pack's norms name. */
function penalty(claimed: Claimed, { provisions }: Scope, law: Law): Outcome | undefined {
  if (!/amount|percentage/.test(claimed.kind)) return undefined;
  const fines = provisions.flatMap((provision) =>
    law.read(provision).modelled.flatMap((each) => {
      const cite = isSaidBy(provision, each) ? each.norm?.penalty?.cite : undefined;
      const unit = cite && textOf(provision).unit(cite.eid);
      return unit ? beside(provision, unit) : [];
    }),
  );
  const outcome = against(claimed, fines, law, false);
  return outcome && { ...outcome, basis: 'found' };
}

function found(claimed: Claimed, { works }: Scope, least: number, law: Law): GivenFigure[] {
  const hits = law.search(works, claimed.clause).filter(({ standing }) => standing.unit.kind !== 'recital');
  return inArticles(claimed, hits, law).filter(({ ties }) => shareKnown(claimed.terms, ties) >= least);
}

/** The cited provision does not settle it. Another may give it for this one, or be the one that was meant. */
function elsewhere(claimed: Claimed, cited: Provision, scope: Scope, law: Law): Outcome {
  const silent = `${citationOf(cited)} gives no ${claimed.kind} for this matter`;
  if (!scope.provisions.every((provision) => law.read(provision).hasText))
    return unchecked(
      `No English text of ${citationOf(cited)} is at hand, and no figure that the pack models there was matched. Read it with get_unit.`,
      cited,
    );
  const siblings = inArticles(claimed, scope.provisions, law).filter(
    ({ ties }) => shareKnown(claimed.terms, ties) >= FOUND,
  );
  const others = [...siblings, ...(claimed.terms.length > 1 ? found(claimed, scope, FOUND, law) : [])];
  const article = articleOf(cited);
  const governing = others.filter(
    ({ provision, sentence }) => !contains(article, provision) && refersTo(provision, article, sentence),
  );
  const [right] = bestFirst(claimed, others).filter(({ figure }) => likeness(claimed, figure) === 'same');
  if (governing.length > 0 && (!right || governing.includes(right))) {
    const outcome = against(
      claimed,
      governing.map(({ provision }) => provision),
      law,
    );
    const isForAll = scope.provisions.every((each) =>
      governing.some(({ provision }) => refersTo(provision, articleOf(each))),
    );
    if (outcome && !isForAll)
      return unchecked(
        `${silent}. The provision that does governs only some of those cited.`,
        outcome.provision,
      );
    if (outcome) return { ...outcome, basis: 'found' };
  }
  if (!right)
    return unchecked(`${silent}. It may come from a provision or an instrument that is not cited.`, cited);
  if (isDenied(claimed) || (isNegated(claimed.lead) && !isNegated(right.figure.lead)))
    return unchecked(`${silent}, and the sentence denies something of its figure.`, cited);
  const isSure =
    (siblings.includes(right) || shareKnown(claimed.terms, right.ties) >= SURELY_FOUND) &&
    claimed.kind !== 'number';
  const fit = fitOf(claimed, right);
  const isCitedToo = inArticles(claimed, scope.provisions, law).some(
    (each) =>
      scope.provisions.some((provision) => isSaidBy(provision, each)) &&
      fitOf(claimed, each) > Math.min(fit / 2, fit - 2),
  );
  return isSure && !isCitedToo && !scope.provisions.some((provision) => refersTo(provision, right.provision))
    ? failed(
        `The figure is under the wrong pinpoint: ${silent}.`,
        `${gives(right)}.`,
        right.provision,
        right.sentence,
      )
    : unchecked(`${silent} itself. ${gives(right)}.`, right.provision);
}

function refersTo(provision: Provision, target: Provision, sentence?: string): boolean {
  const text = textOf(provision);
  return text.subtreeOf(provision.standing.unit).some(({ details }) =>
    details.references?.some(({ eid, written }) => {
      if (sentence?.includes(written.replaceAll(/\s+/g, ' ')) === false) return false;
      const unit = eid === null ? undefined : text.unit(eid);
      const referred = unit && unit.kind !== 'division' && beside(provision, unit);
      return referred && (contains(referred, target) || contains(target, referred));
    }),
  );
}

function uncited(claimed: Claimed, scope: Scope, law: Law): Outcome {
  const before = against(claimed, scope.earlier, law);
  if (before?.result === 'passed') return { ...before, basis: 'earlier' };
  const fewest = scope.isActNamed ? (/amount|percentage/.test(claimed.kind) ? 1 : 2) : 3;
  const given = claimed.terms.length < fewest ? [] : bestFirst(claimed, found(claimed, scope, FOUND, law));
  const [best] = given;
  if (!best)
    return before
      ? { ...unchecked(before.correction ?? before.reason, before.provision), basis: 'earlier' }
      : unchecked('No provision is cited for it, and a search found none that clearly fits.');
  const outcome = compare(claimed, given, [], law);
  if (outcome.result !== 'failed') return outcome;
  // Nothing says that this is the provision meant, so a contradiction needs more than a citation would.
  const isElsewhere = given.some(
    (each) =>
      likeness(claimed, each.figure) === 'same' &&
      !contains(articleOf(best.provision), each.provision) &&
      fitOf(claimed, each) > fitOf(claimed, best) - 2,
  );
  const isSure =
    shareKnown(claimed.terms, best.ties) >= (scope.isActNamed ? SURELY_FOUND : 1) &&
    claimed.kind !== 'number';
  return isSure && !isElsewhere
    ? outcome
    : unchecked(`${outcome.correction} It is not sure that this is the provision meant.`, outcome.provision);
}
