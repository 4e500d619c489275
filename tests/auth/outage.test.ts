import { mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { callCli } from '../support/cli.js';
import { closedPort } from '../support/closed-port.js';
import { httpServer, overHttp } from '../support/server.js';
import { flowAt, rootWithUsers } from './oauth/flow.js';

const DECISION = { pack_id: 'fixreg' };

async function served(root, flags = [], env = {}) {
  const server = await httpServer(['--root', root, ...flags], env);
  onTestFinished(() => server.stop());
  return server;
}

async function expectOnlyLogged(server, failure, code, place) {
  expect(failure.error.code).toBe(code);
  expect(JSON.stringify(failure)).not.toContain(place);
  const logged = () => server.records.find(({ trace_id, err }) => err && trace_id === failure.trace_id);
  await expect.poll(() => logged()?.err.message).toContain(place);
}

test("the root's path goes to the log and to the operator, and not to a caller", async () => {
  const { root } = await rootWithUsers([]);
  const server = await served(root);
  const mcp = await overHttp(server.url);
  onTestFinished(mcp.close);
  mkdirSync(join(root, 'workspace.sqlite'));
  const overRest = await (await server.post('list_obligations', DECISION)).json();
  await expectOnlyLogged(server, overRest, 'journal_unavailable', root);
  await expectOnlyLogged(server, await mcp.call('list_obligations', DECISION), 'journal_unavailable', root);
  const reading = await mcp.call('get_receipt', { receipt_id: `rcpt_${'0'.repeat(32)}` });
  await expectOnlyLogged(server, reading, 'workspace_unavailable', root);
  expect((await callCli(root, 'list_obligations', DECISION)).error.message).toContain(root);
});

test("a stranger at an OAuth route learns the driver's code, and not where the database is", async () => {
  const [{ root }, host] = [await rootWithUsers([]), `127.0.0.1:${await closedPort()}`];
  const LEXPIN_DATABASE_URL = `postgres://clerk@${host}/registry`;
  const server = await served(root, ['--auth', 'oauth'], { LEXPIN_DATABASE_URL });
  const refused = await flowAt(server.url).register();
  expect(refused.error.message).toBe("The server's database cannot be used (ECONNREFUSED).");
  await expectOnlyLogged(server, refused, 'workspace_unavailable', `clerk@${host}/registry`);
});

test('a server whose SQLite file was taken away stops taking its OAuth tokens', async () => {
  const { root } = await rootWithUsers(['ada']);
  const flow = flowAt((await served(root, ['--auth', 'oauth'])).url);
  const tokens = await flow.connect();
  expect(await flow.statusOf(tokens)).toBe(200);
  renameSync(join(root, 'workspace.sqlite'), join(root, 'old.sqlite'));
  expect(await flow.statusOf(tokens)).toBe(503);
});
