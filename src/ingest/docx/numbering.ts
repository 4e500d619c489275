import { childAt, elementsOf, type XmlElement } from '../xml/tree.js';
import { numeral } from './numerals.js';
import { attribute, byAttribute, isOn, type Parts, property } from './parts.js';
import type { Format } from './styles.js';

/** The number that Word prints before a paragraph, which the file does not hold. */
export interface AutomaticNumber {
  readonly label: string;
  readonly depth: number;
}

interface List {
  readonly levels: readonly (XmlElement | undefined)[];
  readonly starts: readonly number[];
  /** Lists of one definition count on from each other. */
  readonly counts: (number | undefined)[];
  /** The levels that begin again, the first time that this list uses them. */
  readonly restarts: Set<number>;
}

const LEVELS = Array.from({ length: 9 }, (_, level) => level);

/** Counts as Word does. Call the result once for each paragraph, in the document's order. */
export function counterFor(parts: Parts): (format: Format) => AutomaticNumber | undefined {
  const lists = listsOf(parts);
  return ({ numId, listLevel, styleIds }) => {
    const list = lists.get(numId);
    if (!list) return undefined;
    // A numbered style need not name its level: the level names the style.
    const linked = styleIds.map((id) => list.levels.findIndex((level) => property(level, 'pStyle') === id));
    const depth = Number(listLevel ?? linked.find((level) => level >= 0) ?? 0);
    if (!list.levels[depth]) return undefined;
    advance(list, depth);
    return { label: labelOf(list, depth), depth };
  };
}

function listsOf({ numbering, styles }: Parts): Map<string | undefined, List> {
  const definitions = byAttribute(elementsOf(numbering, 'abstractNum'), 'abstractNumId');
  const nums = byAttribute(elementsOf(numbering, 'num'), 'numId');
  const stylesById = byAttribute(elementsOf(styles, 'style'), 'styleId');
  const definitionOf = (num: XmlElement | undefined): XmlElement | undefined =>
    definitions.get(property(num, 'abstractNumId'));
  const counters = new Map<XmlElement | undefined, List['counts']>();

  const lists = [...nums].map(([numId, num]): [string | undefined, List] => {
    const listStyle = stylesById.get(property(definitionOf(num), 'numStyleLink'));
    const definition = definitionOf(nums.get(property(listStyle, 'pPr', 'numPr', 'numId')) ?? num);
    const defined = byAttribute(elementsOf(definition, 'lvl'), 'ilvl');
    const overrides = byAttribute(elementsOf(num, 'lvlOverride'), 'ilvl');
    const levels = LEVELS.map((at) => childAt(overrides.get(`${at}`), 'lvl') ?? defined.get(`${at}`));
    const newStarts = LEVELS.map((at) => property(overrides.get(`${at}`), 'startOverride'));
    if (!counters.has(definition)) counters.set(definition, []);
    return [
      numId,
      {
        levels,
        starts: LEVELS.map((at) => Number(newStarts[at] ?? property(levels[at], 'start')) || 0),
        counts: counters.get(definition)!,
        restarts: new Set(LEVELS.filter((at) => newStarts[at] !== undefined)),
      },
    ];
  });
  return new Map(lists.filter(([numId]) => numId !== undefined && numId !== '0'));
}

function advance({ levels, starts, counts, restarts }: List, depth: number): void {
  if (restarts.delete(depth)) counts[depth] = undefined;
  for (const at of LEVELS) {
    if (at < depth) counts[at] ??= starts[at];
    if (at === depth) counts[at] = (counts[at] ?? starts[at]! - 1) + 1;
    // `lvlRestart` names the deepest level that restarts this one, counted from 1. With 0, none does.
    if (at > depth && depth < Number(property(levels[at], 'lvlRestart') ?? at)) counts[at] = undefined;
  }
}

function labelOf({ levels, counts, starts }: List, depth: number): string {
  const level = levels[depth];
  if (property(level, 'numFmt') === 'bullet') return '•';
  return (attribute(childAt(level, 'lvlText'), 'val') ?? '').replace(/%([1-9])/g, (_, place: string) => {
    const at = Number(place) - 1;
    const format = property(levels[at], 'numFmt') ?? 'decimal';
    const isLegal = isOn(level, 'isLgl') && format !== 'decimalZero';
    return numeral(counts[at] ?? starts[at]!, isLegal ? 'decimal' : format);
  });
}
