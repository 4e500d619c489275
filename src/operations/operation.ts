import type * as z from 'zod';
import type { IsoDate } from '../law/dates.js';
import type { NetworkOptions } from '../net/options.js';
import type { Library } from '../release/library/library.js';
import type { ServedRelease } from '../release/library/served-release.js';
import type { Slices } from '../release/library/slices.js';
import type { Journal } from '../workspace/journal/journal.js';
import type { Workspace } from '../workspace/workspace.js';
import type { Caller, Scope } from './caller.js';
import type { Disclaimer } from './envelope/disclaimer.js';
import type { Observation } from './observer.js';

export const TOOLSETS = [
  'regulation',
  'catalog',
  'rules',
  'listing',
  'registers',
  'workspace',
  'workbench',
] as const;
export type Toolset = (typeof TOOLSETS)[number];

/** All that an operation may use. */
export interface Context {
  readonly library: Library;
  /** What is served at `/mcp/SLICE`. */
  readonly slices?: Slices<Toolset>;
  /** In a slice that leaves out packs or pins an older release: what every answer must warn of. */
  readonly sliceNotice?: string;
  /** Its releases were named with `--release` or `--path`, so they need not be the latest. */
  readonly isPinned?: boolean;
  readonly workspace: Workspace;
  readonly journal: Journal;
  /** What the operator lets a source watch reach. No caller sets it. */
  readonly network?: NetworkOptions;
  /** Why the server is not ready, where a door keeps its own account of that. */
  readonly probe?: () => Promise<string | null>;
  readonly disclaimer: Disclaimer;
  readonly version: string;
  readonly today: () => IsoDate;
  readonly reportFault: (error: unknown, traceId: string) => void;
  /** A server sees each operation here, whatever its door. */
  readonly observe?: (operation: string, caller: Caller) => Observation;
}

export interface Answer<Data> {
  readonly data: Data;
  /** The releases that answered. */
  readonly releases: readonly ServedRelease[];
  /** Ever smaller forms of `data`, each valid and each saying how to get the rest, for a door with a size limit. */
  readonly smaller?: (receiptId?: string) => Iterable<Data>;
  /** For the receipt, where `data` is a page: the decision from its start to its end. */
  readonly whole?: () => Data;
  /** For the receipt: other releases without which the call would not be read or answered the same way. */
  readonly consulted?: readonly ServedRelease[];
}

/** A result as its handler gives it. Only `run` adds a `receipt_id`, once the decision is on disk. */
export type Unreceipted<Data> = Omit<Data, 'receipt_id'>;

/** What the journal keeps of a decision. Run again on `day` against the same releases, `inputs` must give `result`. */
export interface Kept<Input, Data> {
  /** The input that is kept only as `text_sha256`, if it is not `text`. */
  readonly text?: string;
  inputs(input: Input): object;
  result(data: Data): object;
  day(data: Data): IsoDate | null;
}

/** Declared once. MCP tools, REST routes, OpenAPI, `lexpin call` and the reference all derive from it. */
export interface Operation<
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodObject = z.ZodObject,
  Name extends string = string,
> {
  readonly name: Name;
  readonly description: string;
  readonly toolset: Toolset;
  readonly scope: Scope;
  readonly input: Input;
  readonly output: Output;
  /** Whether any served pack can answer it. MCP does not list one that none can. */
  offered?(library: Library): boolean;
  /** Makes it a decision, which is recorded before it is answered. Its `output` then has `receipt_id`. */
  readonly receipt?: Kept<z.output<Input>, Unreceipted<z.output<Output>>>;
  handle(
    input: z.output<Input>,
    context: Context,
    caller: Caller,
  ): Answer<Unreceipted<z.output<Output>>> | Promise<Answer<Unreceipted<z.output<Output>>>>;
}

export function defineOperation<Input extends z.ZodObject, Output extends z.ZodObject, Name extends string>(
  operation: Operation<Input, Output, Name>,
): Operation<Input, Output, Name> {
  return operation;
}

export function isWrite({ scope }: Pick<Operation, 'scope'>): boolean {
  return scope.endsWith(':write');
}
