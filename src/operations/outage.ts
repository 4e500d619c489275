import { type ErrorCode, LexpinError } from '../law/errors.js';
import type { Context } from './operation.js';

/** The refusals whose own words name the root or the database, each in words that do not. */
const DISCREETLY: Partial<Record<ErrorCode, string>> = {
  journal_unavailable: 'No answer is given, because its receipt cannot be written',
  workspace_unavailable: "The server's database cannot be used",
  invalid_key: "The server's key cannot be read",
  invalid_root: "The server's keys cannot be written",
  storage_unavailable: "The server's disk cannot be written",
  root_busy: "Another process holds the server's keys",
};

/** For a caller who is not the operator. The log gets where the root or the database is, and the caller does not. */
export function discreetRefusal(error: unknown, traceId: string, { reportFault }: Context): unknown {
  if (!(error instanceof LexpinError) || !DISCREETLY[error.code]) return error;
  reportFault(error, traceId);
  return new LexpinError(error.code, `${DISCREETLY[error.code]}${reasonIn(error.cause)}`, {
    hint: "Nothing is wrong with the request or its credential. Try again shortly. The server's log has more, under this trace_id.",
  });
}

/** A driver's message may name a host, a user or a file. Its code does not. */
function reasonIn(cause: unknown): string {
  if (cause instanceof LexpinError) return cause.code === 'wrong_journal_key' ? `. ${cause.message}` : '.';
  const { code = '' } = (cause ?? {}) as NodeJS.ErrnoException;
  return /^\w{1,40}$/.test(code) ? ` (${code}).` : '.';
}
