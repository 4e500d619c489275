import type { TransportOptions } from '../flags/transport.js';
import type { LogLevel } from '../log.js';
import type { LibraryOptions } from '../open-context.js';
import type { Globals } from '../output/print.js';
import type { LimitOptions } from './limits.js';

export interface ServeOptions extends Globals, LibraryOptions, LimitOptions, TransportOptions {
  readonly mcp?: boolean;
  readonly remote?: string;
  readonly token?: string;
  readonly toolset?: string;
  /** Packs' folders, and where their official files are. */
  readonly draft?: readonly string[];
  readonly sources?: string;
  readonly host: string;
  readonly port: number;
  readonly auth?: readonly string[];
  readonly issuer?: string;
  readonly jwksUrl?: string;
  readonly audience?: string;
  /** The address at which clients reach the service, if it is not the one that it listens on. */
  readonly publicUrl?: string;
  readonly maxOutputBytes?: number;
  readonly logLevel?: LogLevel;
  readonly schedule: boolean;
  /** These four are in seconds. */
  readonly scheduleInterval: number;
  readonly reloadInterval: number;
  readonly shutdownDelay: number;
  readonly shutdownTimeout: number;
}
