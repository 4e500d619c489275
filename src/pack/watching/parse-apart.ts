import { fork } from 'node:child_process';
import { once } from 'node:events';
import { type ErrorCode, LexpinError, messageOf } from '../../law/errors.js';
import { withDeadline } from '../../net/deadline.js';
import { packageFile } from './package-file.js';
import type { ParsedText } from './text.js';

type Answer = { readonly text: ParsedText } | { readonly code: ErrorCode; readonly message: string };

const LIMITS = { heapMegabytes: 1024, ms: 60_000 };
/** Reading this much takes less than starting a process. A zip or a PDF may unpack to any size. */
const SMALL_BYTES = 32 * 1024;
const PACKED = /^PK|%PDF-/;

/** One at a time, so that the cap on memory holds for all checks together. */
let queue: Promise<unknown> = Promise.resolve();

/** Reads a source in a process of its own, so that a large or hostile one neither stalls a server nor ends it. */
export async function parseApart(
  files: readonly Buffer[],
  signal?: AbortSignal,
  limits = LIMITS,
): Promise<ParsedText> {
  const bytes = files.reduce((sum, file) => sum + file.length, 0);
  if (bytes <= SMALL_BYTES && !files.some((file) => PACKED.test(file.toString('latin1', 0, 1100))))
    return (await import('./text.js')).parseText(files);
  const turn = queue.then(() =>
    withDeadline(limits.ms, signal, (deadline) => inChild(files, deadline, limits)),
  );
  queue = turn.catch(() => undefined);
  // The wait for its turn counts against the caller's time too.
  return signal ? Promise.race([turn, givenUp(signal)]) : turn;
}

async function inChild(
  files: readonly Buffer[],
  signal: AbortSignal,
  limits: typeof LIMITS,
): Promise<ParsedText> {
  signal.throwIfAborted();
  const child = fork(packageFile('bin/parse-source.js'), {
    execArgv: [`--max-old-space-size=${limits.heapMegabytes}`],
    serialization: 'advanced',
    // It needs none of the server's secrets, and under stdio the server's output is the protocol's.
    env: {},
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  const answer = await new Promise<Answer>((resolve, reject) => {
    const outOfMemory = `Reading it took more than ${limits.heapMegabytes} MB of memory, or was stopped.`;
    child.once('message', resolve).on('error', reject);
    child.once('exit', () => resolve({ code: 'input_too_large', message: outOfMemory }));
    givenUp(signal).catch(reject);
    // A child that dies early breaks the pipe, and its exit says more.
    child.send(files, () => undefined);
  }).finally(() => child.kill('SIGKILL'));
  if ('text' in answer) return answer.text;
  throw new LexpinError(answer.code, answer.message);
}

async function givenUp(signal: AbortSignal): Promise<never> {
  if (!signal.aborted) await once(signal, 'abort');
  throw new Error(`Reading it was given up: ${messageOf(signal.reason)}.`);
}

/** The child's side. It stays until its parent has the answer and ends it, or is gone. */
export async function parseForParent(): Promise<void> {
  const [files] = (await once(process, 'message')) as [Buffer[]];
  process.on('disconnect', () => process.exit());
  const answer = await (await import('./text.js')).parseText(files).then(
    (text): Answer => ({ text }),
    (error: unknown): Answer => ({
      code: error instanceof LexpinError ? error.code : 'internal',
      message: messageOf(error),
    }),
  );
  process.send?.(answer);
}
