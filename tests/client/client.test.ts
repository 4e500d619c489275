import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createClient, LexpinError } from '../../src/client/index.js';
import { loadOperations } from '../../src/operations/registry.js';
import { lexpinJson, newFolder } from '../support/cli.js';
import { forward, mockServer } from '../support/mock-server.js';
import { httpServer } from '../support/server.js';

const failureOf = (call) =>
  call.then(
    () => expect.unreachable('It answered.'),
    (error) => error,
  );
const UNIT = { eid: 'Article 5(3) FIXREG', as_of: '2025-06-01' };

describe('against a server', () => {
  let root, server, token, client;
  const newToken = async (...flags) =>
    (await lexpinJson(['tokens', 'create', ...flags, '--root', root])).token;
  beforeAll(async () => {
    root = newFolder();
    await lexpinJson(['add', 'fixreg', 'sample-listing', '--root', root]);
    token = await newToken();
    server = await httpServer(['--root', root, '--auth', 'token']);
    client = createClient({ url: server.url, token });
  });
  afterAll(() => server.stop());

  test('a method, call and follow each give the envelope that REST gives', async () => {
    const { trace_id: _, ...rest } = await (await server.post('get_unit', UNIT, token)).json();
    expect(rest.data.unit.eid).toBe('art_5__para_3');
    expect(await client.get_unit(UNIT)).toMatchObject(rest);
    expect(await client.call('get_unit', UNIT)).toMatchObject(rest);
    expect(await client.follow({ tool: 'get_unit', arguments: UNIT })).toMatchObject(rest);
  });

  test('each operation has a method that reaches it', async () => {
    for (const { name } of await loadOperations()) {
      const { code, message } = await failureOf(client[name]({ no_such_argument: 1 }));
      expect(['invalid_arguments', 'forbidden'], name).toContain(code);
      expect(message).toContain(name);
    }
  });

  test('a client can be awaited and serialised, and shows no token', async () => {
    expect(await Promise.resolve(client)).toBe(client);
    expect(JSON.stringify(client)).toBe('{}');
  });

  test("the MCP endpoint's address serves as the server's", async () => {
    expect((await createClient({ url: `${server.url}/mcp/`, token }).health()).data.status).toBe('ok');
  });

  test.each([
    [{ entity_profile: { employees: Number.NaN } }, {}, '`employees` is NaN'],
    [{ entity_profile: { employees: 5n } }, {}, 'BigInt'],
    [{}, { idempotencyKey: 'tāke-1' }, 'printable ASCII'],
  ])('what cannot be sent as it was given is a typed error: %#', async (args, options, words) => {
    expect(await failureOf(client.list_obligations(args, options))).toMatchObject({
      code: 'invalid_arguments',
      message: expect.stringContaining(words),
    });
  });

  test('a refusal is a typed error', async () => {
    const error = await failureOf(client.call('get_unti'));
    expect(error).toBeInstanceOf(LexpinError);
    expect(error).toMatchObject({ code: 'unknown_operation', status: 404, trace_id: expect.any(String) });
    expect(error.candidates).toContain('get_unit');
    expect(error.hint).toContain('get_unit');
  });

  test('listTools gives what the credential may use', async () => {
    const names = async (given) =>
      (await createClient({ url: server.url, token: given }).listTools()).map(({ name }) => name);
    expect(await names(token)).toEqual(expect.arrayContaining(['get_unit', 'check_listing', 'law_query']));
    const entitled = await names(await newToken('--pack', 'fixreg'));
    expect([entitled.includes('get_unit'), entitled.includes('check_listing')]).toEqual([true, false]);
    expect(await names(await newToken('--scope', 'workspace:read'))).not.toContain('get_unit');
    expect(await failureOf(names(undefined))).toMatchObject({ code: 'unauthorized', status: 401 });
    const tool = (await client.listTools()).find(({ name }) => name === 'get_unit');
    expect(tool).toMatchObject({ toolset: 'regulation', inputSchema: { required: ['eid'] } });
  });

  test("a server's own 429 says how long to wait", async () => {
    const strict = await httpServer(['--root', root, '--auth', 'token', '--rate-limit', '1']);
    onTestFinished(() => strict.stop());
    const limited = createClient({ url: strict.url, token });
    const error = await failureOf(Promise.all(Array.from({ length: 5 }, () => limited.health())));
    expect(error).toMatchObject({ code: 'rate_limited', status: 429, trace_id: expect.any(String) });
    expect(error.retryAfter).toBeGreaterThan(0);
  });

  test('pages reaches the end', async () => {
    const packs = [];
    for await (const { data } of client.pages('list_packs', { limit: 1 }))
      packs.push(data.packs.map(({ pack_id }) => pack_id));
    expect(packs).toEqual([['fixreg'], ['sample-listing']]);
  });

  test('a path prefix, headers and the idempotency key reach the wire', async () => {
    const proxy = await mockServer((response, request) =>
      forward(response, request, server.url + request.url.replace('/law/v', '/v')),
    );
    for (const url of [`${proxy.url}/law`, new URL(`${proxy.url}/law/`)]) {
      const behind = createClient({ url, token: `${token}\n`, headers: { 'x-team': 'legal' } });
      expect((await behind.health({}, { idempotencyKey: 'k-1' })).data.status).toBe('ok');
      expect(proxy.seen.at(-1)).toMatchObject({
        url: '/law/v1/health',
        headers: { authorization: `Bearer ${token}`, 'idempotency-key': 'k-1', 'x-team': 'legal' },
      });
    }
  });
});

