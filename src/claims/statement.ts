import type { Citation, Span } from '../law/citations/citation.js';
import { parseCitation } from '../law/citations/parse.js';
import type { HeldWork } from '../release/library/library.js';
import { referencesAmong } from './draft/references.js';
import type { Sentence } from './draft/sentences.js';
import type { Reading } from './law/reading.js';
import {
  articleOf,
  citationOf,
  isInForce,
  type Lookup,
  type Provision,
  type Sources,
  textOf,
} from './law/sources.js';
import { apartFrom, spanOf, without } from './spans.js';

export interface Law extends Sources {
  read(provision: Provision): Reading;
  /** The acts of which the draft cites a part that is not held. */
  readonly partlyCited: Set<HeldWork>;
}

export interface Cited extends Span {
  readonly lookup: Lookup;
  /** The sentence does not name the act, so an earlier one or the call did. */
  readonly isActImplied: boolean;
}

/** What the sentences before leave to the next. */
export interface Thread {
  /** `null` until an act is named. Empty after one that is not served, or after several. */
  readonly works: readonly HeldWork[] | null;
  readonly provisions: readonly Provision[];
  /** The sentence before ended in a colon, so this one goes on with it. */
  readonly leadIn: string | null;
}

/** A sentence with its citations looked up. */
export interface Statement extends Sentence {
  readonly cited: readonly Cited[];
  /** Its text without citations and names of acts. */
  readonly words: string;
  /** The citations and names that it mentions in passing, beside those that it rests on. */
  readonly references: readonly Span[];
  /** `words` with those left in, since they tell what it is about. */
  readonly matter: string;
  readonly before: Thread;
}

const MOST_CARRIED = 8;
const RELATIVE = /\b(?:[Pp]aragraph \(?\d{1,2}\)?(?:\([a-z]\))?|[Pp]oint \([a-z]{1,2}\))(?!\w|\.\d)/g;
const BACK = /\b(?:[Tt]hat|[Tt]his|[Tt]he same) (?:[Aa]rticle|provision|paragraph)\b/;
const OWN_DOCUMENT =
  /^ (?:above|below|of (?:this|our|your|my|the) (?!Regulation|Directive|Act\b|Article|section))/;
const UNCLEAR = { unknown: 'It is not clear which provision it is part of.' };

export function statementOf(written: Sentence, before: Thread, law: Law): Statement {
  const quotations = quotationsOf(written, before);
  const isOwn = apartFrom(quotations);
  const sentence = { ...written, quotations, acts: written.acts.filter(isOwn) };
  const { text, acts } = sentence;
  const citations = sentence.citations.filter(isOwn);
  const parts = [...without(text, [...sentence.citations, ...quotations]).matchAll(RELATIVE)];
  const references = referencesAmong(citations, [...acts, ...parts.map(spanOf)], text);
  const isSource = apartFrom(references);
  const named = worksNamed(acts.filter(isSource), law) ?? before.works ?? soleAct(law);
  const cited = citations.map((citation): Cited => {
    const { start, end, act } = citation;
    const lookup = lookUp(citation, named, text.slice(end), law);
    return { start, end, lookup, isActImplied: act === null };
  });
  const sources = cited.filter(isSource);
  const relative = parts.map((match): Cited => {
    const span = spanOf(match);
    const own =
      provisionsOf(sources.filter(({ start }) => start < span.start)).at(-1) ?? provisionsOf(sources)[0];
    const isOther = OWN_DOCUMENT.test(text.slice(span.end)) || (cited.length > 0 && !own);
    const lookup = within(isOther ? undefined : (own ?? before.provisions.at(-1)), match[0], law);
    // With several provisions in the sentence, or one that comes after it, it may be part of another.
    const isUnsure =
      'absent' in lookup && (cited.length > 1 || cited.some(({ start }) => start > span.start));
    return { ...span, isActImplied: true, lookup: isUnsure ? UNCLEAR : lookup };
  });
  const all = [...cited, ...relative];
  const [words, matter] = [
    without(text, [...all, ...acts]),
    without(text, [...all, ...acts].filter(isSource)),
  ];
  return { ...sentence, cited: all, references, words, matter, before };
}

