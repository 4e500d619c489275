import { remembered } from '../law/remembered.js';
import type { Norm } from '../rules/program/norm.js';
import type { Grammar, Marker } from './grammars/grammar.js';
import { GRAMMARS } from './grammars/languages.js';
import { sentencesOf } from './sentences.js';
import { subjectIn } from './subject.js';

/** One "shall", "darf nicht" or the like, in its sentence. */
export interface Wording {
  readonly sentence: string;
  readonly modality: Norm['modality'];
  readonly marker: string;
  /** From the marker before it or the start of the sentence; and up to the next marker or the end. */
  readonly before: string;
  readonly after: string;
  /** Words that open the action in place of the marker. */
  readonly lead: string | undefined;
}

/** How far back a subordinating word is looked for. */
const CLAUSE = 240;

/**
 * The wording in a text that imposes, forbids or allows something, in order. Definitions, deeming and commencement
 * clauses have none. `undefined` for a language whose wording is not known, which is not the same as none.
 */
export function bindingWordingIn(text: string, language: string, isPolicy = false): Wording[] | undefined {
  const grammar = GRAMMARS.get(language);
  if (!grammar) return undefined;
  const markers = [...grammar.markers, ...((isPolicy && grammar.policyMarkers) || [])];
  const pattern = markerPattern(markers);
  return sentencesOf(text).flatMap((sentence) => wordingIn(sentence, grammar, markers, pattern));
}

const compiled = remembered((source) => new RegExp(source, 'gu'));

function markerPattern(markers: readonly Marker[]): RegExp {
  const source = `(?<![\\p{L}-])(?:${markers.map(([words]) => `(${words})`).join('|')})(?!\\p{L})`;
  return compiled(source);
}

function wordingIn(
  sentence: string,
  grammar: Grammar,
  markers: readonly Marker[],
  pattern: RegExp,
): Wording[] {
  const found = [...sentence.matchAll(pattern)].flatMap((match) => {
    const [, modality, lead] = markers[match.slice(1).findIndex(Boolean)] ?? [];
    const before = sentence.slice(Math.max(0, match.index - CLAUSE), match.index);
    if (!modality || grammar.subordinate.test(before)) return [];
    return {
      modality,
      lead,
      marker: match[0],
      start: match.index,
      end: match.index + match[0].length,
      before,
    };
  });
  // A later marker opens a clause of its own only after "and", or where a new subject follows a comma or "and".
  const main = found.filter(
    ({ before }, at) => at === 0 || grammar.coordinate.test(before) || grammar.newClause?.test(before),
  );
  const subject = subjectIn(sentence.slice(0, main[0]?.start), grammar);
  if (grammar.instrument.test(subject)) return [];
  return main.map(({ modality, lead, marker, start, end }, at) => ({
    sentence,
    modality: at === 0 && grammar.nobody.test(subject) ? 'prohibition' : modality,
    marker,
    before: sentence.slice(main[at - 1]?.end ?? 0, start),
    after: sentence.slice(end, main[at + 1]?.start).trim(),
    lead,
  }));
}
