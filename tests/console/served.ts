import { afterAll, beforeAll } from 'vitest';
import { copyOfLibrary } from '../support/roots.js';
import { httpServer } from '../support/server.js';
import { linkOf } from './person.js';

/** A local server for the enclosing file, on a copy of a root's library. `link` is the one that it printed. */
export function useConsole(sharedRoot) {
  const served = {};
  beforeAll(async () => {
    served.root = await copyOfLibrary(sharedRoot);
    const server = await httpServer(['--root', served.root, '--no-schedule']);
    Object.assign(served, server, { link: await linkOf(server) });
  });
  afterAll(() => served.stop?.());
  return served;
}
