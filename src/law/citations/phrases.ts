import { actAfter, actBefore, type Attribution } from './attribution.js';
import { isSubdivision, type Span } from './citation.js';
import { type Passage, sticky } from './passage.js';
import { ONWARDS } from './lists.js';
import { readPaths } from './paths.js';
import { LEVEL, readLabel, readPinpoints } from './labelled-steps.js';
import { ORDINAL, type Path } from './steps.js';
import { RUSSIAN_ORDINAL } from './russian.js';
import { ASIDE, LETTERS, matchesOf, word, WORD_END } from './words.js';

/** A run of words that cites one or more units of one act. */
export interface Phrase extends Span {
  readonly paths: readonly Path[];
  readonly act: Attribution | null;
}

const EID = String.raw`(?:art|sec|reg|rule|rec|annex|chp|part|title|book|sched)_[${LETTERS}0-9][${LETTERS}0-9_.-]{0,400}(?<![.-])`;
const EID_HERE = sticky(EID);
// The "s" of "it's 12" is no section.
const OPENING = new RegExp(
  String.raw`(?<![${LETTERS}0-9_])(?:(?!(?<=['.&])[sr]${WORD_END})((?:${word('this')}|${word('that')})\s)?${LEVEL}|${ORDINAL}|${RUSSIAN_ORDINAL}|${EID})`,
  'gi',
);
const YEAR_OF_CODE = / \(\d{4}\)/y;
const ASIDES = sticky(ASIDE);
/** `164.404(b)`, `4.2` and `3604(c)`, but no year and no day. */
const NUMBER_ALONE = /^(?!\d\d?\.\d\d?\.\d{4})\d{1,5}[a-z]{0,3}(?:-\d{1,3})?(?:\.\d|\()/i;

/** Whether a path says where in an act it starts, as `Article 6` does and `paragraph 1` does not. */
export function isAnchored({ steps: [head] }: Path): boolean {
  return head !== undefined && !head.pointer && !isSubdivision(head.level);
}

/** Every citing phrase of a passage, in order. */
export function readPhrases(passage: Passage): Phrase[] {
  const phrases: Phrase[] = [];
  const numbersFollow = new Set(numbersAfterActs(passage));
  if (passage.isCitation && NUMBER_ALONE.test(passage.text) && !passage.actFrom(0)) numbersFollow.add(0);
  const openings = matchesOf(OPENING, passage.text).flatMap(({ index, 1: pointer }) =>
    pointer ? [index, index + pointer.length] : index,
  );
  if (openings.length + numbersFollow.size === 0) return phrases;
  let done = 0;
  let mention = 0;
  for (const start of [...openings, ...numbersFollow].toSorted((a, b) => a - b)) {
    while ((passage.mentions[mention]?.end ?? Infinity) <= start) mention++;
    if (start < done || (passage.mentions[mention]?.start ?? Infinity) < start) continue;
    if (passage.actFrom(start)?.isCode) continue;
    const paths =
      readEid(passage, start) ??
      readPaths(passage, start)?.value ??
      (numbersFollow.has(start) ? readBare(passage, start) : null);
    if (!paths) continue;
    const phrase = attribute(passage, paths, done);
    phrases.push(phrase);
    done = passage.after(ASIDES, phrase.end) ?? phrase.end;
  }
  return shareActs(passage, phrases);
}

function numbersAfterActs({ mentions, text }: Passage): number[] {
  return mentions.flatMap(({ end, isCode }) => {
    if (isCode && /\d/.test(text[end] ?? '')) return [end];
    return /^ \d/.test(text.slice(end, end + 2)) ? [end + 1] : [];
  });
}

function readEid(passage: Passage, start: number): Path[] | null {
  const label = passage.match(EID_HERE, start)?.[0];
  return label ? [{ steps: [{ level: 'eid', label }], start, end: start + label.length }] : null;
}

/** `GDPR 33(1)` and `17 CFR 240.10b-5` are citations. `GDPR 72 hours` and `GDPR 2018` are not. */
function readBare(passage: Passage, start: number): Path[] | null {
  const label = readLabel(passage, start, 'provision', false);
  if (!label) return null;
  const { value, end } = readPinpoints(passage, label.end);
  const inCode =
    start === 0 ||
    (passage.actUntil(start) ?? passage.actUntil(start - 1))?.isCode ||
    /^\d+\.\d{3}/.test(label.value);
  const alone =
    passage.actUntil(start - 1)?.start === 0 && end === passage.text.length && !/^\d{4}$/.test(label.value);
  if (!inCode && !alone && passage.text[label.end] !== '(') return null;
  const steps = [{ level: 'provision', label: label.value } as const, ...value];
  return readPaths(passage, start, { value: [steps], end })?.value ?? null;
}

function attribute(passage: Passage, paths: readonly Path[], limit: number): Phrase {
  const start = Math.min(...paths.map((path) => path.start));
  const end = Math.max(...paths.map((path) => path.end));
  const after = actAfter(passage, end, paths[0]?.steps[0]?.level === 'annex');
  const before = actBefore(passage, start, limit);
  // In "HIPAA 45 CFR 164.404" and "24 CFR 164.404 HIPAA", the title of the code decides.
  if (before?.isCode && !after?.isCode) {
    const isSame = after?.keys.some((key) => before.keys.includes(key)) && after.start === end + 1;
    const popular = passage.actUntil(before.start - 1);
    const opens = popular && popular.start >= limit && popular.keys.some((key) => before.keys.includes(key));
    const closed = after && isSame ? after.end : (passage.after(YEAR_OF_CODE, end) ?? end);
    return { paths, act: before, start: opens ? popular.start : before.start, end: closed };
  }
  // In "GDPR Article 5, NIS2 Article 21" each name goes with the citation after it.
  const opensNext =
    after &&
    before &&
    /^,?\s*$/.test(passage.text.slice(end, after.start)) &&
    readPaths(passage, after.end + 1);
  // Other citations stand between this one and the name that they share.
  if (after && / (?:of|to)(?:,| and| or) .* (?:of|to|under),? /.test(passage.text.slice(end, after.start)))
    return { paths, act: after, start, end };
  if (after && !opensNext) {
    const bracketed =
      /[([][^)]*$/.test(passage.text.slice(end, after.start)) && /[)\]]/.test(passage.text[after.end] ?? '');
    return { paths, act: after, start, end: after.end + Number(bracketed) };
  }
  return { paths, act: before, start: before?.start ?? start, end };
}

/** In "Article 5 and Article 6 of the Directive", and in "GDPR Article 5 and Article 6", both are that act's. */
function shareActs(passage: Passage, phrases: Phrase[]): Phrase[] {
  const listed = (first: Phrase, second: Phrase): boolean =>
    passage.after(ONWARDS, first.end) === second.start &&
    [first, second].every(({ paths }) => paths.every(isAnchored));
  for (let index = phrases.length - 2; index >= 0; index--) {
    const [phrase, next] = [phrases[index], phrases[index + 1]];
    if (phrase && !phrase.act && next?.act && next.act.start > next.start && listed(phrase, next)) {
      phrases[index] = { ...phrase, act: next.act };
    }
  }
  for (const [index, phrase] of phrases.entries()) {
    const previous = phrases[index - 1];
    if (!phrase.act && previous?.act && previous.act.start <= previous.start && listed(previous, phrase)) {
      phrases[index] = { ...phrase, act: previous.act };
    }
  }
  return phrases;
}
