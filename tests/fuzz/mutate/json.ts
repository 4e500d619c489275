import fc from 'fast-check';
import { ODD, ODD_NUMBERS, pick, place, textEdit, times, wordsIn } from './text.js';

const NUMBERS = [0, 1, -1, 2, 7, 0.5, 50, 250, 1e6, 2 ** 31, 2 ** 53 - 1, 1e21, 1e308, 5e-324];
const oddText = fc.constantFrom(...ODD);
const anyValue = fc.oneof(oddText, fc.constantFrom(...NUMBERS), fc.jsonValue({ maxDepth: 2 }));

/** Each member of a value, at any depth, with the name of the nearest property above it. */
function membersOf(holder, name = '') {
  return Object.entries(holder).flatMap(([key, value]) => {
    const own = Array.isArray(holder) ? name : key;
    const below = typeof value === 'object' && value !== null ? membersOf(value, own) : [];
    return [{ holder, key, value, name: own }, ...below];
  });
}

/** The short plain values in some documents, by the name of their property. */
export function valuesByName(documents) {
  const values = new Map();
  for (const { name, value } of membersOf(documents))
    if (typeof value !== 'object' && value !== undefined && String(value).length < 200)
      values.set(name, (values.get(name) ?? new Set()).add(value));
  return new Map([...values].map(([name, own]) => [name, [...own]]));
}

/** Values of a JSON Schema's shape. A string is mostly one that `known` has for its name, or the first look-up would end the call. */
export function fromSchema(schema, known, name = '') {
  if ('const' in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  const options = schema.anyOf ?? (Array.isArray(schema.type) && schema.type.map((type) => ({ type })));
  if (options) return fc.oneof(...options.map((option) => fromSchema(option, known, name)));
  switch (schema.type) {
    case 'boolean':
      return fc.boolean();
    case 'integer':
    case 'number': {
      const { minimum = -Infinity, maximum = Infinity } = schema;
      return fc.constantFrom(...NUMBERS.map((number) => Math.min(Math.max(number, minimum), maximum)));
    }
    case 'array':
      return fc.array(fromSchema(schema.items, known, name), { maxLength: 3 });
    case 'object': {
      const properties = Object.entries(schema.properties ?? {});
      if (properties.length === 0) return fc.dictionary(oddText, anyValue, { maxKeys: 2 });
      const members = properties.map(([key, own]) => [key, fromSchema(own, known, key)]);
      // Few of the optional ones, since most calls that have them all contradict themselves.
      const optional = fc.subarray(Object.keys(schema.properties), {
        maxLength: Math.min(3, members.length),
      });
      return fc
        .tuple(fc.record(Object.fromEntries(members)), optional)
        .map(([all, chosen]) =>
          Object.fromEntries([...(schema.required ?? []), ...chosen].map((key) => [key, all[key]])),
        );
    }
    default:
      return fc.oneof(
        { weight: 6, arbitrary: fc.constantFrom(...(known.get(name) ?? ODD)) },
        { weight: 1, arbitrary: oddText },
      );
  }
}

/** A function that changes an object in one place. `generated` gives properties that it may lack. */
export function jsonEdit(known, generated = fc.constant({})) {
  const reword = textEdit(wordsIn([...known.values()].flat()).slice(0, 5000));
  const kind = fc.constantFrom(...Object.keys(EDITS), 'add', 'add', 'known', 'vary', 'vary');
  return fc
    .record({ kind, at: place, from: place, reword, anyValue, oddText, generated, times })
    .map((edit) => (given) => {
      const whole = JSON.parse(JSON.stringify(given));
      const member = pick(membersOf(whole), edit.at);
      if (!member || edit.kind === 'add') return EDITS.add({ whole }, edit) && whole;
      const value = EDITS[edit.kind](member, edit, known);
      if (value !== undefined) member.holder[member.key] = value;
      else if (Array.isArray(member.holder)) member.holder.splice(Number(member.key), 1);
      else delete member.holder[member.key];
      return whole;
    });
}

/** A function that changes one number within one string: a year, an offset, an amount or a count of days. */
export const figureEdit = fc
  .tuple(place, place, fc.constantFrom(...ODD_NUMBERS, '0000', '9999', '99999', '12', '31'))
  .map(([at, from, number]) => (given) => {
    const whole = structuredClone(given);
    const { holder, key, value } =
      pick(
        membersOf(whole).filter((each) => typeof each.value === 'string' && /\d/.test(each.value)),
        at,
      ) ?? {};
    if (!holder) return whole;
    const { 0: figure, index } = pick([...value.matchAll(/\d+/g)], from);
    holder[key] = value.slice(0, index) + number + value.slice(index + figure.length);
    return whole;
  });

const EDITS = {
  add({ whole }, { generated, from }) {
    const [key, value] = pick(Object.entries(generated), from) ?? [];
    return Object.assign(whole, key && { [key]: value });
  },
  remove: () => undefined,
  replace: (_, edit) => edit.anyValue,
  known: ({ name, value }, { from }, known) =>
    typeof value === 'object' ? value : pick(known.get(name) ?? ODD, from),
  /** Another value of the same type. */
  vary({ value }, edit) {
    if (typeof value === 'string') return edit.from % 4 ? edit.reword(value) : edit.oddText;
    if (typeof value === 'number') return pick(NUMBERS, edit.from);
    if (Array.isArray(value)) return Array(Math.min(edit.times, 300)).fill(value).flat().slice(0, 2000);
    return typeof value === 'object' ? { ...value, [edit.oddText]: edit.anyValue } : !value;
  },
};
