import { once } from 'node:events';
import { beforeAll, expect, test } from 'vitest';
import { callCli, lexpinJson, newFolder } from '../support/cli.js';
import { httpServer } from '../support/server.js';
import { eventually, held } from './requests.js';

const QUESTION = {
  package: 'fixreg',
  kind: 'truth',
  legalTime: '2025-02-01',
  predicate: 'reportable',
  args: ['outage'],
  facts: [{ predicate: 'incident_loss', args: ['outage', '7000 EUR'] }],
};

const root = newFolder();
beforeAll(() => lexpinJson(['add', 'fixreg', '--root', root]));

const serve = (...args) => httpServer(['--root', root, '--request-timeout', '0', ...args]);
const status = async ({ url }, path) => (await fetch(url + path)).status;

test('a request in hand gets its answer and its receipt, while new ones are turned away and streams end', async () => {
  const http = await serve('--sse', '--shutdown-timeout', '0');
  const stream = await fetch(`${http.url}/sse`);
  const asking = await held(`${http.url}/v1/ask`, QUESTION);
  const stopped = http.stop('SIGTERM');
  await eventually(() => status(http, '/v1/world')).toBe(503);
  expect([await status(http, '/readyz'), await status(http, '/healthz')]).toEqual([503, 200]);
  const late = await http.post('ask', QUESTION);
  expect([late.headers.get('retry-after'), (await late.json()).error.code]).toEqual(['1', 'shutting_down']);

  const { receipt_id } = (await asking.finish()).body.data;
  expect(await stream.text()).toContain('event: endpoint');
  expect(await stopped).toEqual([0, null]);
  expect(http.records.at(-1).message).toBe('Stopped');
  expect((await callCli(root, 'get_receipt', { receipt_id })).error).toBeUndefined();
});

test('a request that never ends is cut off at the deadline', async () => {
  const http = await serve('--shutdown-timeout', '1');
  const stuck = await held(`${http.url}/v1/ask`, QUESTION);
  expect(await http.stop('SIGINT')).toEqual([0, null]);
  await expect(stuck.answer).rejects.toThrow();
  expect(http.records).toContainEqual(
    expect.objectContaining({ level: 'warn', message: expect.stringContaining('cut off') }),
  );
});

test('during the delay it is not ready but answers, and a second signal ends it at once', async () => {
  const http = await serve('--shutdown-delay', '3600');
  http.child.kill('SIGTERM');
  await eventually(() => status(http, '/readyz')).toBe(503);
  expect(await status(http, '/v1/world')).toBe(200);
  expect(await http.stop('SIGTERM')).toEqual([143, null]);
});

test('a log that nobody reads stops neither the answers nor the shutdown', async () => {
  const http = await serve();
  http.child.stderr.pause();
  // Far more records than a pipe holds.
  const client = async () => {
    for (let call = 0; call < 100; call += 1)
      expect(await (await fetch(`${http.url}/`)).text()).toContain('lexpin');
  };
  await Promise.all(Array.from({ length: 16 }, client));
  http.child.kill('SIGTERM');
  expect(await once(http.child, 'exit')).toEqual([0, null]);
  http.child.stderr.destroy();
});
