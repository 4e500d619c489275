import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { SCOPES } from '../../../src/operations/caller.js';
import { PROMPTS } from '../../../src/operations/guides/prompts.js';
import { lexpin, lexpinJson } from '../../support/cli.js';
import { mockIssuer } from '../../support/issuer.js';
import { bearer, overStdio, REVISIONS } from '../../support/server.js';
import { get, greet, HTTP_DOORS, rpc } from './doors.js';
import {
  callsOf,
  dataAs,
  EVERY_SCOPE,
  newRoot,
  newToken,
  OPERATIONS,
  promptCall,
  resourcesFor,
  serveAll,
} from './service.js';

const DATA_SCOPES = SCOPES.filter((scope) => scope !== 'admin');

let root, issuer, guarded, open;
const made = async (...flags) => (await newToken(root, ['--tenant', 'acme', ...flags])).token;

/** `scopes` is what it must reach, and no more. Without them it must be refused at the door. */
const CREDENTIALS = [
  { name: 'no credential', make: () => undefined },
  { name: 'garbage', make: () => 'garbage' },
  { name: 'garbage, where none is required', make: () => 'garbage', isOpen: true },
  { name: 'a token that was never made', make: () => `lexpin_${'0'.repeat(64)}` },
  { name: 'an expired token', make: () => made(...EVERY_SCOPE, '--expires', '1s').then(expired) },
  { name: 'a revoked token', make: () => made(...EVERY_SCOPE).then(revoked) },
  { name: 'a management-only token', make: () => made('--scope', 'admin'), isAdmin: true },
  { name: 'an OAuth token for another service', make: () => issuer.token({ aud: 'urn:other' }) },
  {
    name: 'no credential, where none is required',
    make: () => undefined,
    isOpen: true,
    scopes: ['law:read'],
  },
  ...DATA_SCOPES.map((scope) => ({
    name: `${scope} alone`,
    make: () => made('--scope', scope),
    scopes: [scope],
  })),
  { name: 'every scope', make: () => made(...EVERY_SCOPE), scopes: SCOPES, isAdmin: true },
  {
    name: 'an OAuth token that claims every scope',
    make: () => issuer.token({ aud: `${guarded.url}/mcp`, scope: SCOPES.join(' '), tenant: 'acme' }),
    scopes: ['law:read'],
    isOAuth: true,
  },
];

const expired = (token) => new Promise((resolve) => setTimeout(resolve, 1000, token));
const revoked = (token) => lexpinJson(['tokens', 'revoke', token, '--root', root]).then(() => token);

/** Arguments for calls that must be refused. They would work for `acme`. */
let asAcme;
const acmeCalls = new Map();

beforeAll(async () => {
  [root, issuer] = await Promise.all([newRoot(), mockIssuer()]);
  const token = await made(...EVERY_SCOPE);
  [guarded, open] = await Promise.all([
    serveAll(root, ['--auth', 'token', '--issuer', issuer.url]),
    serveAll(root, []),
  ]);
  asAcme = dataAs(guarded, token);
  for (const { name } of OPERATIONS) acmeCalls.set(name, (await callsOf(name, asAcme))[0]);
});
afterAll(() => Promise.all([guarded?.stop(), open?.stop(), issuer?.close()]));

/** A sample of a write may be refused when it is repeated, but never for who sends it. */
function expectAnswered({ name, scope }, body) {
  if (scope.endsWith(':read') || !body.error) expect([body.tool, body.error]).toEqual([name, undefined]);
  else expect(body.error.code, name).not.toMatch(/^(unauthorized|forbidden|unknown_operation|internal)$/);
}

function expectShutOut({ status, challenge, body }, token, what) {
  expect([status, Object.keys(body), body.error.code], what).toEqual([
    401,
    ['error', 'trace_id'],
    'unauthorized',
  ]);
  expect(challenge).toMatch(/^Bearer /);
  expect(challenge.includes('error="invalid_token"')).toBe(token !== undefined);
}

test('no operation is for administrators, or manages credentials', () => {
  const managing = OPERATIONS.filter(
    ({ name, scope }) => scope === 'admin' || /token|user|credential/.test(name),
  );
  expect(managing).toEqual([]);
});

