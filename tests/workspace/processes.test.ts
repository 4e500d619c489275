import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { callCli, lexpin, lexpinJson } from '../support/cli.js';
import { httpServer, overStdio } from '../support/server.js';
import { ownRoot, question } from './decisions.js';

async function served(root, ...flags) {
  const server = await httpServer(['--root', root, ...flags]);
  onTestFinished(() => server.stop());
  return server;
}

const decide = async (server, incident) =>
  (await (await server.post('law_ask', question(incident))).json()).data.receipt_id;

async function journalIds(root) {
  const { receipts } = await lexpinJson(['receipts', 'list', '--limit', '10000', '--root', root]);
  return receipts.map(({ receipt_id }) => receipt_id);
}

test('killing the server during a stream of calls loses no receipt whose id was returned', async () => {
  const [root, returned] = [await ownRoot(), []];
  for (const killedAt of [1, 40, 120]) {
    const server = await served(root);
    const stream = async () => {
      for (;;) if (returned.push(await decide(server, 'outage')) >= killedAt) void server.stop('SIGKILL');
    };
    await Promise.allSettled(Array.from({ length: 8 }, stream));
    await server.stop('SIGKILL');
  }
  expect(returned.length).toBeGreaterThanOrEqual(120);
  expect(await journalIds(root)).toEqual(expect.arrayContaining(returned));
  expect(await lexpinJson(['receipts', 'verify', '--root', root])).toMatchObject({ ok: true });
});

test('processes that begin one journal together make one log', async () => {
  const root = await ownRoot();
  const servers = await Promise.all([served(root), served(root), served(root)]);
  const streams = [...servers, ...servers].map(async (server) => {
    const ids = [];
    while (ids.length < 20) ids.push(await decide(server, 'outage'));
    return ids;
  });
  const returned = (await Promise.all(streams)).flat();
  expect(new Set(await journalIds(root))).toEqual(new Set(returned));
  expect(await lexpinJson(['receipts', 'verify', '--root', root])).toMatchObject({ ok: true, receipts: 120 });
});

test('a journal that cannot be written fails the decision, and nothing else', async () => {
  const root = await ownRoot();
  // The schedule would open the workspace too, at a moment of its own.
  const server = await served(root, '--no-schedule');
  const path = join(root, 'workspace.sqlite');
  expect((await server.post('get_unit', { eid: 'art_5' })).status).toBe(200);
  expect(existsSync(path), 'neither the welcome nor reading law opens the journal').toBe(false);

  mkdirSync(path);
  const refused = await server.post('law_ask', question());
  expect(refused.status).toBe(503);
  const { error, data } = await refused.json();
  expect([error.code, data]).toEqual(['journal_unavailable', undefined]);
  expect((await fetch(`${server.url}/readyz`)).status).toBe(503);
  expect((await server.post('get_unit', { eid: 'art_5' })).status).toBe(200);

  rmSync(path, { recursive: true });
  expect(await decide(server, 'outage')).toMatch(/^rcpt_[0-9a-f]{32}$/);
  rmSync(path);
  expect(
    (await server.post('law_ask', question())).status,
    'a removed file takes writes, and loses them',
  ).toBe(503);
});

test("a caller reads its tenant's receipts, and the operator all", async () => {
  const root = await ownRoot();
  const server = await served(root);
  const [anonymous, local] = [
    await decide(server, 'outage'),
    (await callCli(root, 'law_ask', question())).data.receipt_id,
  ];
  const statusOf = async (receipt_id) => (await server.post('get_receipt', { receipt_id })).status;
  expect(await Promise.all([anonymous, local, 'rcpt_0'].map(statusOf))).toEqual([200, 404, 404]);
  expect((await callCli(root, 'get_receipt', { receipt_id: anonymous })).data.tenant).toBe('anonymous');
  expect((await callCli(root, 'get_receipt', { receipt_id: 'rcpt_0' })).error.code).toBe('receipt_not_found');
});

test('every page of a decision keeps the whole of it, and a long receipt is paged', async () => {
  const root = await ownRoot();
  const server = await overStdio(['--root', root, '--max-output-bytes', '8192']);
  onTestFinished(server.close);
  const facts = Array.from({ length: 150 }, (_, at) => question(`outage ${at}`).facts).flat();
  const asked = { ...question(), kind: 'collect', args: ['?incident'], facts };
  const [first, later] = [
    await server.call('law_ask', asked),
    await server.call('law_ask', { ...asked, offset: 140 }),
  ];
  expect(first.mcp.truncated).toBe(true);

  const pages = (await server.pages('get_receipt', { receipt_id: first.data.receipt_id })).map(
    ({ data }) => data,
  );
  expect(pages.length).toBeGreaterThan(1);
  expect(pages.flatMap(({ result }) => result.rows)).toHaveLength(150);
  expect(pages.flatMap(({ inputs }) => inputs.facts)).toEqual(facts);
  const hashOf = async ({ data: { receipt_id } }) =>
    (await server.data('get_receipt', { receipt_id })).result_sha256;
  expect(await hashOf(later)).toBe(pages[0].result_sha256);
  expect((await lexpin(['receipts', 'replay', later.data.receipt_id, '--root', root])).code).toBe(0);

  const register = (page) => server.call('list_obligations', { pack_id: 'fixreg', ...page });
  expect(await hashOf(await register({ limit: 1, offset: 1 }))).toBe(await hashOf(await register({})));
});
