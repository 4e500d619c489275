import { LexpinError } from '../../../law/errors.js';
import { nearest } from '../../../law/nearest.js';
import type { Work } from '../../../release/corpus/catalogue.js';
import type { ServedRelease } from '../../../release/library/served-release.js';
import { analyserFor, termsOf } from '../../../text/analyser.js';
import * as field from '../../fields.js';

export const queryField = field.name.optional().describe('Only items with these words');
export const instrumentField = field.name.optional().describe('Only this act, by a name or its work_iri');

/** By argument: its test, or nothing where it was not given. */
export type Filters<Item> = Readonly<Record<string, ((item: Item) => boolean) | undefined>>;

export interface Filtered<Item> {
  readonly items: Item[];
  /** The argument that took the last items away. */
  readonly emptiedBy: string | null;
  readonly warnings: string[];
}

/** Applies each filter in turn. `none` is what to say when there was nothing to filter. */
export function filtered<Item>(all: readonly Item[], filters: Filters<Item>, none: string): Filtered<Item> {
  if (all.length === 0) return { items: [], emptiedBy: null, warnings: [none] };
  let items = [...all];
  const passed: string[] = [];
  for (const [name, test] of Object.entries(filters)) {
    if (!test) continue;
    const kept = items.filter(test);
    if (kept.length === 0) {
      const left = passed.length > 0 ? ` left by ${passed.join(' and ')}` : '';
      const warning = `The filter \`${name}\` emptied the list: it took away the ${items.length}${left}.`;
      return { items: [], emptiedBy: name, warnings: [warning] };
    }
    items = kept;
    passed.push(`\`${name}\``);
  }
  return { items, emptiedBy: null, warnings: [] };
}

/** The test of an argument, if it was given. */
export function given<Value, Item>(
  value: Value | undefined,
  testOf: (value: Value) => (item: Item) => boolean,
): ((item: Item) => boolean) | undefined {
  return value === undefined ? undefined : testOf(value);
}

/** Keeps the items that have a value. One that is not among `known` is refused, since it would match nothing. */
export function having<Item>(
  argument: string,
  written: string | undefined,
  known: readonly string[],
  valuesOf: (item: Item) => string | readonly string[],
): ((item: Item) => boolean) | undefined {
  if (written === undefined) return undefined;
  const spelled = (name: string): string => name.toLowerCase().replaceAll(/[\s-]+/g, '_');
  const value = known.find((each) => spelled(each) === spelled(written));
  if (value !== undefined) return (item) => [valuesOf(item)].flat().includes(value);
  throw unknownValue(argument, written, known);
}

export function workNamed(releases: readonly ServedRelease[], written: string): Work {
  const works = releases.flatMap(({ catalogue }) => catalogue.works);
  const namesOf = ({ designation, iri, names }: Work): string[] => [designation, iri, ...names];
  const [found, ...others] = works.filter((work) =>
    namesOf(work).some((name) => name.toLowerCase() === written.toLowerCase()),
  );
  if (!found) throw unknownValue('instrument', written, works.flatMap(namesOf));
  if (others.every(({ iri }) => iri === found.iri)) return found;
  throw new LexpinError('ambiguous', `Several acts are called \`${written}\`.`, {
    candidates: [found, ...others].map(({ iri }) => iri),
  });
}

export function inInstrument<Item>(
  releases: readonly ServedRelease[],
  written: string | undefined,
  iriOf: (item: Item) => string | undefined,
): ((item: Item) => boolean) | undefined {
  const iri = written === undefined ? undefined : workNamed(releases, written).iri;
  return given(iri, () => (item: Item) => iriOf(item) === iri);
}

/** Keeps the items that have each word of a query, in any inflection. */
export function mentioning<Item>(
  query: string | undefined,
  wordsOf: (item: Item) => readonly (string | null | undefined)[],
  language = 'en',
): ((item: Item) => boolean) | undefined {
  if (query === undefined) return undefined;
  const analyse = analyserFor(language);
  const wanted = termsOf(analyse(query));
  return (item) => {
    const words = wordsOf(item).join(' ').replaceAll('_', ' ');
    // A query of stop words alone has no terms, and would match everything.
    if (wanted.length === 0) return words.toLowerCase().includes(query.toLowerCase());
    const held = new Set(termsOf(analyse(words)));
    return wanted.every((term) => held.has(term));
  };
}

export function countsOf(values: readonly string[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return Object.fromEntries(counts);
}

function unknownValue(argument: string, written: string, known: readonly string[]): LexpinError {
  return new LexpinError(
    'invalid_arguments',
    `\`${written}\` is not a value of \`${argument}\` in the packs asked.`,
    { candidates: nearest(written, new Set(known), 5) },
  );
}
