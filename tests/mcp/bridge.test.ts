import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { markedRemote } from '../../src/mcp/bridge/backend.js';
import { remoteEndpoint } from '../../src/cli/serving/remote-address.js';
import { lexpin, lexpinJson, newFile, newFolder } from '../support/cli.js';
import { closedPort } from '../support/closed-port.js';
import { forward, mockServer } from '../support/mock-server.js';
import { httpServer, overHttp, overStdio, REVISIONS } from '../support/server.js';

const LISTING = { text: 'A flat. No children.', state: 'FL' };
const records = (stderr) =>
  stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const newToken = (...flags) => lexpinJson(['tokens', 'create', ...flags, '--root', root]);
const start = (...flags) => httpServer(['--root', root, '--auth', 'token', ...flags]);

/** What a host writes: the handshake, and then these messages. */
const session = (...messages) =>
  [
    {
      id: 1,
      method: 'initialize',
      params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 't', version: '0' } },
    },
    { method: 'notifications/initialized' },
    ...messages,
  ]
    .map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
    .join('');

async function bridgeTo(url, revision?, given = token) {
  const bridge = await overStdio(['--remote', url], revision, { LEXPIN_TOKEN: given });
  onTestFinished(bridge.close);
  return bridge;
}

let root, server, token;
beforeAll(async () => {
  root = newFolder();
  await lexpinJson(['add', 'fixreg', 'sample-listing', '--root', root]);
  ({ token } = await newToken());
  server = await start();
});
afterAll(() => server.stop());

test.each(REVISIONS)('it relays all that the remote offers, in %s', async (revision) => {
  const [bridge, direct] = [
    await bridgeTo(server.url, revision),
    await overHttp(server.url, revision, token),
  ];
  onTestFinished(direct.close);
  const inputs = ({ tools }) => tools.map(({ name, inputSchema }) => [name, inputSchema]);
  expect(inputs(bridge)).toEqual(inputs(direct));
  expect(bridge.client.getInstructions()).toBe(direct.client.getInstructions());
  for (const [list, key] of [
    ['listPrompts', 'prompts'],
    ['listResources', 'resources'],
    ['listResourceTemplates', 'resourceTemplates'],
  ]) {
    const items = (await bridge.client[list]())[key];
    expect(items).not.toEqual([]);
    expect(items).toEqual((await direct.client[list]())[key]);
  }
  const prompt = { name: 'review_listing', arguments: LISTING };
  expect((await bridge.client.getPrompt(prompt)).messages).toEqual(
    (await direct.client.getPrompt(prompt)).messages,
  );
  const unit = { eid: 'Article 5(3) FIXREG' };
  expect(await bridge.data('get_unit', unit)).toEqual(await direct.data('get_unit', unit));
  expect((await bridge.error('get_unit', { eid: 'Article 999 FIXREG' })).code).toBe('unit_not_found');
  for (const ask of [
    (client) => client.readResource({ uri: 'gate://none' }),
    (client) => client.getPrompt({ name: 'none' }),
  ]) {
    const [got, wanted] = await Promise.all(
      [bridge, direct].map(({ client }) => ask(client).catch((error) => error)),
    );
    expect([got.code, got.message]).toEqual([wanted.code, wanted.message]);
  }

  for (const [name, given] of [
    ['health', {}],
    ['check_listing', LISTING],
  ]) {
    const { content, structuredContent } = await bridge.client.callTool({ name, arguments: given });
    expect(structuredContent.data.backend).toBe('remote');
    expect(content[0].text).toBe(JSON.stringify(structuredContent, null, 2));
    expect(structuredContent.mcp.output_bytes).toBe(Buffer.byteLength(content[0].text));
  }
  const { contents } = await bridge.client.readResource({ uri: 'gate://rules' });
  expect(JSON.parse(contents[0].text).data).toMatchObject({ backend: 'remote', nature: 'fixture' });
  const { receipt_id } = await bridge.data('check_listing', LISTING);
  expect((await bridge.data('get_receipt', { receipt_id })).result).toEqual(
    (await direct.data('get_receipt', { receipt_id })).result,
  );
});

test('a result that fills its bound still states a true size within a true bound', async () => {
  const health = await (await server.post('health', {}, token)).json();
  const { document, text } = markedRemote({
    ...health,
    mcp: { ...health.mcp, max_output_bytes: health.mcp.output_bytes },
  });
  expect(document.mcp).toMatchObject({
    output_bytes: Buffer.byteLength(text),
    max_output_bytes: Buffer.byteLength(text),
  });
});

