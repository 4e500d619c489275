import type { ErrorCode } from '../law/errors.js';

/** The HTTP request in which a call came. Its log record and the operation's envelope share one trace id. */
export interface Visit {
  readonly door: 'rest' | 'mcp';
  readonly traceId: string;
  /** Whether its record is written. A session's call can run after that. */
  ended: boolean;
  operation?: string;
  /** Why it was refused. */
  code?: ErrorCode;
  /** Closes the connection of a stream whose client does not read. */
  hangUp?: () => void;
}

/** One run of an operation, as a server watches it. */
export interface Observation {
  readonly traceId: string;
  /** With the code of its refusal, if it was refused. */
  end(code?: ErrorCode): void;
}
