// `lexpin`, for use in process. All that it exports is a promise to users.
import { loadBundle } from '../bin/bundle.js';
import type * as Bundle from './cli/main.js';
import { type Client, createClient, LexpinError } from './client/index.js';

export { LexpinError };
export type {
  ArgumentsOf,
  CallOptions,
  Envelope,
  FailureCode,
  OperationName,
  ReadOptions,
  ReadyCall,
  ResultOf,
  Tool,
} from './client/index.js';

export interface LexpinOptions {
  /** A root made by `lexpin add`, or an empty folder for the bundled packs. The default is the command's. */
  readonly root?: string | undefined;
  /** Answer from these releases alone, each `PACK@TAG`. */
  readonly release?: string | readonly string[] | undefined;
  /** Their folders, if they are not in the root. */
  readonly path?: string | readonly string[] | undefined;
  /** Keep the workspace in PostgreSQL, and not in the root. */
  readonly databaseUrl?: string | undefined;
  /** Gets the cause of each `internal` error, which a server would write to its log. */
  readonly onFault?: ((cause: unknown, traceId: string) => void) | undefined;
}

export interface Lexpin extends Client {
  /** Lets the calls in hand finish, and closes the workspace. Later calls are refused. */
  close(): Promise<void>;
}

let bundle: typeof Bundle | undefined;

/** Verifies the root's releases, and answers from them as the local operator. */
export async function openLexpin(options: LexpinOptions = {}): Promise<Lexpin> {
  const {
    root = process.env.LEXPIN_ROOT,
    databaseUrl = process.env.LEXPIN_DATABASE_URL,
    release,
    path,
    onFault = () => undefined,
    ...others
  } = options;
  // A mistyped `root` must not open the default one.
  if (Object.keys(others).length > 0) {
    const hint = 'It takes an object with root, release, path, databaseUrl and onFault.';
    throw new LexpinError('invalid_config', `openLexpin has no option \`${Object.keys(others)[0]}\`.`, {
      hint,
    });
  }
  bundle ??= loadBundle().exports as typeof Bundle;
  const { openInProcess } = await bundle.inProcess();
  const opened = await openInProcess(
    { root, release: listed(release), path: listed(path), databaseUrl },
    onFault,
  );
  if ('error' in opened) throw new LexpinError(opened.error.code, opened.error.message, opened.error);
  const client = createClient({ url: 'http://in-process.invalid', fetch: opened.fetch, timeout: 0 });
  return Object.assign(client, { close: opened.close });
}

function listed(given: string | readonly string[] | undefined): readonly string[] | undefined {
  return typeof given === 'string' ? [given] : given;
}