describe.each(CREDENTIALS)('with $name', ({ make, scopes, isOpen, isOAuth, isAdmin }) => {
  let server, token, data;
  const usable = OPERATIONS.filter(({ scope }) => scopes?.includes(scope));
  const has = (tool) => usable.some(({ name }) => name === tool);
  const argumentsOf = async (name) => (has(name) ? (await callsOf(name, data))[0] : acmeCalls.get(name));
  beforeAll(async () => {
    [server, token] = [isOpen ? open : guarded, await make()];
    // A token reads the rows of `acme`. The others have a tenant that no token can name, and make their own.
    const own = async (name, args) =>
      (await HTTP_DOORS['MCP 2025-11-25'](server, token, name, args)).body.data;
    data = scopes && (isOpen || isOAuth) ? own : asAcme;
  });

  test.each(Object.keys(HTTP_DOORS))('each operation over %s', async (door) => {
    for (const operation of OPERATIONS) {
      const { name, scope } = operation;
      const args = await argumentsOf(name);
      const answer = await HTTP_DOORS[door](server, token, name, args);
      if (!scopes || (isOAuth && door === 'REST')) expectShutOut(answer, token, name);
      else if (has(name)) expectAnswered(operation, answer.body);
      else {
        expect(answer.body, name).toEqual({
          error: expect.objectContaining({ code: 'forbidden', message: expect.stringContaining(scope) }),
          trace_id: expect.any(String),
        });
        if (door !== 'REST') continue;
        expect(answer.status).toBe(403);
        expect(answer.challenge).toContain(`error="insufficient_scope", scope="${scope}"`);
      }
    }
  });

  test('each operation through the stdio bridge', async () => {
    const [remote, env] = [['--remote', server.url], { LEXPIN_TOKEN: token ?? '' }];
    if (!scopes) {
      const { code, stdout, stderr } = await lexpin(['serve', '--mcp', ...remote], { env });
      expect([code, stdout, stderr]).toEqual([1, '', expect.stringContaining('"unauthorized"')]);
      return;
    }
    const { tools, call, close } = await overStdio(remote, undefined, env);
    onTestFinished(close);
    expect(tools).toHaveLength(usable.length);
    for (const operation of OPERATIONS) {
      const body = await call(operation.name, await argumentsOf(operation.name));
      if (has(operation.name)) expectAnswered(operation, body);
      else expect(body.error.code, operation.name).toBe('forbidden');
    }
  });

  test('the routes that are not operations', async () => {
    const isKnown = scopes && !isOAuth;
    const [tools, metrics] = [
      await get(server.url, '/v1/tools', token),
      await fetch(`${server.url}/metrics`, { headers: bearer(token) }),
    ];
    expect(tools.body.tools?.length).toBe(isKnown ? usable.length : undefined);
    expect(metrics.ok).toBe(Boolean(isAdmin || (isOpen && scopes)));
    const { status } = await get(server.url, '/v1/world', token);
    expect(status).toBe(!isKnown ? 401 : scopes.includes('law:read') ? 200 : 403);
  });

  test.each(REVISIONS)(
    'the greeting, the lists, each resource and each prompt over MCP %s',
    async (revision) => {
      const ask = (method, params?) => rpc(server.url, revision, token, method, params);
      const resources = await resourcesFor(data);
      const greeting = await greet(server.url, revision, token);
      const lists = await Promise.all(
        ['tools', 'prompts', 'resources', 'resources/templates'].map((kind) => ask(`${kind}/list`)),
      );
      const read = await Promise.all(resources.map(({ uri }) => ask('resources/read', { uri })));
      const got = await Promise.all(PROMPTS.map((prompt) => ask('prompts/get', promptCall(prompt))));
      if (!scopes) {
        for (const answer of [greeting, ...lists, ...read, ...got]) expectShutOut(answer, token);
        return;
      }

      const names = (items) => items.map(({ name }) => name).toSorted();
      const [tools, ...guides] = lists.map(({ body }) => body.result ?? {});
      const mayRead = resources.filter(({ needs }) => !isOAuth && has(needs));
      const mayGet = PROMPTS.filter(({ needs }) => !isOAuth && needs.every(has));
      expect(names(tools.tools)).toEqual(names(usable));
      expect(names(tools.tools.filter(({ annotations }) => !annotations.readOnlyHint))).toEqual(
        names(usable.filter(({ scope }) => scope.endsWith(':write'))),
      );
      expect(
        names(guides.flatMap((list) => list.prompts ?? list.resources ?? list.resourceTemplates ?? [])),
      ).toEqual(names([...mayRead, ...mayGet]));
      expect(names(resources.filter((_, at) => read[at].body.result))).toEqual(names(mayRead));
      expect(names(PROMPTS.filter((_, at) => got[at].body.result))).toEqual(names(mayGet));

      const { instructions, capabilities } = greeting.body.result;
      expect(['prompts' in capabilities, 'resources' in capabilities]).toEqual([!isOAuth, !isOAuth]);
      expect(instructions.includes('eu-gdpr')).toBe(scopes.includes('law:read'));
      expect(OPERATIONS.filter(({ name }) => !has(name) && instructions.includes(`${name} `))).toEqual([]);
    },
  );
});

describe('the local operator, who holds the root and needs no credential,', () => {
  test.each(REVISIONS)('reaches each operation, resource and prompt over stdio in %s', async (revision) => {
    const { client, call, close } = await overStdio(['--root', root, '--toolset', 'all'], revision);
    const data = async (name, args) => (await call(name, args)).data;
    try {
      for (const operation of OPERATIONS)
        expectAnswered(operation, await call(operation.name, (await callsOf(operation.name, data))[0]));
      for (const { uri } of await resourcesFor(data))
        expect((await client.readResource({ uri })).contents).toHaveLength(1);
      for (const prompt of PROMPTS)
        expect((await client.getPrompt(promptCall(prompt))).messages).toHaveLength(1);
    } finally {
      await close();
    }
  });

  test.each(OPERATIONS)('reaches $name with `lexpin call`', async (operation) => {
    const call = async (name, args) =>
      JSON.parse((await lexpin(['call', name, '-', '--root', root], { input: JSON.stringify(args) })).stdout);
    const [args] = await callsOf(operation.name, async (name, given) => (await call(name, given)).data);
    expectAnswered(operation, await call(operation.name, args));
  });
});
