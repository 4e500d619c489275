// For the two scripts here, which run outside vitest and so cannot use tests/support.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';

export const project = resolve(import.meta.dirname, '../..');
export const bin = join(project, 'bin/lexpin.js');

/** What a command prints. It runs in `folder`, on the root there, and must exit with `code`. */
export function printed(folder: string, args: string[], { input = '', code = 0 } = {}): Promise<string> {
  const options = { cwd: folder, env: { LEXPIN_ROOT: 'root' } };
  return new Promise((done, fail) => {
    const child = execFile(process.execPath, [bin, ...args], options, (_, stdout, stderr) =>
      child.exitCode === code
        ? done(stdout)
        : fail(new Error(`lexpin ${args.join(' ')} exited with ${child.exitCode}: ${stdout}${stderr}`)),
    );
    child.stdin?.end(input);
  });
}

export const run = async (folder: string, ...args: string[]) =>
  JSON.parse(await printed(folder, [...args, '--format', 'json']));

/** Serves on a free port for as long as `use` takes. */
export async function serving<Result>(
  program: string,
  args: string[],
  use: (url: string) => Promise<Result>,
) {
  const server = spawn(process.execPath, [program, 'serve', '--port', '0', ...args], {
    env: {},
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const closed = once(server, 'close');
  const log: string[] = [];
  try {
    for await (const line of createInterface({ input: server.stderr })) {
      log.push(line);
      const { url } = JSON.parse(line);
      if (url) return await use(url);
    }
    throw new Error(`The server did not start: ${log.join('\n')}`);
  } finally {
    server.kill('SIGKILL');
    await closed;
  }
}