test('it answers what is in hand when stdin closes, exits with 0, and makes no root', async () => {
  const HOME = newFolder();
  const input = session({
    id: 2,
    method: 'tools/call',
    params: { name: 'check_listing', arguments: LISTING },
  });
  const env = { HOME, LEXPIN_REMOTE: `${server.url}/mcp`, LEXPIN_PORT: '1' };
  const { code, stdout, stderr } = await lexpin(['serve', '--mcp', '--token', token], { env, input });
  expect(code).toBe(0);
  expect(records(stdout).at(-1).result.structuredContent.data.backend).toBe('remote');
  expect(records(stderr)).toMatchObject([{ level: 'info', backend: 'remote' }]);
  expect(stderr).not.toContain(token);
  expect(readdirSync(HOME)).toEqual([]);
});

describe('start-up', () => {
  async function refusal(flags, env = {}) {
    const { code, stdout, stderr } = await lexpin(['serve', '--mcp', ...flags], { env });
    const [first] = records(stderr);
    expect([stdout, first.level]).toEqual(['', 'error']);
    return { exit: code, ...first };
  }

  test('ends for a token that is missing, wrong or for management only', async () => {
    for (const LEXPIN_TOKEN of ['', 'wrong', (await newToken('--scope', 'admin')).token])
      expect(await refusal(['--remote', server.url], { LEXPIN_TOKEN })).toMatchObject({
        exit: 1,
        code: 'unauthorized',
      });
  });

  test("ends for a proxy's page, a redirect and a closed port", async () => {
    const page = await mockServer((response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end('<p>'),
    );
    const elsewhere = await mockServer((response) => response.end());
    const moved = await mockServer((response) => response.writeHead(307, { location: elsewhere.url }).end());
    const closed = { url: `http://127.0.0.1:${await closedPort()}` };
    for (const { url } of [page, moved, closed])
      expect(await refusal(['--remote', url, '--token', token])).toMatchObject({
        exit: 1,
        code: 'remote_unavailable',
      });
    expect(elsewhere.seen).toEqual([]);
  });

  test('refuses what only a server can decide', async () => {
    const remote = ['--remote', server.url];
    expect(await refusal([...remote, '--toolset', 'all'])).toMatchObject({
      exit: 2,
      message: expect.stringContaining('--toolset'),
    });
    expect(await refusal([...remote, '--insecure-skip-verify'])).toMatchObject({ exit: 2 });
    expect(await refusal(remote, { LEXPIN_RELEASE: 'fixreg@2025.04' })).toMatchObject({ exit: 2 });
    expect(await refusal(['--token', 'any'])).toMatchObject({ exit: 2 });
    expect(await lexpin(['serve', ...remote])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('needs --mcp'),
    });
  });
});

test.each([
  ['https://law.example', 'https://law.example/mcp'],
  ['https://law.example/legal/', 'https://law.example/legal/mcp'],
  ['https://law.example/mcp/', 'https://law.example/mcp'],
  ['https://mcp/eu', 'https://mcp/eu/mcp'],
  ['http://[::1]:8765/mcp/eu', 'http://[::1]:8765/mcp/eu'],
])('%s means %s', (given, endpoint) => expect(remoteEndpoint(given, true).href).toBe(endpoint));

test.each([
  'http://law.example',
  'http://127.0.0.1.example',
  'law.example:8765',
  'https://me:pw@law.example',
])('no token goes to %s', (given) =>
  expect(() => remoteEndpoint(given, true)).toThrow(expect.objectContaining({ code: 'invalid_arguments' })),
);

