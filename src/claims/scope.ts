import type { Span } from '../law/citations/citation.js';
import { isForeign, type Place, placesIn } from '../law/places.js';
import type { HeldWork } from '../release/library/library.js';
import { type Caveat, withCaveats } from './caveat.js';
import { type Outcome, unchecked } from './check.js';
import { isInForce, type Provision } from './law/sources.js';
import { apartFrom, overlaps } from './spans.js';
import { continues, type Law, provisionsOf, type Statement } from './statement.js';

/** The law that one particular of a sentence is said of. */
export interface Scope {
  /** Those cited for it. Without any, one is searched for in `works`. */
  readonly provisions: readonly Provision[];
  readonly works: readonly HeldWork[];
  readonly isActNamed: boolean;
  /** Those that the sentence before cited or this one refers to, which it may or may not be about. */
  readonly earlier: readonly Provision[];
  /** Why it may be said of law that is not at hand. */
  readonly doubts: readonly Caveat[];
  /** Those that the sentence names, where it leaves its law to be inferred. */
  readonly places: readonly Place[];
  /** Where it cites nothing, the acts whose part that is not held it may be about. */
  readonly partlyCited: ReadonlySet<HeldWork>;
}

const PARTING = /[;|]|, | (?:and|but|while|whereas|versus|than) /g;
const UNHELD: Caveat = {
  reason: 'The draft cites a part of the act that is not held, and this may be said of that part.',
  cue: '',
};

/** With `isOneOfMany`, the citation in a particular's own part of the sentence outranks the others. */
export function scopeOf(statement: Statement, span: Span, isOneOfMany: boolean, law: Law): Scope {
  const { before, words, text } = statement;
  const isSource = apartFrom(statement.references);
  const [allCited, allActs] = [statement.cited.filter(isSource), statement.acts.filter(isSource)];
  const partings = [...words.matchAll(PARTING)].map(({ index }) => index);
  const part = {
    start: partings.findLast((at) => at < span.start) ?? 0,
    end: partings.find((at) => at >= span.end) ?? words.length,
  };
  const isInPart = (each: Span): boolean => overlaps(each, part);
  const names = allActs.filter(({ isGeneric }) => !isGeneric);
  const severalActs = new Set(names.map(({ keys }) => keys.join())).size > 1;
  const narrows = (isOneOfMany && allCited.some(isInPart)) || (severalActs && names.some(isInPart));
  const cited = allCited.filter((each) => !narrows || isInPart(each));
  const acts = allActs.filter((each) => !narrows || isInPart(each));
  const found = provisionsOf(cited).filter(isInForce);
  const named = law.works.filter(
    (held) => acts.some(({ keys }) => keys.includes(held.key)) || found.some((each) => each.held === held),
  );
  const works =
    cited.length > 0 || acts.some(({ isGeneric }) => !isGeneric) ? named : (before.works ?? law.unnamed);
  const earlier = cited.length > 0 ? [] : before.provisions.filter(({ held }) => works.includes(held));
  const referred = cited.length > 0 ? [] : provisionsOf(statement.cited).filter(isInForce);
  const missing = cited.filter(({ lookup }) => !('found' in lookup && isInForce(lookup.found)));
  const others = acts.filter(
    ({ keys }) =>
      !(found.length > 0 ? found.map(({ held }) => held) : named).some(({ key }) => keys.includes(key)),
  );
  const doubts = (spans: readonly Span[], reason: string): Caveat[] =>
    spans.map(({ start, end }) => ({ reason, cue: text.slice(start, end) }));
  const provisions = cited.length === 0 && continues(statement) ? earlier : found;
  return {
    provisions,
    works,
    isActNamed: names.length > 0 || before.works !== null || law.unnamed.length === 1,
    earlier: [...earlier, ...referred],
    places: cited.length + names.length === 0 ? placesIn(words) : [],
    partlyCited: provisions.length + cited.length === 0 ? law.partlyCited : new Set(),
    doubts: [
      ...doubts(missing, 'A provision that is cited for it is not at hand, or not in force.'),
      ...doubts(
        works.length > 0 ? others : [{ start: 0, end: 0 }],
        'It may be said of another law than those at hand.',
      ),
    ],
  };
}

/** Says how the provision was arrived at, and withholds the outcome where there is doubt about the law that is meant. */
export function judged(scope: Scope, judgement: Outcome, caveat: Caveat | undefined): Outcome {
  const { catalogue } = (judgement.provision?.held ?? scope.works[0])?.release ?? {};
  const isAbroad = isForeign(catalogue?.jurisdiction ?? null, scope.places);
  const unheld = judgement.provision && scope.partlyCited.has(judgement.provision.held) ? UNHELD : undefined;
  const outcome =
    isAbroad && (judgement.provision ?? judgement.result !== 'unchecked')
      ? unchecked(
          `The sentence names a place, and the closest provision is law of another (${catalogue?.jurisdiction}). Cite the act that is meant.`,
        )
      : withCaveats(judgement, [caveat, ...scope.doubts, unheld]);
  const basis = outcome.basis ?? (outcome.provision && (scope.provisions.length > 0 ? 'cited' : 'found'));
  return { ...outcome, act: outcome.result === 'unchecked' ? undefined : scope.works[0], basis };
}
