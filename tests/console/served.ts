import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { newFolder } from '../support/cli.js';
import { httpServer } from '../support/server.js';
import { linkOf } from './person.js';

/** A local server for the enclosing file, on a copy of a root's library. `link` is the one that it printed. */
export function useConsole(sharedRoot) {
  const served = { root: newFolder() };
  beforeAll(async () => {
    const shared = await sharedRoot();
    for (const part of ['library', 'config'])
      cpSync(join(shared, part), join(served.root, part), { recursive: true });
    const server = await httpServer(['--root', served.root, '--no-schedule']);
    Object.assign(served, server, { link: await linkOf(server) });
  });
  afterAll(() => served.stop?.());
  return served;
}
