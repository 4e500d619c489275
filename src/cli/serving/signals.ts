import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { isatty } from 'node:tty';
import type { Logger } from 'pino';
import type { ServeOptions } from './options.js';
import type { Served } from './served.js';

/** How long a reader of the log gets for its last records. */
const LAST_RECORDS_MS = 1000;

/** SIGHUP reloads. SIGTERM and SIGINT drain the door, close the workspace and exit; this gives the same way out. */
export function obeySignals(
  served: Served,
  drain: () => Promise<void>,
  { shutdownTimeout, shutdownDelay }: ServeOptions,
  log: Logger,
): () => void {
  let stopping: Promise<never> | undefined;

  async function finish(): Promise<void> {
    await drain();
    await served.context().workspace.close();
    await written(process.stdout);
  }

  async function shutDown(): Promise<never> {
    log.info('Shutting down');
    const work = [finish().catch((error: unknown) => log.error({ err: error }, 'Closing failed'))];
    if (shutdownTimeout > 0) {
      const late = `Requests still in hand after ${shutdownTimeout} s are cut off (--shutdown-timeout)`;
      work.push(sleep((shutdownDelay + shutdownTimeout) * 1000).then(() => log.warn(late)));
    }
    await Promise.race(work);
    log.info('Stopped');
    await Promise.race([sleep(0).then(() => written(process.stderr)), sleep(LAST_RECORDS_MS)]);
    process.exit(0);
  }

  const stop = (): void => void (stopping ??= shutDown());
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    process.on(signal, () => (stopping ? process.exit(128 + constants.signals[signal]) : stop()));
  const terminals = [0, 1, 2].filter(isatty);
  // A terminal that closes sends SIGHUP too, and must leave no server behind.
  process.on('SIGHUP', () => (terminals.every(isatty) ? void served.reload(true) : stop()));
  return stop;
}

function written(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => (stream.writableLength > 0 ? stream.write('', resolve) : resolve(null)));
}
