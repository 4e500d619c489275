import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PROMPTS } from '../../../src/operations/guides/prompts.js';
import { lexpinJson } from '../../support/cli.js';
import { REVISIONS } from '../../support/server.js';
import { get, greet, HTTP_DOORS, rpc } from './doors.js';
import {
  callsOf,
  comparable,
  dataAs,
  EVERY_SCOPE,
  newRoot,
  newToken,
  OPERATIONS,
  promptCall,
  resourcesFor,
  serveAll,
} from './service.js';

const as_of = '2026-09-01';
const bank = {
  entity_roles: ['controller'],
  sector_tags: ['banking'],
  established_in: ['DE'],
  employees: 400,
};

let root, server, unlimited, packs;
const samples = new Map();
const tokenFor = async (...flags) => (await newToken(root, [...EVERY_SCOPE, ...flags])).token;

beforeAll(async () => {
  root = await newRoot();
  unlimited = await tokenFor();
  server = await serveAll(root, ['--auth', 'token']);
  packs = (await dataAs(server, unlimited)('list_packs', {})).packs;
  for (const { name } of OPERATIONS) samples.set(name, await callsOf(name, dataAs(server, unlimited)));
});
afterAll(() => server?.stop());

/** Each sample as it is, aimed at `pack`, at a mistyped pack, and at none. */
function callsAround({ name, input }, pack) {
  const aimed = (args, id) => {
    const { pack_id: _, pack_ids: __, package: ___, ...rest } = args;
    const key = ['pack_id', 'pack_ids', 'package'].find((each) => each in input.shape);
    return key && id ? { ...rest, [key]: key === 'pack_ids' ? [id] : id } : rest;
  };
  const calls = samples
    .get(name)
    .flatMap((args) => [args, aimed(args, pack), aimed(args, 'eu-'), aimed(args)]);
  return [...new Map(calls.map((args) => [JSON.stringify(args), args])).values()];
}

describe('a token for fixreg, whose own content names no other pack,', () => {
  let token;
  beforeAll(async () => void (token = await tokenFor('--pack', 'fixreg')));

  function expectNoOther(answer, asked) {
    const [said, sent] = [JSON.stringify(answer), JSON.stringify(asked)];
    const others = packs.filter(({ pack_id }) => pack_id !== 'fixreg');
    const names = others.flatMap(({ pack_id, title, release }) => [pack_id, title, release]);
    expect(
      names.filter((name) => said.includes(name) && !sent.includes(name)),
      sent,
    ).toEqual([]);
  }

  test.each(Object.keys(HTTP_DOORS))('learns of none from any operation over %s', async (door) => {
    const answered = new Set();
    for (const operation of OPERATIONS)
      for (const args of callsAround(operation, 'fixreg')) {
        const { body } = await HTTP_DOORS[door](server, token, operation.name, args);
        expectNoOther(body, [operation.name, args]);
        if (body.data) answered.add(operation.name);
      }
    expect(answered.size).toBeGreaterThan(20);
  });

  test.each(REVISIONS)(
    'learns of none from the greeting, lists, resources and prompts in %s',
    async (revision) => {
      const { body } = await greet(server.url, revision, token);
      expect(body.result.instructions).toContain('may use only fixreg');
      expectNoOther(body, '');
      const resources = await resourcesFor(dataAs(server, unlimited));
      for (const [method, params] of [
        ...['prompts', 'resources', 'resources/templates'].map((kind) => [`${kind}/list`, {}]),
        ...resources.map(({ uri }) => ['resources/read', { uri }]),
        ...PROMPTS.map((prompt) => ['prompts/get', promptCall(prompt)]),
      ])
        expectNoOther(await rpc(server.url, revision, token, method, params), params);

      const { tools } = (await rpc(server.url, revision, token, 'tools/list')).body.result;
      expect(tools.map(({ name }) => name)).toContain('law_ask');
      expect(tools.map(({ name }) => name)).not.toContain('check_listing');
    },
  );

  test('has a world of that pack', async () => {
    const { body } = await get(server.url, '/v1/world', token);
    expect(body.releases.map(({ pack_id }) => pack_id)).toEqual(['fixreg']);
  });
});

