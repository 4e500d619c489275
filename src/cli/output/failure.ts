import { type ErrorCode, LexpinError, messageOf } from '../../law/errors.js';
import { storageRefusal } from '../../law/storage.js';
import type { Failure } from '../../operations/envelope/failure.js';
import { refused } from '../../operations/run.js';
import { VerificationFailure } from '../../release/library/open.js';
import { type Globals, print, tell } from './print.js';
import { verificationLines } from './verification.js';

/** Failed verification and wrong usage. Any other failure exits with 1. */
const EXITS_WITH_2: readonly ErrorCode[] = ['verification_failed', 'invalid_release', 'invalid_arguments'];

interface Described {
  readonly failure: Failure;
  readonly lines: readonly string[];
  readonly exitCode: number;
}

/** The operator may see any cause, which a server would keep from its callers. */
export function asRefusal(thrown: unknown): LexpinError {
  if (thrown instanceof LexpinError) return thrown;
  return storageRefusal(thrown) ?? new LexpinError('internal', messageOf(thrown));
}

export function describeFailure(thrown: unknown): Described {
  const error = asRefusal(thrown);
  const { document: failure } = refused(error);
  const checks = error instanceof VerificationFailure ? verificationLines(error.report) : [];
  const lines = [error.message, ...checks, ...(failure.error.hint === undefined ? [] : [failure.error.hint])];
  return { failure, lines, exitCode: EXITS_WITH_2.includes(error.code) ? 2 : 1 };
}

export function reportFailure(thrown: unknown, format: Globals['format']): void {
  const { failure, lines, exitCode } = describeFailure(thrown);
  if (format === 'json') print(JSON.stringify(failure, null, 2));
  tell(`error: ${lines.join('\n')}`);
  process.exitCode = exitCode;
}