describe('later', () => {
  test('a 429, a gateway error and a cut answer are tool errors, and are not sent again', async () => {
    let fault;
    const proxy = await mockServer((response, request) =>
      fault ? fault(response) : forward(response, request, server.url + request.url),
    );
    const bridge = await bridgeTo(proxy.url);
    const faults = [
      [
        (response) => response.writeHead(429, { 'retry-after': '3' }).end(),
        { code: 'rate_limited', hint: 'Retry after 3 s.' },
      ],
      [(response) => response.writeHead(502).end('<html>'), { code: 'remote_unavailable' }],
      [
        (response) =>
          response
            .writeHead(200, { 'content-type': 'text/event-stream' })
            .write('data: {', () => response.destroy()),
        { code: 'remote_unavailable' },
      ],
    ];
    for (const [each, error] of faults) {
      [fault, proxy.seen.length] = [each, 0];
      expect(await bridge.error('check_listing', LISTING)).toMatchObject(error);
      expect(proxy.seen).toHaveLength(1);
    }
    await expect(bridge.client.listPrompts()).rejects.toThrow('cannot be reached');
    fault = undefined;
    expect((await bridge.data('health')).backend).toBe('remote');
  });

  test("the log has a failure's code, and nothing that the host sent", async () => {
    const proxy = await mockServer((response, request) =>
      request.body.includes('private')
        ? response.writeHead(403).end(JSON.stringify({ error: { message: `Blocked: ${request.body}` } }))
        : forward(response, request, server.url + request.url),
    );
    const input = session(
      { id: 'private words', result: { text: 'private words' } },
      {
        id: 2,
        method: 'tools/call',
        params: { name: 'check_listing', arguments: { text: 'private words' } },
      },
    );
    const { stdout, stderr } = await lexpin(['serve', '--mcp', '--remote', proxy.url, '--token', token], {
      input,
    });
    expect(records(stdout).at(-1).result.structuredContent.error.message).toContain('private words');
    expect(records(stderr)).toContainEqual(expect.objectContaining({ level: 'warn', code: 'forbidden' }));
    expect(stderr).not.toContain('private');
  });

  test('a token that is revoked stops working', async () => {
    const own = await newToken();
    const bridge = await bridgeTo(server.url, undefined, own.token);
    await lexpinJson(['tokens', 'revoke', own.id, '--root', root]);
    expect((await bridge.error('health')).code).toBe('unauthorized');
  });

  test('a slice with sessions: it renews one that has ended, and ends its own', async () => {
    const slices = newFile(
      'slices.yaml',
      'format: 1\nslices:\n  law: {packs: [fixreg], toolsets: [catalog]}\n  old: {retired: true}\n',
    );
    const remote = await start('--sessions', '--slices', slices);
    onTestFinished(() => remote.stop());
    const statuses = [];
    const proxy = await mockServer(async (response, request) => {
      // As a gateway that knows only the 2025 revisions would. The later one has no sessions.
      if (request.headers['mcp-method'] === 'server/discover') return void response.writeHead(400).end();
      await forward(response, request, remote.url + request.url);
      statuses.push(response.statusCode);
    });
    const bridge = await bridgeTo(`${proxy.url}/mcp/law`);
    expect(bridge.client.getInstructions()).toContain('slice `law`');
    // To a client, this is the same as an expiry.
    const { headers } = proxy.seen.findLast(({ body }) => body.includes('tools/list'));
    const ending = Object.entries(headers).filter(([name]) => /^(authorization|mcp-)/.test(name));
    expect((await fetch(`${remote.url}/mcp/law`, { method: 'DELETE', headers: ending })).status).toBe(200);
    expect((await bridge.data('list_packs')).packs).toMatchObject([{ pack_id: 'fixreg' }]);
    expect(statuses).toContain(404);
    await bridge.close();
    expect(proxy.seen.at(-1).method).toBe('DELETE');
    for (const [slice, code] of [
      ['old', 'slice_retired'],
      ['none', 'slice_not_found'],
    ]) {
      const { stderr } = await lexpin([
        'serve',
        '--mcp',
        '--remote',
        `${remote.url}/mcp/${slice}`,
        '--token',
        token,
      ]);
      expect(records(stderr)[0].code).toBe(code);
    }
  });

  test('it recovers from each restart, with sessions or without', async () => {
    const port = String(await closedPort());
    let remote = await start('--port', port);
    onTestFinished(() => remote.stop());
    const bridge = await bridgeTo(remote.url);
    for (const flags of [['--sessions'], []]) {
      await remote.stop('SIGKILL');
      expect((await bridge.error('health')).code).toBe('remote_unavailable');
      remote = await start('--port', port, ...flags);
      const answers = await Promise.all([bridge.data('health'), bridge.data('check_listing', LISTING)]);
      expect(answers.map(({ backend }) => backend)).toEqual(['remote', 'remote']);
    }
  });
});

describe('connect --remote', () => {
  const remote = ['--remote', 'https://law.example'];

  test('names the variable, and never the token', async () => {
    const shown = await lexpinJson(['connect', ...remote], { env: { LEXPIN_TOKEN: token } });
    expect(JSON.stringify(shown)).not.toContain(token);
    for (const { client, setup } of shown.clients) {
      expect(setup).toContain('https://law.example/mcp');
      expect(setup).toContain(client === 'claude-desktop' ? '--remote' : 'LEXPIN_TOKEN');
    }
    expect((await lexpin(['connect', '--remote', 'http://law.example'])).code).toBe(2);
  });

  test('--write replaces a local entry, and keeps the rest', async () => {
    const file = newFile(
      'mcp.json',
      JSON.stringify({ mcpServers: { other: {}, lexpin: { command: 'node', args: [], timeout: 5 } } }),
    );
    await lexpinJson(['connect', 'cursor', ...remote, '--write', '--config', file]);
    expect(JSON.parse(readFileSync(file, 'utf8')).mcpServers).toEqual({
      other: {},
      lexpin: {
        url: 'https://law.example/mcp',
        headers: { Authorization: 'Bearer ${env:LEXPIN_TOKEN}' },
        timeout: 5,
      },
    });
  });
});
