import type { ActMention } from './acts.js';
import type { Attribution } from './attribution.js';
import { isSubdivision } from './citation.js';
import type { Passage } from './passage.js';

import { type Phrase, readPhrases } from './phrases.js';
import type { WrittenStep } from './labelled-steps.js';
import type { Path } from './steps.js';
import type { ActType } from './languages.js';
import { ACT_WORDS } from './words.js';

/** A phrase whose "that Regulation" and "that Article" are replaced by what they point back at. */
export interface SettledPhrase extends Phrase {
  /** The words that name the act, where the phrase only points at it. */
  readonly named: ActMention | null;
}

const FURTHEST_BACK = 20;
const SAME_SENTENCE = 120;

export function settledPhrases(passage: Passage): SettledPhrase[] {
  const phrases = readPhrases(passage);
  if (phrases.length === 0) return [];
  const unknown = phrases.flatMap(({ act }) => (act && !act.pointer && act.keys.length === 0 ? [act] : []));
  const names = [...passage.mentions, ...unknown].toSorted((a, b) => a.end - b.end);
  const settled: SettledPhrase[] = [];
  let seen = 0;
  for (const phrase of phrases) {
    while ((names[seen]?.end ?? Infinity) <= phrase.start) seen++;
    const earlier = names.slice(Math.max(0, seen - FURTHEST_BACK), seen);
    const named = phrase.act?.pointer ? actPointedAt(passage, phrase.act, earlier) : phrase.act;
    const own = { paths: phrase.paths, act: phrase.act, start: phrase.start, end: phrase.end, named };
    settled.push(
      withinPrevious(own, settled.at(-1), earlier.at(-1)) ??
        withUnitPointedAt(own, settled.slice(-FURTHEST_BACK)),
    );
  }
  return settled;
}

function actPointedAt(
  passage: Passage,
  { pointer, type }: Attribution,
  earlier: readonly ActMention[],
): ActMention | null {
  if (pointer === 'this') return null;
  const fits = (name: ActMention): boolean =>
    type === undefined || type === 'other' || (typeOf(passage, name) ?? type) === type;
  return earlier.findLast(fits) ?? null;
}

function typeOf(passage: Passage, { start, end, keys: [key] }: ActMention): ActType | null {
  const known = key === undefined ? null : passage.acts.typeOf(key);
  const words = passage.text.slice(start, end).toLowerCase().split(' ');
  return known ?? words.map((one) => ACT_WORDS.get(one)).find((type) => type && type !== 'other') ?? null;
}

/** "Paragraph 2 of that Article" continues the last citation of an article, and is in that one's act. */
function withUnitPointedAt(phrase: SettledPhrase, earlier: readonly SettledPhrase[]): SettledPhrase {
  const head = phrase.paths[0]?.steps[0];
  if (head?.pointer !== 'that') return phrase;
  const depthIn = ({ steps }: Path): number =>
    steps.findIndex((step, depth) => isCalled(head, step, steps[depth - 1]));
  const source = earlier.findLast(({ paths }) => paths.some((path) => depthIn(path) >= 0));
  const [path, ...others] = source?.paths ?? [];
  if (!source || !path || others.length > 0) return phrase;
  const outer = path.steps.slice(0, depthIn(path) + 1);
  return {
    ...phrase,
    paths: phrase.paths.map((own) => ({ ...own, steps: [...outer, ...own.steps.slice(1)] })),
    ...(phrase.act === null && { act: source.act, named: source.named }),
  };
}

/** "Annex III, except point 2 thereof": the point is the annex's, if no act was named in between. */
function withinPrevious(
  phrase: SettledPhrase,
  previous: SettledPhrase | undefined,
  lastName: ActMention | undefined,
): SettledPhrase | null {
  const head = phrase.paths[0]?.steps[0];
  const isThereof = phrase.act?.pointer === 'that' && phrase.act.type === undefined;
  if (!isThereof || !head || !isSubdivision(head.level) || !previous) return null;
  if (phrase.start - previous.end > SAME_SENTENCE || (lastName?.end ?? 0) > previous.end) return null;
  const [outer, ...others] = previous.paths.map(({ steps }) => {
    const depth = steps.findIndex((step, index) => isCalled(head, step, steps[index - 1]));
    return depth < 0 ? steps : steps.slice(0, depth);
  });
  if (!outer?.length || others.some((steps) => steps.at(-1)?.label !== outer.at(-1)?.label)) return null;
  const paths = phrase.paths.map((own) => ({ ...own, steps: [...outer, ...own.steps] }));
  return { ...phrase, paths, act: previous.act, named: previous.named };
}

function isCalled({ level }: WrittenStep, step: WrittenStep, outer: WrittenStep | undefined): boolean {
  return (
    step.level === level || (level === 'paragraph' && step.level === 'pinpoint' && outer?.level === 'article')
  );
}
