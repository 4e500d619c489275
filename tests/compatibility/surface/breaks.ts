import type { Entry } from './outline.js';

const TYPES = ['any', 'array', 'boolean', 'integer', 'null', 'number', 'object', 'string'];
/** Facts that may go, and may not come. Any other that is no kind and no bound may come, and may not go. */
const RESTRICTION = /^(required$|optional$|pattern=|format=|multipleOf=)/;
const BOUND = /^((?:exclusive)?(min|max)\w*)=(.*)$/i;

const isValue = (fact: string) => /^(["\d-]|true$|false$)/.test(fact);
const isKind = (fact: string) => isValue(fact) || TYPES.includes(fact);

/** Each way in which a program written for `before` could fail on `after`. */
export function breaks(before: Entry, after: Entry, path: string[] = [], inOutput = false): string[] {
  const isOutput = inOutput || before.facts.includes('output');
  const at = (problem: string, ...name: string[]) => `${[...path, ...name].join(' > ')}: ${problem}`;
  const added = [...after.parts].filter(([name]) => !before.parts.has(name));
  // A value that was never an object, and now may also be one, has no callers who lack its fields.
  const isNewObject = after.facts.includes('object') && !before.facts.includes('object');
  return [
    ...(isOutput ? outputBreaks : inputBreaks)(before.facts, after.facts).map((problem) => at(problem)),
    ...factBreaks(before.facts, after.facts).map((problem) => at(problem)),
    ...added.flatMap(([name, { facts }]) =>
      facts.includes('required') && !isNewObject ? at('is new and required', name) : [],
    ),
    ...[...before.parts].flatMap(([name, part]) => {
      const now = after.parts.get(name);
      return now ? breaks(part, now, [...path, name], isOutput) : at('is gone', name);
    }),
  ];
}

function covers(facts: readonly string[], kind: string): boolean {
  const value: unknown = isValue(kind) ? JSON.parse(kind) : undefined;
  const wider = [
    kind,
    'any',
    typeof value,
    Number.isInteger(value) && 'integer',
    kind === 'integer' && 'number',
  ];
  return facts.some((fact) => wider.includes(fact));
}

function inputBreaks(before: readonly string[], after: readonly string[]): string[] {
  return before
    .filter((fact) => isKind(fact) && !covers(after, fact))
    .map((kind) => `no longer takes ${kind}`);
}

/** A list of values may grow. It may not shrink, because code that names a value would no longer compile. */
function outputBreaks(before: readonly string[], after: readonly string[]): string[] {
  const values = before.filter(isValue);
  const joinsList = (kind: string) =>
    isValue(kind) && values.some((value) => typeof JSON.parse(value) === typeof JSON.parse(kind));
  return [
    ...values.filter((value) => !covers(after, value)).map((value) => `no longer gives ${value}`),
    ...after
      .filter((fact) => isKind(fact) && !covers(before, fact) && !joinsList(fact))
      .map((kind) => `may now be ${kind}`),
  ];
}

function factBreaks(before: readonly string[], after: readonly string[]): string[] {
  const isPromise = (fact: string) => !isKind(fact) && !RESTRICTION.test(fact) && !BOUND.test(fact);
  const isNarrower = (fact: string) => RESTRICTION.test(fact) || isTighter(fact, before);
  return [
    ...before.filter((fact) => isPromise(fact) && !after.includes(fact)).map((fact) => `has lost ${fact}`),
    ...after.filter((fact) => !before.includes(fact) && isNarrower(fact)).map((fact) => `is now ${fact}`),
  ];
}

function isTighter(fact: string, before: readonly string[]): boolean {
  const [, key, side, limit] = BOUND.exec(fact) ?? [];
  if (key === undefined) return false;
  const sign = side.toLowerCase() === 'min' ? 1 : -1;
  const earlier = before.flatMap((old) => (old.startsWith(`${key}=`) ? Number(old.split('=')[1]) : []));
  return !earlier.some((old) => sign * Number(limit) <= sign * old);
}
