import type { Logger } from 'pino';
import type { Operation } from '../../operations/operation.js';
import type { Monitor } from './monitor.js';
import type { ServeOptions } from './options.js';
import type { Served } from './served.js';

/** What either transport is given. It holds no context, which would keep swapped releases in memory. */
export interface Serving {
  readonly served: Served;
  /** Those of the toolsets that MCP lists. */
  readonly operations: readonly Operation[];
  /** The largest result over MCP. */
  readonly maxBytes: number;
  readonly options: ServeOptions;
  readonly monitor: Monitor;
  readonly log: Logger;
  /** For what the MCP SDK reports. */
  readonly onerror: (error: Error) => void;
}