describe('what is no answer', () => {
  test.each([
    [200, '<html>Sign in</html>', 'bad_response'],
    [200, '{"data": {"blocking": false}}', 'bad_response'],
    [200, 'null', 'bad_response'],
    [204, '', 'bad_response'],
    [502, '<html>Bad gateway</html>', 'bad_response'],
    [403, '{"error": {"code": 7, "message": "A gateway says no"}}', 'bad_response'],
    [429, 'Slow down', 'rate_limited'],
  ])('HTTP %i with %s', async (status, body, code) => {
    const { url } = await mockServer((response) =>
      response.writeHead(status, { 'retry-after': '7' }).end(body),
    );
    const client = createClient({ url });
    for (const call of [() => client.health(), () => client.listTools()])
      expect(await failureOf(call())).toMatchObject({ code, status, retryAfter: 7 });
  });

  test('a redirect is not followed', async () => {
    const elsewhere = await mockServer((response) => response.end('{}'));
    const { url } = await mockServer((response) =>
      response.writeHead(307, { location: elsewhere.url }).end(),
    );
    const error = await failureOf(createClient({ url, token: 'secret' }).health());
    expect(error).toMatchObject({
      code: 'bad_response',
      status: 307,
      message: expect.stringContaining(elsewhere.url),
    });
    expect(elsewhere.seen).toEqual([]);
  });

  test('an answer that is cut off is not asked for again, and a closed port is named', async () => {
    const mock = await mockServer((response) =>
      response.writeHead(200).write('{"data": {', () => response.destroy()),
    );
    const client = createClient({ url: mock.url });
    expect((await failureOf(client.health())).code).toBe('unreachable');
    expect(mock.seen).toHaveLength(1);
    mock.close();
    expect((await failureOf(client.health())).message).toContain('ECONNREFUSED');
  });

  test('a time limit and a signal end the wait, even for a body or a fetch that never ends', async () => {
    const { url } = await mockServer((response) => response.writeHead(200).write('{'));
    expect((await failureOf(createClient({ url, timeout: 50 }).health())).code).toBe('timeout');
    const deaf = createClient({ url, fetch: () => new Promise(() => {}) });
    expect((await failureOf(deaf.health({}, { timeout: 10 }))).code).toBe('timeout');
    const controller = new AbortController();
    const waiting = failureOf(deaf.health({}, { signal: controller.signal }));
    controller.abort('enough');
    expect(await waiting).toBe('enough');
    expect((await failureOf(deaf.listTools({ signal: AbortSignal.abort() }))).name).toBe('AbortError');
  });

  test('pages stops at a next for another operation, and refuses to go round', async () => {
    const data = { next: { tool: 'law_ask', arguments: {} } };
    const envelope = { tool: 'any', verification: 'verified', trace_id: 't', data };
    const client = createClient({ url: 'http://127.0.0.1', fetch: async () => Response.json(envelope) });
    const count = async (name) => {
      let pages = 0;
      for await (const _ of client.pages(name)) pages += 1;
      return pages;
    };
    expect(await count('law_rules')).toBe(1);
    expect((await failureOf(count('law_ask'))).code).toBe('bad_response');
  });
});

test.each([
  { url: undefined },
  { url: 'localhost:8765' },
  { url: 'https://me:secret@law.example' },
  { url: 'https://law.example?token=secret' },
  { url: 'https://law.example', token: 'secret\nsecret' },
])('bad options are refused, and not repeated: %j', (options) => {
  expect(() => createClient(options)).toThrow(
    expect.objectContaining({ code: 'invalid_config', message: expect.not.stringContaining('secret') }),
  );
});
