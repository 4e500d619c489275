import { expect, onTestFinished } from 'vitest';
import { workspaceOf } from '../../src/workspace/workspace.js';
import { lexpin, lexpinJson } from '../support/cli.js';
import { newDatabase } from '../support/postgres.js';
import { httpServer } from '../support/server.js';
import { copyOf, ownRoot, question } from './decisions.js';

/** A root, and the PostgreSQL database that goes with it if there is one. */
export function siteAt(root, databaseUrl?) {
  const env = databaseUrl ? { LEXPIN_DATABASE_URL: databaseUrl } : {};
  const json = (...args) => lexpinJson([...args, '--root', root], { env });
  return {
    root,
    databaseUrl,
    env,
    json,
    run: (...args) => lexpin([...args, '--root', root], { env }),
    decide: async (incident?) =>
      (await json('call', 'law_ask', JSON.stringify(question(incident)))).data.receipt_id,
    async use(work) {
      const workspace = workspaceOf({ root, databaseUrl });
      return workspace.use(work).finally(() => workspace.close());
    },
    /** Nothing may be connected to the database meanwhile, but PostgreSQL waits a few seconds for that. */
    copy: async () =>
      siteAt(
        copyOf(root),
        databaseUrl && (await newDatabase(`template ${new URL(databaseUrl).pathname.slice(1)}`)),
      ),
    async serve(...args) {
      const server = await httpServer(['--root', root, ...args], env);
      onTestFinished(() => server.stop('SIGKILL'));
      const readiness = async () => {
        const response = await fetch(`${server.url}/readyz`);
        const { ready, problems } = (await response.json()).data;
        expect(response.status).toBe(ready ? 200 : 503);
        return problems.join('\n') || 'ready';
      };
      const decide = async () => {
        const response = await server.post('law_ask', question());
        const { data, error } = await response.json();
        return { status: response.status, id: data?.receipt_id, error };
      };
      return { ...server, readiness, decide };
    },
  };
}

export const fixtureSite = async (database) => siteAt(await ownRoot(), (await database.fresh()).databaseUrl);

/** A server's answer on readiness stands for a moment. */
export const eventually = (server) => expect.poll(server.readiness);
