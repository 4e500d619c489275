import { isSubdivision } from './citation.js';
import { shapeOf } from './labels.js';
import { type Passage, sticky } from './passage.js';
import {
  endsHere,
  MEASURE,
  type Read,
  readLabel,
  readPinpoints,
  type WrittenStep,
} from './labelled-steps.js';
import { type Path } from './steps.js';
import { ASIDE, word } from './words.js';

export const THE = String.raw`(?:${word('the')}\s?)?`;
/** What joins two items of a list or the two ends of a range. */
export const ONWARDS = sticky(
  String.raw`${ASIDE}(?:(?:,?\s{1,3}(?<and>${word('and')})\s{1,3}|\s?,\s{0,3})(?<at>${word('at')}\s)?${THE}` +
    String.raw`|(?<to>\s${word('to')}\s${THE}| ?[–—] ?| - |(?<=\))-))`,
);

/** A provision's subject, as in "Article 17 (right to erasure) GDPR". */
export const DESCRIPTION = sticky(String.raw` \((?:[^()\n]|\(\w{1,4}\)){3,150}\)`);

const WITH_ABSATZ = /\d{1,4}[a-z]? Abs/y;

/** Reads an item that has no word of its own: the `(2)` of `Article 6(1) and (2)`. */
export function readBareItem(passage: Passage, path: Path): Path | null {
  const from = passage.after(DESCRIPTION, path.end) ?? path.end;
  const link = passage.match(ONWARDS, from);
  const start = from + (link?.[0].length ?? 0);
  if (!link || link.groups?.at || passage.actFrom(start)) return null;
  const item = readBracketedItem(passage, start, path.steps) ?? readNumberedItem(passage, start, path.steps);
  if (!item || passage.match(MEASURE, item.end)) return null;
  const { and, to } = link.groups ?? {};
  const announced =
    and ?? to ?? (passage.text[item.end - 1] === ')' || path.steps.some(({ plural }) => plural));
  if (!announced && !endsHere(passage, item.end) && !passage.match(ONWARDS, item.end)) return null;
  return { steps: item.value, start, end: item.end, closesRange: to !== undefined };
}

function readBracketedItem(passage: Passage, at: number, steps: Path['steps']): Read<WrittenStep[]> | null {
  const { value, end } = readPinpoints(passage, at);
  const [first, ...rest] = value;
  if (!first) return null;
  const shape = shapeOf(first.label);
  const open = (step: WrittenStep): boolean =>
    (isSubdivision(step.level) || step.level === 'recital') && !step.ordinal && !step.pointer;
  // (i), (v) and (x) are numerals after a numeral and letters after a letter.
  const isCapital = (label: string): boolean => /^[A-Z]/.test(label);
  const depth = [
    steps.findLastIndex(
      (step) =>
        open(step) && shapeOf(step.label) === shape && isCapital(step.label) === isCapital(first.label),
    ),
    steps.findLastIndex((step) => open(step) && shapeOf(step.label) === shape),
    steps.findLastIndex((step) => open(step) && shape !== 'number' && shapeOf(step.label) !== 'number'),
  ].find((index) => index >= 0);
  const replaced = steps[depth ?? -1];
  return replaced
    ? { value: [...steps.slice(0, depth), { ...replaced, label: first.label }, ...rest], end }
    : null;
}

function readNumberedItem(passage: Passage, at: number, steps: Path['steps']): Read<WrittenStep[]> | null {
  const numeric = /\d/.test(passage.text[at] ?? '');
  const fits = (step: WrittenStep): boolean =>
    step.level !== 'pinpoint' &&
    !step.ordinal &&
    step.label !== '' &&
    (shapeOf(step.label) === 'number') === numeric;
  const plural = steps.findLastIndex((step) => fits(step) && step.plural);
  // A list counts upwards, so in "§§ 311, 312 Absatz 2 bis 5" the 5 is no section.
  const isLower =
    Number.parseInt(passage.text.slice(at, at + 9), 10) < Number.parseInt(steps[plural]?.label ?? '', 10);
  const nearest = plural < 0 || isLower ? steps.findLastIndex(fits) : plural;
  // In "Artikel 6 Absatz 3, 34 Absatz 2", what has an Absatz is no Absatz.
  const isOuter = steps[nearest]?.level === 'paragraph' && passage.match(WITH_ABSATZ, at) !== null;
  const depth = isOuter ? nearest - 1 : nearest;
  const replaced = steps[depth];
  const label = replaced && readLabel(passage, at, replaced.level, true);
  if (!replaced || !label || (plural < 0 && /^(?:19|20)\d\d$/.test(label.value) && replaced.label.length < 4))
    return null;
  if (!numeric) {
    const sameCase = /^[A-Z]/.test(label.value) === /^[A-Z]/.test(replaced.label);
    const isWord = /^[aI]$/.test(label.value) && !endsHere(passage, label.end);
    if (!sameCase || isWord || (label.value.length > 1 && !/^[ivxl]+[a-h]?$/i.test(label.value))) return null;
  }
  const pinpoints = readPinpoints(passage, label.end);
  return {
    value: [...steps.slice(0, depth), { ...replaced, label: label.value }, ...pinpoints.value],
    end: pinpoints.end,
  };
}

/** `Articles 12-14` is a range, while `Article 20-1` is one identifier. */
export function splitHyphenatedRange(path: Path): Path[] {
  const step = path.steps.at(-1);
  const [, first = '', last = ''] = /^(\d+)-(\d+)$/.exec(step?.label ?? '') ?? [];
  // Russian acts number inserted units 20-1, 1-2, and write a range with a dash.
  if (!step?.plural || (step.language === 'ru' && Number(first) === 1) || Number(first) >= Number(last))
    return [path];
  const outer = path.steps.slice(0, -1);
  return [
    { ...path, steps: [...outer, { ...step, label: first }] },
    { ...path, steps: [...outer, { ...step, label: last }], closesRange: true },
  ];
}
