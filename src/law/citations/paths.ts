import { isDivision, isSubdivision } from './citation.js';
import { shapeOf } from './labels.js';
import { type Passage, sticky } from './passage.js';
import { DESCRIPTION, ONWARDS, readBareItem, splitHyphenatedRange, THE } from './lists.js';
import { type Read, type WrittenStep } from './labelled-steps.js';
import { type Path, readWorded } from './steps.js';
import { ASIDE, word } from './words.js';

const INWARDS = sticky(String.raw`${ASIDE}(?:\s?,\s{0,3}|\s{1,3})`);
const OUTWARDS = sticky(
  String.raw`${ASIDE},?\s{1,3}(?:(?!(?<=, )de[rs] )${word('of')}\s{1,3}${THE}|(in\s|to\s(?=(?:this )?(?:sub)?part))|(?<!,\s)(?=dudit|diese[sr]|[а-я]))`,
);
/** The British also write `para 5, Sch 2`. */
const THEN_SCHEDULE = sticky(String.raw`,? (?=sch(?:ed)?\b)`);
/** Americans cite a term after its section: `§ 164.402 (definition of "breach")`, `§ 164.402 "Breach"`. */
const TERM = sticky(String.raw`(?: \(definition of |(?<=\.\d{3}),? \(?)["“]([^"”\n]{1,100})["”]\)?`);
const OF_A_DIVISION = sticky(' (?:главы|раздела|подраздела|параграфа)');
const GERMAN_SUBDIVISION = sticky(' (?:abs|nr)');
const OF_AN_ARTICLE = sticky(' ст');
const MOST_PATHS = 200;
const MOST_STEPS = 16;

/** Reads a phrase such as `points (a) and (c) of Article 9(2)`, up to the name of its act. */
export function readPaths(
  passage: Passage,
  at: number,
  opening = readWorded(passage, at, false),
): Read<Path[]> | null {
  const first = readList(passage, at, opening, false);
  if (!first) return null;
  let { value: paths, end } = first;
  for (let depth = 0; depth < MOST_STEPS; depth++) {
    const outerAt = containerAt(passage, end, paths[0]?.steps[0]);
    const outer =
      outerAt === null ? null : readList(passage, outerAt, readWorded(passage, outerAt, false), true);
    if (!outer || outer.value.length * paths.length > MOST_PATHS) break;
    const inner = paths;
    paths = outer.value.flatMap((container, index) =>
      inner.map((path) => ({
        steps: [...container.steps, ...path.steps],
        start: index === 0 ? path.start : container.start,
        end: index > 0 || path === inner.at(-1) ? container.end : path.end,
        closesRange: inner.length === 1 ? container.closesRange : path.closesRange,
      })),
    );
    end = outer.end;
  }
  return { value: paths, end };
}

/** Where, after "of", a unit is named that can hold this step. */
function containerAt(passage: Passage, from: number, step: WrittenStep | undefined): number | null {
  const link =
    passage.match(OUTWARDS, passage.after(DESCRIPTION, from) ?? from) ?? passage.match(THEN_SCHEDULE, from);
  if (!link || !step) return null;
  const at = link.index + link[0].length;
  if (passage.actFrom(at)) return null;
  const outer = readWorded(passage, at, false)?.value[0]?.at(-1);
  // An appendix is "to" its part of the regulations.
  if (link[1]?.startsWith('to')) return outer && step.level === 'annex' ? at : null;
  if (link[1] && outer && step.level === 'definition') return at;
  if (!outer || (link[1] && (outer.level !== 'annex' || !isSubdivision(step.level)))) return null;
  return holds(outer, step) || (outer.level === 'point' && step.level === 'point') ? at : null;
}

function holds(outer: WrittenStep, inner: WrittenStep): boolean {
  if (inner.level === 'annex' || inner.level === 'recital') return outer.level === 'subpart';
  // A German act that amends or introduces others has §§ within its articles.
  if (inner.level === 'provision' && outer.level === 'article')
    return outer.language === 'de' || inner.language === 'de';
  if (!isSubdivision(inner.level)) {
    // An Abschnitt and a раздел are divisions, which hold others.
    if (outer.level === 'section' && outer.language === 'en') return inner.level === 'article';
    if (outer.level === 'section') return inner.level !== 'section';
    return outer.level !== inner.level && (outer.level === 'annex' || isDivision(outer.level));
  }
  // In Kazakhstan a пункт holds части, and in Russia a часть holds пункты.
  if (inner.language === 'ru' && outer.language === 'ru' && outer.level === 'subparagraph') return true;
  if (outer.level === inner.level) {
    const isDoubled = inner.language === 'de' && /^([a-h])\1$/.test(inner.label) && outer.label.length === 1;
    return (
      !outer.ordinal && (inner.ordinal === true || isDoubled || shapeOf(outer.label) !== shapeOf(inner.label))
    );
  }
  const belowParagraphs = ['point', 'subparagraph', 'indent'].includes(outer.level);
  return !(
    belowParagraphs &&
    inner.level === 'paragraph' &&
    !inner.ordinal &&
    !(outer.ordinal && shapeOf(inner.label) !== 'number')
  );
}