/** A block quote is a quotation without marks, where a citation leads into it or signs it. */
function quotationsOf({ block, quotations, text, citations }: Sentence, before: Thread): readonly Span[] {
  if (block.kind !== 'quote' || quotations.some(({ start }) => start === 1)) return quotations;
  const last = citations.at(-1);
  const sign = last && last.end >= text.length - 2 ? / [—–-]{1,2} ?$/.exec(text.slice(0, last.start)) : null;
  if (sign) return [{ start: 0, end: sign.index }];
  return before.leadIn !== null && before.provisions.length > 0
    ? [{ start: 0, end: text.length }]
    : quotations;
}

export function threadAfter(statement: Statement, next: Sentence | undefined, law: Law): Thread {
  const { before, references, block, text, words } = statement;
  const isSource = apartFrom(references);
  const [cited, acts] = [statement.cited.filter(isSource), statement.acts.filter(isSource)];
  const works = worksNamed(acts, law) ?? before.works;
  const isInList = /item|row/.test(block.kind);
  // Each item of a list goes on from the lead-in, and not from the item before it.
  if (
    isInList &&
    before.leadIn !== null &&
    next?.block.kind === block.kind &&
    acts.length + cited.length === 0
  )
    return before;
  const keeps = cited.length === 0 && works?.[0] === before.works?.[0] && block.kind !== 'heading';
  const provisions = keeps ? before.provisions : provisionsOf(cited).filter(isInForce).slice(-MOST_CARRIED);
  return { works, provisions, leadIn: text.endsWith(':') ? words : null };
}

/** Whether the sentence goes on with the provisions of the one before, as if it cited them. */
export function continues({ before, words, acts }: Statement): boolean {
  return acts.length === 0 && (before.leadIn !== null || BACK.test(words));
}

export function provisionsOf(cited: readonly Cited[]): Provision[] {
  return cited.flatMap(({ lookup }) => ('found' in lookup ? lookup.found : []));
}

function soleAct({ unnamed }: Law): readonly HeldWork[] {
  return unnamed.length === 1 ? unnamed : [];
}

/** The one act that these all name. `null` if they name nothing. */
export function worksNamed(acts: Sentence['acts'], law: Law): HeldWork[] | null {
  const named = acts.filter(({ isGeneric }) => !isGeneric);
  return named.length > 0
    ? law.works.filter(({ key }) => named.every(({ keys }) => keys.includes(key)))
    : null;
}

function lookUp(citation: Citation, implied: readonly HeldWork[], rest: string, law: Law): Lookup {
  const { act, steps } = citation;
  if (act) {
    const works = law.works.filter(({ key }) => act.keys.includes(key));
    if (works.length > 0) return law.lookUp(works, citation);
    return {
      unknown:
        act.keys.length > 0
          ? 'Its act is outside the packs that were asked.'
          : 'Its act is not served, or cannot be told.',
    };
  }
  if (implied.length === 0 || OWN_DOCUMENT.test(rest))
    return { unknown: 'It is not clear which act it cites. Name the act, or give pack_id.' };
  const lookup = law.lookUp(implied, citation);
  // "Section 3" and "Part 2" may well be the draft's own.
  const isOfAnAct =
    /^(?:article|recital|provision|eid)$/.test(steps[0]?.level ?? '') ||
    /\.\d{3}/.test(steps[0]?.label ?? '');
  return 'absent' in lookup && !isOfAnAct
    ? { unknown: 'It names no act, and the act last named has no such unit.' }
    : lookup;
}

/** "Paragraph 2" and "point (b)", within the provision last cited. */
function within(last: Provision | undefined, written: string, law: Law): Lookup {
  if (!last) return UNCLEAR;
  const isPoint = /^point/i.test(written);
  const outer = isPoint
    ? [last.standing.unit, ...textOf(last).ancestorsOf(last.standing.unit).toReversed()]
        .filter(({ kind }) => kind !== 'division')
        .map(({ citation }) => citation)
    : [citationOf(articleOf(last))];
  const lookups = outer.flatMap((citation) => {
    const parsed = parseCitation(`${written} of ${citation}`, law.acts);
    return parsed ? law.lookUp([last.held], parsed) : [];
  });
  return lookups.find((lookup) => 'found' in lookup) ?? (isPoint ? undefined : lookups[0]) ?? UNCLEAR;
}
