import { parse, stringify } from 'yaml';
import type { ZodType } from 'zod';
import { LexpinError, messageOf, type ErrorCode } from '../law/errors.js';

/** The version of every file format that lexpin writes for trust and for releases. */
export const FORMAT = 1;

const MIB = 1024 * 1024;

export interface DocumentKind<T> {
  readonly syntax: 'yaml' | 'json';
  readonly schema: ZodType<T>;
  /** The code of the refusal when a file is not such a document. */
  readonly invalid: ErrorCode;
  /** Default 1. */
  readonly largestMib?: number;
}

/** Reads a versioned document. A newer `format` is told apart from damage: the cure is an upgrade. */
export function readDocument<T>(name: string, bytes: Buffer, kind: DocumentKind<T>): T {
  const refuse = (reason: string): LexpinError => new LexpinError(kind.invalid, `\`${name}\` ${reason}`);
  const { largestMib = 1 } = kind;
  if (bytes.length > largestMib * MIB) throw refuse(`is larger than ${largestMib} MiB`);
  let value: unknown;
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    value =
      kind.syntax === 'json'
        ? JSON.parse(text)
        : parse(text, { maxAliasCount: 0, logLevel: 'error', prettyErrors: false });
  } catch (error) {
    throw refuse(`is not ${kind.syntax.toUpperCase()}: ${messageOf(error).split('\n')[0]}`);
  }
  const format = typeof value === 'object' && value !== null && 'format' in value ? value.format : undefined;
  if (typeof format === 'number' && format > FORMAT) {
    throw new LexpinError(
      'unsupported_version',
      `\`${name}\` has format ${format}, and this lexpin reads format ${FORMAT}`,
      { hint: 'Upgrade lexpin.' },
    );
  }
  // Compiling a validator takes longer than the few documents that one process reads.
  const result = kind.schema.safeParse(value, { jitless: true });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw refuse(`is not valid at \`${issue?.path.join('.') || '(top)'}\`: ${issue?.message}`);
}

export function writeDocument<T>(value: T, kind: DocumentKind<T>): Buffer {
  return Buffer.from(
    kind.syntax === 'json'
      ? `${JSON.stringify(value, null, 2)}\n`
      : stringify(value, { lineWidth: 0, aliasDuplicateObjects: false }),
  );
}
