import type { ErrorCode } from '../law/errors.js';

/** The server's own codes, and three for a call that lexpin did not answer at all. */
export type FailureCode = ErrorCode | 'unreachable' | 'timeout' | 'bad_response';

export interface FailureDetails {
  readonly hint?: string | undefined;
  readonly candidates?: readonly string[] | undefined;
  readonly status?: number | undefined;
  readonly trace_id?: string | undefined;
  readonly retryAfter?: number | undefined;
  readonly cause?: unknown;
}

/** A call that gave no answer. Branch on `code`: the message is for people. */
export class LexpinError extends Error {
  override readonly name: string = 'LexpinError';
  readonly code: FailureCode;
  /** What to do about it. */
  readonly hint: string | undefined;
  /** The nearest valid names, or the candidates of an ambiguity. */
  readonly candidates: readonly string[] | undefined;
  /** The HTTP status, if a response came. */
  readonly status: number | undefined;
  /** Names the call in the server's log. */
  readonly trace_id: string | undefined;
  /** The seconds to wait before another try, if the server said. */
  readonly retryAfter: number | undefined;

  constructor(code: FailureCode, message: string, details: FailureDetails = {}) {
    super(message, details.cause === undefined ? {} : { cause: details.cause });
    this.code = code;
    this.hint = details.hint;
    this.candidates = details.candidates;
    this.status = details.status;
    this.trace_id = details.trace_id;
    this.retryAfter = details.retryAfter;
  }
}
