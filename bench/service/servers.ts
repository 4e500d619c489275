import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import pRetry from 'p-retry';
import { scratch } from '../product.js';

export interface HttpServer {
  readonly url: string;
  memory(): Promise<NodeJS.MemoryUsage>;
  stop(): Promise<void>;
}

/** Its log goes to a file, as a supervisor would send it, so that the load generator does not pay for reading it. */
export async function start(program: string, args: readonly string[]): Promise<HttpServer> {
  const log = join(mkdtempSync(join(scratch, 'server-')), 'log');
  const child = fork(program, args, {
    execArgv: ['--expose-gc', '--require', resolve('bench/service/memory-probe.cjs')],
    stdio: ['ignore', 'ignore', openSync(log, 'w'), 'ipc'],
  });
  const kill = (): void => void child.kill('SIGKILL');
  process.on('exit', kill);
  child.on('exit', () => process.off('exit', kill));
  const addressInLog = (): string => {
    const written = readFileSync(log, 'utf8');
    const url = /"url":"([^"]+)"/.exec(written)?.[1];
    if (url === undefined) throw new Error(`The server did not start: ${written}`);
    return url;
  };
  return {
    url: await pRetry(addressInLog, { retries: 300, minTimeout: 100, factor: 1 }),
    memory: async () => (child.send('measure'), (await once(child, 'message'))[0] as NodeJS.MemoryUsage),
    async stop() {
      kill();
      await once(child, 'exit');
    },
  };
}
