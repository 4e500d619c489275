import { nearest } from '../../law/nearest.js';
import type { Figure } from '../../rules/check/compilation.js';
import { type Advice, Findings, type Location } from '../../rules/diagnostics.js';
import { type Anchor, anchorKey, type Span } from '../../rules/program/anchors.js';
import type { Cite, Window } from '../../rules/program/program.js';
import { writeValue } from '../../rules/values/spelling.js';
import type { Provision } from '../compile/provisions.js';
import { describeEdition } from '../sources/edition-source.js';
import { type CitedActs, type GoverningEdition, overlap } from './cited-acts.js';
import { statesFigure } from './figures.js';
import { findQuote, type Misquote } from './quote.js';

/** A statement's use of a cite: on which days it rests on the unit, and what it takes from it. */
export interface Citing extends Window {
  readonly cite: Cite;
  readonly figures: readonly (Figure & Partial<Window>)[];
  readonly where: Location;
}

interface Fault extends Advice {
  readonly message: string;
}

interface Landing {
  readonly edition: GoverningEdition;
  readonly unit: Provision;
  readonly quoted: Span['quoted'];
}

/** Resolves each cite in every edition that governs a day of its window, or reports all that do not hold. */
export function resolveAnchors(citings: readonly Citing[], acts: CitedActs): Record<string, Anchor> {
  const findings = new Findings();
  const landed = new Map<string, Map<GoverningEdition, Landing>>();
  for (const citing of citings) {
    const report = ({ message, ...advice }: Fault): void => findings.add(citing.where, message, advice);
    const key = anchorKey(citing.cite);
    const editions = acts.editionsOf(citing.cite);
    if (editions.length === 0) report(noAct(citing.cite, acts));
    for (const edition of editions.filter((each) => overlap(each, citing))) {
      const landing = land(citing, edition, editions);
      if ('message' in landing) report(landing);
      else landed.set(key, (landed.get(key) ?? new Map<GoverningEdition, Landing>()).set(edition, landing));
    }
  }
  findings.throwIfAny();
  return Object.fromEntries([...landed].map(([key, landings]) => [key, anchorOf([...landings.values()])]));
}

function anchorOf(landings: readonly Landing[]): Anchor {
  const dated = landings.toSorted((a, b) => ((a.edition.since ?? '') < (b.edition.since ?? '') ? -1 : 1));
  const newest = dated.at(-1);
  return {
    work_iri: newest?.edition.work.iri ?? '',
    citation: newest?.unit.citation ?? '',
    spans: dated.map(({ edition: { since, consolidated, edition }, quoted }) => {
      return {
        since,
        ...(consolidated && { consolidated }),
        url: edition.url ?? edition.source ?? null,
        quoted,
      };
    }),
  };
}

function land(citing: Citing, edition: GoverningEdition, all: readonly GoverningEdition[]): Landing | Fault {
  const { eid, quote } = citing.cite;
  const where = describeEdition(edition.work, edition.edition);
  const unit = edition.units.get(eid);
  if (!unit) return noUnit(eid, edition, all);
  if (unit.status === 'repealed')
    return { message: `\`${eid}\` is repealed in ${where}.`, help: 'End the statement with `until DATE`.' };
  const passage = edition.passageOf(unit);
  if (passage === null) return { edition, unit, quoted: null };
  const quoted = findQuote(passage, quote);
  if ('times' in quoted) return misquoted(quoted, `\`${eid}\` in ${where}`);
  const unstated = citing.figures.find(
    ({ from = null, until = null, ...figure }) =>
      overlap(edition, citing, { from, until }) &&
      !statesFigure(quoted.text, figure, edition.edition.language),
  );
  if (!unstated) return { edition, unit, quoted };
  const figure = [writeValue(unstated.value, unstated.type), unstated.unit ?? []].flat().join(' ');
  return {
    message: `${quote ? 'The quoted part of ' : ''}\`${eid}\` in ${where} does not state \`${figure}\`.`,
    help: 'A figure must be in the words that it cites. Where it changed, date each value with `from` and `until`.',
  };
}

function noAct({ act, eid }: Cite, { recipe }: CitedActs): Fault {
  const candidates = recipe.works.map(({ designation }) => designation);
  if (recipe.works.length === 0) {
    return {
      message: `\`${eid}\` is cited, but the pack has no act.`,
      help: 'List one under `works` in pack.yaml. An edition with `cited_only: true` needs no text.',
    };
  }
  return act === undefined
    ? {
        message: `\`${eid}\` does not say of which act it is.`,
        help: `Write \`${eid} of "NAME"\`.`,
        didYouMean: candidates,
      }
    : { message: `\`${act}\` does not name one act of the pack.`, didYouMean: nearest(act, candidates) };
}

function noUnit(eid: string, edition: GoverningEdition, all: readonly GoverningEdition[]): Fault {
  const message = `\`${eid}\` is no unit of ${describeEdition(edition.work, edition.edition)}.`;
  if (edition.edition.cited_only)
    return { message, help: 'Write an eId such as `art_82__para_3__point_1` or `sec_187__subsec_1`.' };
  const holders = all.filter(({ units }) => units.has(eid)).map(({ since }) => since);
  return holders.length === 0
    ? { message, didYouMean: nearest(eid, edition.units.keys()) }
    : {
        message,
        help: `It is in the text of ${holders.join(', ')}. Date the statement with \`from\` or \`until\`.`,
      };
}

function misquoted({ words, times, isClosing, candidates }: Misquote, unit: string): Fault {
  const place = `${unit}${isClosing ? ', after the opening words' : ''}`;
  return times === 0
    ? { message: `The words \`${words}\` are not in ${place}.`, didYouMean: candidates }
    : { message: `The words \`${words}\` occur ${times} times in ${place}.`, help: 'Quote more words.' };
}
