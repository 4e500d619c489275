import * as z from 'zod';
import { LexpinError } from '../law/errors.js';
import { nearest } from '../law/nearest.js';
import { DEEPEST_ARGUMENTS, nestsBeyond } from './nesting.js';

type Issue = z.core.$ZodIssue;
type Path = readonly PropertyKey[];

const SENT_AS_TEXT = new Set(['number', 'int', 'array', 'object', 'record', 'boolean']);
const DEEPEST_REPAIR = 4;
const PROBLEMS_SHOWN = 4;

/** Checks a call's arguments. Hosts often send `"3"` for 3, an object as a JSON string, or `null` for nothing. */
export function parseArguments<Input extends z.ZodObject>(
  tool: string,
  schema: Input,
  given: unknown,
): z.output<Input> {
  const call = { arguments: given ?? {} };
  for (let depth = 0; ; depth += 1) {
    if (nestsBeyond(call.arguments, DEEPEST_ARGUMENTS))
      throw new LexpinError(
        'input_too_large',
        `${tool}: the arguments nest deeper than ${DEEPEST_ARGUMENTS} levels.`,
      );
    const parsed = schema.safeParse(call.arguments);
    if (parsed.success) return parsed.data;
    const repaired = parsed.error.issues.filter((issue) => repair(call, issue));
    if (repaired.length === 0 || depth === DEEPEST_REPAIR)
      throw refusal(tool, schema, call.arguments, parsed.error.issues);
  }
}

function repair(call: { arguments: unknown }, issue: Issue): boolean {
  const path = ['arguments', ...issue.path];
  const [holder, key = '', value] = [valueAt(call, path.slice(0, -1)), path.at(-1), valueAt(call, path)];
  if (typeof holder !== 'object' || holder === null) return false;
  if (value === null && !Array.isArray(holder)) return Reflect.deleteProperty(holder, key);
  if (issue.code !== 'invalid_type' || !SENT_AS_TEXT.has(issue.expected) || typeof value !== 'string')
    return false;
  try {
    const native: unknown = JSON.parse(value);
    return native !== null && typeof native !== 'string' && Reflect.set(holder, key, native);
  } catch {
    return false;
  }
}

function valueAt(root: unknown, path: Path): unknown {
  return path.reduce(
    (value, key): unknown =>
      typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined,
    root,
  );
}

function refusal(tool: string, schema: z.ZodObject, given: unknown, issues: readonly Issue[]): LexpinError {
  const candidates = issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.slice(0, PROBLEMS_SHOWN).flatMap((key) => nearest(key, namesAt(schema, issue.path), 1))
      : [],
  );
  const problems = issues
    .slice(0, PROBLEMS_SHOWN)
    .map((issue) => problemOf(issue, valueAt(given, issue.path)));
  const tooLarge = issues.some((issue) => issue.code === 'too_big' && issue.origin !== 'number');
  return new LexpinError(
    tooLarge ? 'input_too_large' : 'invalid_arguments',
    `${tool}: ${problems.join('; ')}.`,
    {
      hint: `It takes ${Object.keys(schema.shape).join(', ') || 'no arguments'}.`,
      candidates: [...new Set(candidates)],
    },
  );
}

function problemOf(issue: Issue, value: unknown): string {
  const name = issue.path.length > 0 ? `\`${issue.path.join('.')}\`` : 'the arguments';
  if (issue.code === 'unrecognized_keys') {
    return `unknown ${issue.keys.map((key) => `\`${[...issue.path, key].join('.')}\``).join(', ')}`;
  }
  // Leaving out a confirmation is no slip, so the schema's own message says what it is for.
  const isConfirmation = issue.code === 'invalid_value' && issue.values[0] === true;
  if (isConfirmation) return issue.message;
  if (value === undefined) return `${name} is required`;
  const shown =
    typeof value === 'string' || typeof value === 'number' ? ` is \`${String(value).slice(0, 60)}\`` : '';
  return `${name}${shown}: ${issue.message.replace(/^Invalid input: /, '')}`;
}

function namesAt(schema: z.core.$ZodType, path: Path): string[] {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault)
    return namesAt(schema.unwrap(), path);
  if (schema instanceof z.ZodPipe) return namesAt(schema.out, path);
  if (schema instanceof z.ZodArray) return namesAt(schema.element, path.slice(1));
  if (!(schema instanceof z.ZodObject)) return [];
  const shape: z.core.$ZodShape = schema.shape;
  const member = shape[String(path[0])];
  return member ? namesAt(member, path.slice(1)) : Object.keys(shape);
}
