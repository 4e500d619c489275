import type { ActFinder } from './acts.js';
import { type SettledPhrase, settledPhrases } from './antecedents.js';
import type { Citation, CitedAct, Span, Step } from './citation.js';
import { labelsBetween } from './labels.js';
import { Passage } from './passage.js';
import { isAnchored } from './phrases.js';
import type { Path } from './steps.js';
import { ASIDE, word } from './words.js';

export type { Citation } from './citation.js';

const LONGEST_CITATION = 1000;
const OPENING = new RegExp(String.raw`^(?:${word('the')} ?)?$`, 'iu');
const CLOSING = new RegExp(`^${ASIDE} ?[.,;?]?$`, 'iu');
const OF_A_NAME = new RegExp(String.raw`^,? ${word('of')} (?:${word('the')} ?)?(\p{L}[^,;?]*?)\.?$`, 'iu');

/** Reads a text that is one citation of one unit and nothing else. */
export function parseCitation(text: string, acts: ActFinder): Citation | null {
  if (text.length > LONGEST_CITATION) return null;
  const passage = new Passage(
    text
      .replaceAll(/\s+/g, ' ')
      .trim()
      .replace(/^["“`](.*)["”`]$/, '$1'),
    acts,
    true,
  );
  const [phrase, ...otherPhrases] = settledPhrases(passage);
  const [path, ...otherPaths] = phrase?.paths ?? [];
  if (!phrase || !path || otherPhrases.length + otherPaths.length > 0) return null;
  if (path.steps.some(({ pointer }) => pointer) || !OPENING.test(passage.text.slice(0, phrase.start)))
    return null;
  const act = citedAct(passage, phrase);
  if (CLOSING.test(passage.text.slice(phrase.end))) return { steps: stepsOf(path), act };
  // With nothing else in the text, whatever follows "of" is meant as the act.
  const written = act?.keys.length ? undefined : OF_A_NAME.exec(passage.text.slice(path.end))?.[1];
  return written === undefined || acts.find(written).some(({ keys }) => keys.length > 0)
    ? null
    : { steps: stepsOf(path), act: { written, keys: [] } };
}

/**
 * Finds the citations in a query or in prose. The citations of one list or range share its span, which takes
 * in the act's name and counts UTF-16 code units. "Paragraph 2" is none unless its provision or act is named.
 */
export function findCitations(text: string, acts: ActFinder): (Citation & Span)[] {
  const passage = new Passage(text, acts);
  return settledPhrases(passage).flatMap((phrase) => {
    const act = citedAct(passage, phrase);
    const { start, end, paths } = phrase;
    return paths.flatMap((path, index) => {
      if (!standsAlone(path, phrase)) return [];
      const between = path.closesRange ? stepsBetween(paths[index - 1], path) : [];
      return [...between, stepsOf(path)].map((steps) => ({ steps, act, start, end }));
    });
  });
}

function standsAlone(path: Path, { act }: SettledPhrase): boolean {
  if (path.steps.some(({ pointer }) => pointer)) return false;
  const namesAct = act !== null && act.start >= path.end && !act.pointer;
  return namesAct || (isAnchored(path) && path.steps.some(({ label }) => label !== ''));
}

function citedAct({ written }: Passage, { act, named }: SettledPhrase): CitedAct | null {
  if (named) return { written: written.slice(named.start, named.end), keys: named.keys };
  return act?.pointer === 'that' ? { written: written.slice(act.start, act.end), keys: [] } : null;
}

function stepsOf({ steps }: Path): Step[] {
  return steps.map(({ level, label, ordinal, exact }) => {
    if (ordinal) return { level, label, ordinal };
    return exact ? { level, label, exact } : { level, label };
  });
}

function stepsBetween(first: Path | undefined, last: Path): Step[][] {
  const outer = stepsOf(last);
  const to = outer.pop();
  const from = first?.steps.at(-1);
  const siblings =
    first?.steps.length === last.steps.length &&
    outer.every(({ label }, depth) => first.steps[depth]?.label === label);
  return from && to && siblings
    ? labelsBetween(from.label, to.label).map((label) => [...outer, { ...to, label }])
    : [];
}
