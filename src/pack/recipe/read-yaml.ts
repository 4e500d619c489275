import { isNode, LineCounter, parseDocument } from 'yaml';
import type * as z from 'zod';
import { LexpinError } from '../../law/errors.js';
import { namedText } from '../../trust/named-file.js';

const PROBLEMS_SHOWN = 5;

export interface LocatedYaml<Shape> {
  readonly data: Shape;
  /** The line of the value under these keys, or of the nearest that holds it. */
  readonly lineOf: (keys: readonly PropertyKey[]) => number;
}

/** Reads one of a pack's YAML files. Its problems are reported together, each with its line. */
export function readYaml<Shape>(path: string, schema: z.ZodType<Shape>): Shape {
  return readLocatedYaml(path, schema).data;
}

export function readLocatedYaml<Shape>(path: string, schema: z.ZodType<Shape>): LocatedYaml<Shape> {
  const lineCounter = new LineCounter();
  const document = parseDocument(namedText(path), { lineCounter, prettyErrors: false });
  const at = (offset: number, problem: string): string =>
    `line ${lineCounter.linePos(offset).line}: ${problem}`;
  if (document.errors.length > 0)
    throw invalid(
      path,
      document.errors.map((error) => at(error.pos[0], error.message)),
    );

  const parsed = schema.safeParse(document.toJS());
  const offsetOf = (keys: readonly PropertyKey[]): number => {
    const node = document.getIn(keys, true);
    if (isNode(node)) return node.range?.[0] ?? 0;
    return keys.length === 0 ? 0 : offsetOf(keys.slice(0, -1));
  };
  if (parsed.success)
    return { data: parsed.data, lineOf: (keys) => lineCounter.linePos(offsetOf(keys)).line };
  throw invalid(
    path,
    parsed.error.issues.map((issue) => {
      const field = issue.path.length > 0 ? `\`${issue.path.join('.')}\`: ` : '';
      const keys =
        issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
      return at(offsetOf(keys), field + issue.message);
    }),
  );
}

function invalid(path: string, problems: readonly string[]): LexpinError {
  return new LexpinError(
    'invalid_pack',
    `\`${path}\` is not valid: ${problems.slice(0, PROBLEMS_SHOWN).join('; ')}.`,
  );
}
