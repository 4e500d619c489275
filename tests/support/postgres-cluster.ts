import { execFile, spawn, spawnSync } from 'node:child_process';
import {
  chownSync,
  closeSync,
  openSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { closedPort } from './closed-port.js';

const DEBIAN = '/usr/lib/postgresql';
const outputOf = (program, args) => spawnSync(program, args, { encoding: 'utf8' }).stdout?.trim() ?? '';

/** The folder of PostgreSQL's server programs, if they are installed. */
export const binaries = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN) : [])
    .toSorted((a, b) => Number(b) - Number(a))
    .map((version) => join(DEBIAN, version, 'bin')),
  outputOf('pg_config', ['--bindir']),
].find((folder) => folder && existsSync(join(folder, 'initdb')));

export const PASSWORD = 'pw-of-the-test-cluster';

/** PostgreSQL refuses to run as root. */
const owner = () =>
  process.getuid?.() === 0
    ? { uid: Number(outputOf('id', ['-u', 'postgres'])), gid: Number(outputOf('id', ['-g', 'postgres'])) }
    : {};

export const clusterFolder = () => mkdtempSync(join(tmpdir(), 'lexpin-postgres-'));

/** A throwaway cluster in `folder`, on a free loopback port. It shares nothing with any other on the machine. */
export function clusterIn(folder) {
  const [data, portFile] = [join(folder, 'data'), join(folder, 'port')];
  const pidFile = join(data, 'postmaster.pid');
  const asOwner = () => ({ ...owner(), cwd: folder, env: {} });
  const run = (program, args) =>
    promisify(execFile)(join(binaries, program), ['-D', data, ...args], asOwner());
  const port = () => Number(readFileSync(portFile, 'utf8'));
  const isRunning = () => existsSync(pidFile);
  const stop = () => run('pg_ctl', ['stop', '--mode=immediate']);

  async function make() {
    const { uid, gid } = owner();
    if (uid !== undefined) chownSync(folder, uid, gid);
    writeFileSync(join(folder, 'password'), PASSWORD);
    const access = ['--username=lexpin', '--auth=scram-sha-256', '--pwfile=password'];
    await run('initdb', [...access, '--encoding=UTF8', '--locale=C', '--no-sync']);
    writeFileSync(portFile, String(await closedPort()));
  }

  return {
    isRunning,
    stop,
    url: (database = 'postgres') => `postgres://lexpin:${PASSWORD}@127.0.0.1:${port()}/${database}`,
    async start(settings = []) {
      if (!existsSync(portFile)) await make();
      const all = [`port=${port()}`, 'listen_addresses=127.0.0.1', 'unix_socket_directories=', ...settings];
      const log = openSync(join(folder, 'log'), 'a');
      // Not through pg_ctl, which would leave the run's process group: an interrupted run must take the server with it.
      const server = spawn(join(binaries, 'postgres'), ['-D', data, ...all.flatMap((each) => ['-c', each])], {
        ...asOwner(),
        stdio: ['ignore', log, log],
      });
      server.unref();
      closeSync(log);
      while (!isRunning() || !readFileSync(pidFile, 'utf8').includes('ready')) {
        if (server.exitCode !== null) throw new Error(readFileSync(join(folder, 'log'), 'utf8'));
        await setTimeout(50);
      }
    },
    async remove() {
      if (isRunning()) await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