/** Reads steps from the outside in, and the further items of a list: `Article 6(1), points (a) to (c)`. */
function readList(
  passage: Passage,
  at: number,
  first: Read<WrittenStep[][]> | null,
  isContainer: boolean,
): Read<Path[]> | null {
  if (!first) return null;
  const paths: Path[] = first.value.map((steps) => ({ steps, start: at, end: first.end }));
  for (let last = paths.at(-1); last && paths.length < MOST_PATHS; last = paths.at(-1)) {
    const deeper = last.steps.length < MOST_STEPS ? readDeeper(passage, last) : null;
    const further = deeper ?? readFurther(passage, last, isContainer);
    if (!further) break;
    if (deeper) paths.pop();
    paths.push(...further);
  }
  return { value: paths.flatMap(splitHyphenatedRange), end: paths.at(-1)?.end ?? first.end };
}

function readDeeper(passage: Passage, path: Path): Path[] | null {
  const [defined, term] = passage.match(TERM, path.end) ?? [];
  if (defined && term && passage.isCitation)
    return [
      {
        ...path,
        steps: [...path.steps, { level: 'definition', label: term }],
        end: path.end + defined.length,
      },
    ];
  const at = passage.after(INWARDS, path.end);
  const next = at === null || passage.actFrom(at) ? null : readWorded(passage, at, true);
  const outer = path.steps.at(-1);
  if (!next || !outer || isReadOutwards(passage, path, next)) return null;
  const tails = next.value.map((steps) =>
    steps.map((step) => (outer.level === 'article' ? withinArticle(step, outer, passage, next.end) : step)),
  );
  const inner = tails[0]?.[0];
  if (!inner || inner.pointer || !holds(outer, inner)) return null;
  if (inner.language !== 'ru' && belongsElsewhere(passage, next.end, path, inner)) return null;
  return tails.map((steps) => ({ ...path, steps: [...path.steps, ...steps], end: next.end }));
}

/** After an article, § is its paragraph, unless it has Absätze of its own. So is the section of a by-law's article. */
function withinArticle(step: WrittenStep, article: WrittenStep, passage: Passage, end: number): WrittenStep {
  if (step.level === 'provision' && article.language !== 'de')
    return passage.match(GERMAN_SUBDIVISION, end)
      ? { ...step, language: 'de' }
      : { ...step, level: 'paragraph' };
  const isOwn = step.level === 'section' && step.language === 'en' && !step.plural && !article.plural;
  return isOwn && (passage.isCitation || /^[IVXL]+$/.test(article.label))
    ? { ...step, level: 'subsection' }
    : step;
}

/** Russian steps stand side by side in either order: «ч. 2 п. 3 ст. 82» or «ст. 82 п. 3 ч. 2». The article tells which. */
function isReadOutwards(
  passage: Passage,
  { steps: [head], end }: Path,
  next: Read<WrittenStep[][]>,
): boolean {
  const step = next.value[0]?.[0];
  if (!head || step?.language !== 'ru') return false;
  // In «п. 3 пп. 1 ст. 82» the two orders are mixed.
  const isMixed = head.level === 'paragraph' && step.level === 'point' && passage.text[end] === ' ';
  if (isSubdivision(head.level)) return !(isMixed && passage.match(OF_AN_ARTICLE, next.end));
  if (!isSubdivision(step.level)) return passage.match(OF_A_DIVISION, end) !== null;
  let read: Read<WrittenStep[][]> | null = next;
  for (let depth = 0; read && depth < MOST_STEPS; depth++) {
    const outer: WrittenStep | undefined = read.value[0]?.[0];
    if (!outer || outer.pointer || !isSubdivision(outer.level)) return true;
    const at = containerAt(passage, endOfItems(passage, read.end, outer), outer);
    read = at === null ? null : readWorded(passage, at, false);
  }
  return false;
}

function endOfItems(passage: Passage, from: number, step: WrittenStep): number {
  let end = from;
  for (let items = 0; items < MOST_STEPS; items++) {
    const item = readBareItem(passage, { steps: [step], start: end, end });
    if (!item) break;
    end = item.end;
  }
  return end;
}

/** In "Article 5, point (a) of Article 6", the point is not Article 5's. */
function belongsElsewhere(passage: Passage, from: number, path: Path, step: WrittenStep): boolean {
  const end = endOfItems(passage, from, step);
  if (containerAt(passage, end, step) === null) return false;
  const head = path.steps[0];
  return head?.level === 'article' || containerAt(passage, end, head) === null;
}

function readFurther(passage: Passage, path: Path, isContainer: boolean): Path[] | null {
  const bare = readBareItem(passage, path);
  if (bare) return [bare];
  const link = passage.match(ONWARDS, path.end);
  const start = path.end + (link?.[0].length ?? 0);
  const next = link && readWorded(passage, start, false);
  const step = next?.value[0]?.[0];
  if (!next || !step || step.pointer) return null;
  const depth = path.steps.findLastIndex(({ level }) => level === step.level);
  if (depth < 0 || (depth === 0 && (isContainer || !isSubdivision(step.level)))) return null;
  if (depth > 0 && (step.level === 'article' || belongsElsewhere(passage, next.end, path, step))) return null;
  const closesRange = link.groups?.to !== undefined;
  return next.value.map((steps) => ({
    steps: [...path.steps.slice(0, depth), ...steps],
    start,
    end: next.end,
    closesRange,
  }));
}
