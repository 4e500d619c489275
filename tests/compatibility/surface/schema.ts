import * as z from 'zod';
import { type Entry, entry } from './outline.js';

type Io = 'input' | 'output';

const CONSTRAINT = /^(min|max|exclusive|multipleOf|pattern$|format$|default$)/;

/** From the schema that is enforced. The one that MCP lists leaves bounds out, to save tokens. */
export function schemaEntry(schema: z.ZodType, io: Io): Entry {
  return entryOf([jsonSchemaOf(schema, io)], io, io === 'output' && 'output');
}

function jsonSchemaOf(schema: z.ZodType, io: Io) {
  return z.toJSONSchema(schema, {
    io,
    override({ zodSchema, jsonSchema }) {
      if (zodSchema instanceof z.ZodPipe && zodSchema.out instanceof z.ZodObject)
        Object.assign(jsonSchema, jsonSchemaOf(zodSchema.out, io));
    },
  });
}

/** The branches of a union are merged, so a field that only some of them have is optional. */
function entryOf(schemas, io: Io, mark?: string | false): Entry {
  const branches = schemas.flatMap(branchesOf);
  const objects = branches.filter(({ type }) => type === 'object');
  const parts = new Map<string, Entry>();
  const add = (name: string, found, partMark?: string | false) =>
    found.length > 0 && parts.set(name, entryOf(found, io, partMark));

  for (const name of new Set<string>(objects.flatMap(({ properties = {} }) => Object.keys(properties)))) {
    const isRequired = objects.every(({ required }) => required?.includes(name));
    const found = objects.flatMap(({ properties }) => properties?.[name] ?? []);
    add(name, found, io === 'input' ? isRequired && 'required' : !isRequired && 'optional');
  }
  const rest = objects.flatMap(({ additionalProperties = {} }) => additionalProperties || []);
  const items = branches.flatMap((branch) => [branch.prefixItems ?? [], branch.items || []].flat());
  add('*', rest);
  add('[]', items);
  return entry([mark, ...branches.flatMap((branch) => factsOf(branch, io))], parts);
}

function branchesOf({ anyOf, oneOf, ...schema }) {
  const types = Array.isArray(schema.type) ? schema.type.map((type) => ({ type })) : undefined;
  return (anyOf ?? oneOf ?? types)?.flatMap((branch) => branchesOf({ ...schema, ...branch })) ?? [schema];
}

function factsOf(branch, io: Io): string[] {
  const values = 'const' in branch ? [branch.const] : branch.enum;
  const kinds = values?.map((value) => JSON.stringify(value)) ?? [branch.type ?? 'any'];
  if (io === 'output') return kinds;
  const constraints = [branch, ...(branch.allOf ?? [])]
    .flatMap((part) => Object.entries(part))
    .filter(([key, value]) => CONSTRAINT.test(key) && Math.abs(Number(value)) !== Number.MAX_SAFE_INTEGER);
  return [...kinds, ...constraints.map(([key, value]) => `${key}=${JSON.stringify(value)}`)];
}
