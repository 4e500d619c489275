import { LexpinError } from '../../law/errors.js';

/** 0 turns any of them off. */
export interface Limits {
  readonly maxBodyBytes: number;
  readonly maxJsonDepth: number;
  /** Requests of one credential in a window. */
  readonly rateLimit: number;
  /** Requests from one address in a window that bring no valid credential. */
  readonly addressRateLimit: number;
  /** Seconds. */
  readonly rateWindow: number;
  readonly maxConcurrent: number;
  readonly addressMaxConcurrent: number;
  /** Seconds in which a request's headers and body must arrive. */
  readonly requestTimeout: number;
  /** Seconds in which a client must take what is written to it. */
  readonly responseTimeout: number;
  readonly maxConnections: number;
  /** How many proxies stand in front, each adding to X-Forwarded-For. */
  readonly trustProxy: number;
}

export const LIMIT_NAMES = [
  'body',
  'nesting',
  'rate',
  'concurrency',
  'address_rate',
  'address_concurrency',
  'connections',
  'unread_response',
] as const;
export type LimitName = (typeof LIMIT_NAMES)[number];

/** A request past a limit. With `retryAfter`, in seconds, the same request may succeed later. */
export class OverLimit extends LexpinError {
  readonly limit: LimitName;
  readonly retryAfter: number | undefined;

  constructor(limit: LimitName, message: string, flag: string, retryAfter?: number) {
    const retry = retryAfter === undefined ? '' : `Try again in ${retryAfter} s. `;
    super(retryAfter === undefined ? 'input_too_large' : 'rate_limited', message, {
      hint: `${retry}The operator sets this limit with ${flag}.`,
    });
    this.limit = limit;
    this.retryAfter = retryAfter;
  }
}
