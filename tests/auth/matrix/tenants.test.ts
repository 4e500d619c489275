import { afterAll, beforeAll, expect, test } from 'vitest';
import { lexpinJson } from '../../support/cli.js';
import { mockIssuer } from '../../support/issuer.js';
import { describeEachDatabase } from '../../support/postgres.js';
import { REVISIONS } from '../../support/server.js';
import { HTTP_DOORS, rpc } from './doors.js';
import {
  callsOf,
  comparable,
  dataAs,
  EVERY_SCOPE,
  newRoot,
  newToken,
  OPERATIONS,
  resourcesFor,
  serveAll,
} from './service.js';

const OWNER = 'tenant-of-the-rows';

/** The values of all keys that end in `_id`, at any depth. */
function idsIn(value) {
  const ids = [];
  JSON.stringify(value, (key, member) => {
    if (/(?<!trace)_id$/.test(key) && typeof member === 'string') ids.push(member);
    return member;
  });
  return ids;
}

/** An id of the same shape that names nothing. */
const unused = (id) => `${id.slice(0, -4)}${id.endsWith('0000') ? '1111' : '0000'}`;

describeEachDatabase('tenants', (database) => {
  let root, env, issuer, guarded, open, others, ownersIds, ownersCalls, ownersResources;
  const idsOfOwnerIn = (value) => [OWNER, ...ownersIds].filter((id) => JSON.stringify(value).includes(id));

  /** Makes every sample call, and so every kind of row. */
  async function everyCall(token) {
    const [done, data] = [[], dataAs(guarded, token)];
    for (const { name } of OPERATIONS) {
      const [args] = await callsOf(name, data);
      done.push({ name, args, body: (await HTTP_DOORS.REST(guarded, token, name, args)).body });
    }
    return done;
  }

  beforeAll(async () => {
    [root, issuer, { env }] = await Promise.all([newRoot(), mockIssuer(), database.fresh()]);
    const tokenOf = async (tenant) => (await newToken(root, [...EVERY_SCOPE, '--tenant', tenant], env)).token;
    const [owner, rival] = [await tokenOf(OWNER), await tokenOf('rival')];
    guarded = await serveAll(root, ['--issuer', issuer.url], env);
    open = await serveAll(root, [], env);
    others = {
      'another tenant': [guarded, rival],
      'the default tenant': [guarded, await tokenOf('local')],
      "an OAuth user of the owner's name": [
        guarded,
        await issuer.token({ aud: `${guarded.url}/mcp`, sub: OWNER }),
      ],
      'no credential': [open, undefined],
    };
    // What a tenant sees before the owner has any rows is public, or its own.
    const notOwners = new Set(idsIn(await everyCall(rival)));
    ownersCalls = await everyCall(owner);
    ownersResources = await resourcesFor(dataAs(guarded, owner));
    const inAddresses = ownersResources.flatMap(({ uri }) => /^gate:\/\/receipt\/(.+)/.exec(uri)?.[1] ?? []);
    ownersIds = [...idsIn(ownersCalls), ...inAddresses].filter((id) => !notOwners.has(id));
    others.owner = [guarded, await tokenOf(OWNER)];
  });
  afterAll(() => Promise.all([guarded?.stop(), open?.stop(), issuer?.close()]));

  /** Asks with the owner's ids, and again with ids that name nothing. */
  async function bothWays(given, ask) {
    const ids = idsOfOwnerIn(given);
    const swapped = (value) =>
      JSON.parse(ids.reduce((text, id) => text.replaceAll(id, unused(id)), JSON.stringify(value)));
    return [comparable(swapped(await ask(given))), comparable(await ask(swapped(given)))];
  }

  async function eachWayToARow(server, token) {
    const pairs = [];
    for (const { name, args } of ownersCalls.filter((call) => idsOfOwnerIn(call.args).length > 0))
      for (const call of Object.values(HTTP_DOORS))
        pairs.push(await bothWays(args, (given) => call(server, token, name, given)));
    for (const { uri } of ownersResources.filter((resource) => idsOfOwnerIn(resource.uri).length > 0))
      for (const revision of REVISIONS)
        pairs.push(
          await bothWays({ uri }, (given) => rpc(server.url, revision, token, 'resources/read', given)),
        );
    expect(pairs.length).toBeGreaterThanOrEqual(Object.keys(HTTP_DOORS).length + REVISIONS.length);
    return pairs;
  }

  test.each(['another tenant', 'the default tenant', "an OAuth user of the owner's name", 'no credential'])(
    "to %s, the owner's rows are as rows that do not exist",
    async (who) => {
      for (const [real, none] of await eachWayToARow(...others[who])) expect(real).toEqual(none);
    },
  );

  test('a second token of the same tenant finds each of them', async () => {
    for (const [real, none] of await eachWayToARow(...others.owner)) expect(real).not.toEqual(none);
  });

  test("nothing that another tenant lists or makes holds an id of the owner's", async () => {
    for (const { name, body } of await everyCall(others['another tenant'][1]))
      expect(idsOfOwnerIn(body), name).toEqual([]);
  });

  test("the operator reads and filters every tenant's receipts", async () => {
    const { receipts } = await lexpinJson(['receipts', 'list', '--tenant', OWNER, '--root', root], { env });
    expect(new Set(receipts.map(({ tenant }) => tenant))).toEqual(new Set([OWNER]));
    const { receipt_id } = receipts[0];
    const { data } = await lexpinJson(
      ['call', 'get_receipt', JSON.stringify({ receipt_id }), '--root', root],
      { env },
    );
    expect(data.tenant).toBe(OWNER);
  });
});