describe('a token for eu-nis2, whose act speaks of others,', () => {
  let token, alone, data;
  const NOTICE = 'This credential may use only eu-nis2. Other law is left out, and may still apply.';
  beforeAll(async () => {
    token = await tokenFor('--pack', 'eu-nis2');
    data = dataAs(server, token);
    const { release } = packs.find(({ pack_id }) => pack_id === 'eu-nis2');
    alone = await serveAll(root, ['--auth', 'token', '--release', release]);
  });
  afterAll(() => alone?.stop());

  test.each(OPERATIONS.filter(({ scope }) => scope === 'law:read'))(
    'gets from $name what a server with no other pack gives it',
    async (operation) => {
      for (const args of callsAround(operation, 'eu-nis2')) {
        const ask = async (at, as) => comparable(await HTTP_DOORS.REST(at, as, operation.name, args));
        // Whatever is cached for one caller must not reach the next.
        await ask(server, unlimited);
        expect(await ask(server, token), JSON.stringify(args)).toEqual(await ask(alone, token));
      }
    },
  );

  test.each([
    ['list_obligations', { entity_profile: bank, as_of }],
    ['check_applicability', { entity_profile: bank, as_of }],
    ['get_filing_calendar', { entity_profile: bank, as_of }],
    ['search_regulation', { query: 'notify a personal data breach', as_of }],
    ['verify_claim', { claim: 'Under Article 33(1) GDPR a controller has 72 hours to notify.', as_of }],
    ['list_packs', {}],
  ])('is warned by %s, at each door, that other law is left out', async (name, args) => {
    for (const call of Object.values(HTTP_DOORS))
      expect((await call(server, token, name, args)).body.data.warnings).toContain(NOTICE);
    expect((await dataAs(server, unlimited)(name, args)).warnings).not.toContain(NOTICE);
  });

  test('is warned inside an exported file too', async () => {
    const asked = { register: 'obligations', format: 'oscal', entity_profile: bank, as_of };
    expect((await data('export_register', asked)).content).toContain(NOTICE);
  });

  test("is not given its own act's article for another act's, and is told why", async () => {
    const { error } = await (await server.post('get_unit', { eid: 'Article 33 GDPR' }, token)).json();
    expect(error).toMatchObject({ code: 'work_not_found', hint: expect.stringContaining(NOTICE) });
    const claim = 'Under Article 33(1) GDPR a controller has 48 hours to notify.';
    expect((await data('verify_claim', { claim })).status).toBe('unverified');
  });

  test.each([
    ['get_pack', { pack_id: 'eu-nis2' }, (page) => page.relationships],
    ['export_pack', { pack_id: 'eu-nis2' }, (page) => page.relationships],
    ['list_relationships', { pack_id: 'eu-nis2' }, (page) => page.relationships],
    [
      'check_graph_applicability',
      { pack_ids: ['eu-nis2'], entity_profile: bank },
      (page) => page.related_packs,
    ],
    ['query_regulatory_graph', { pack_ids: ['eu-nis2'], edge_type: 'precedence' }, (page) => page.edges],
  ])('gets no relationship from %s, but the provisions to read', async (name, args, related) => {
    expect(related(await dataAs(server, unlimited)(name, args))).not.toEqual([]);
    const page = await data(name, args);
    expect(related(page)).toEqual([]);
    expect(page.warnings.join(' ')).toMatch(/Relationships to law that .* Read .*Article 4/);
    expect(page.warnings.join(' ')).not.toContain('not modelled for these packs');
  });

  test('keeps the relationships between the packs of a wider token', async () => {
    const wider = dataAs(server, await tokenFor('--pack', 'eu-nis2,eu-dora'));
    const { relationships } = await wider('list_relationships', { pack_id: 'eu-nis2' });
    const named = relationships.flatMap(({ pack_id, other_pack_id }) => [pack_id, other_pack_id]);
    expect(new Set(named)).toEqual(new Set(['eu-nis2', 'eu-dora']));
  });

  test("reads its tenant's receipts only if they cite no other pack, and its own replay", async () => {
    const decided = async (as) =>
      (await dataAs(server, as)('list_obligations', { entity_profile: bank, as_of })).receipt_id;
    const [own, wide] = [await decided(token), await decided(unlimited)];
    expect((await data('get_receipt', { receipt_id: own })).releases).toHaveLength(1);
    expect((await server.post('get_receipt', { receipt_id: wide }, token)).status).toBe(404);
    expect(JSON.stringify(await lexpinJson(['receipts', 'replay', own, '--root', root]))).toContain(
      '"same":true',
    );
  });
});

test('a token whose packs are not served is told so, and not that nothing is installed', async () => {
  const token = await tokenFor('--pack', 'elsewhere', '--force');
  const { error } = await (await server.post('search_regulation', { query: 'breach' }, token)).json();
  expect(error.message).toBe('No pack that this credential may use is served.');
});
