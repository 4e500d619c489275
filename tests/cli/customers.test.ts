import { beforeAll, expect, test } from 'vitest';
import { newFile, newFolder } from '../support/cli.js';
import { siteAt } from '../workspace/sites.js';

const site = siteAt(newFolder());
const data = async (...args) => (await site.json(...args)).data;

async function printed(...args) {
  const { code, stdout, stderr } = await site.run(...args);
  expect(code, stderr).toBe(0);
  return stdout;
}

async function refusal(...args) {
  const { code, stderr } = await site.run(...args);
  expect(code).not.toBe(0);
  return stderr;
}

beforeAll(async () => {
  await site.json('add', 'fixreg@2025.02', '--offline');
  await site.json('customers', 'add', 'Acme Ltd', '--role', 'operator', '--employees', '80');
  await site.json('customers', 'run', 'Acme Ltd', '--as-of', '2025-02-01');
  await site.json('add', 'fixreg', '--offline');
});

test('a preview shows what a new release would raise, and a recompute raises it once', async () => {
  const preview = await printed(
    'customers',
    'preview',
    'Acme Ltd',
    '--pack',
    'fixreg',
    '--as-of',
    '2025-06-01',
  );
  expect(preview).toMatch(/Nothing was written.*3 impact/);
  expect(preview).toMatch(/created +Article 8 FIXREG +from 2026-01-01/);
  expect(await printed('impacts')).toContain('No stored impact');

  expect(await printed('customers', 'recompute', '--as-of', '2025-06-01')).toMatch(
    /1 recomputed.*\n.*3 impact/,
  );
  expect((await data('customers', 'recompute', 'Acme Ltd', '--as-of', '2025-06-01')).profiles.skipped).toBe(
    1,
  );
  expect(await printed('impacts', 'Acme Ltd')).toMatch(
    /ci_\w+ +2025-06-01 +open +- +.*5000 EUR, and are now 10000 EUR/,
  );
  expect(await printed('customers', 'show', 'Acme Ltd')).toMatch(
    /2025-02-01 .*fixreg@2025\.02.*\n.*2025-06-01 .*fixreg@2025\.04/,
  );
});

test('an impact is worked through, and shows its sides and its history', async () => {
  const [{ change_impact_id: id }] = (await data('impacts', '--kind', 'figures_changed')).change_impacts;
  const statuses = [];
  for (const verb of ['acknowledge', 'dismiss', 'reopen', 'resolve'])
    statuses.push((await data('impacts', verb, id, '--note', 'seen')).change_impact.status);
  expect(statuses).toEqual(['acknowledged', 'dismissed', 'open', 'resolved']);
  const shown = await printed('impacts', 'show', id);
  expect(shown).toMatch(
    /before +executable: 5000 EUR\n +after +executable: 10000 EUR\n +basis +Fixture Regulation 2025\/1/,
  );
  expect(shown).toMatch(/operator +status +open +resolved/);
  expect((await data('impacts', '--status', 'open')).total).toBe(2);
});

test('a duty gets an owner and a date, loses them to an empty value, and refuses a stale edit', async () => {
  const [{ obligation_instance_id: id }] = (await data('duties', 'Acme Ltd')).obligation_instances;
  await printed(
    'duties',
    'update',
    id,
    '--status',
    'accepted',
    '--owner',
    'Ann',
    '--due-date',
    '2027-01-01',
    '--priority',
    'high',
  );
  expect(await printed('duties', '--due-before', '2027-01-02')).toMatch(
    /Article 4\(1\) FIXREG +binding +accepted +Ann +2027-01-01 +high/,
  );
  expect(await refusal('duties', 'update', id, '--owner', 'Bob', '--expected-version', '1')).toContain(
    'version',
  );
  expect(
    (await data('duties', 'update', id, '--owner', '', '--due-date', '')).obligation_instance,
  ).toMatchObject({
    owner: null,
    due_date: null,
    priority: 'high',
  });
  expect(await printed('duties', 'history', id)).toMatch(/owner +- +Ann[^]*owner +Ann +-/);
  expect(await printed('duties', '--limit', '4')).toContain('There are 10 in all. Add --offset 4');
});

test('a flag revises its own key, a file replaces all, and an archived profile is restored', async () => {
  const profile = async () =>
    (await data('customers', 'show', 'Quay', '--tenant', 'port')).customer_profiles[0];
  const customers = (...args) => printed('customers', ...args, '--tenant', 'port');
  await customers('add', 'Quay', '--role', 'operator', '--employees', '80', '--pack', 'fixreg');
  await customers('update', 'Quay', '--employees', '10');
  expect((await profile()).entity_profile).toEqual({ entity_roles: ['operator'], employees: 10 });
  await customers('update', 'Quay', '--profile', newFile('quay.yaml', 'employees: 3'), '--pack', 'all');
  const { entity_profile, pack_ids } = await profile();
  expect([entity_profile, pack_ids]).toEqual([{ employees: 3 }, null]);
  expect(await customers('archive', 'Quay')).toContain('archived');
  expect(await refusal('customers', 'run', 'Quay', '--tenant', 'port')).toContain('archived');
  expect(await customers('restore', 'Quay')).toContain('version 5, active');
  expect(await customers('list')).toMatch(/Quay +active +5 +all +never run/);
});

test("a name that is shared, unknown or another tenant's picks nobody", async () => {
  const add = () => data('customers', 'add', 'Twin', '--role', 'operator', '--tenant', 'twins');
  const [one, other] = [(await add()).customer_profile_id, (await add()).customer_profile_id];
  expect(await refusal('customers', 'run', 'Twin', '--tenant', 'twins')).toContain(`${one}, ${other}`);
  expect(await refusal('duties', 'Twin')).toContain('There is no customer `Twin`');
  expect(await refusal('customers', 'show', one)).toContain('There is no customer');
  expect(await refusal('customers', '--tenant', 'anonymous')).toContain('reserved');
  expect(await refusal('customers', 'add', 'Blank')).toContain('--role');
});

test('a name reaches the terminal without its control characters', async () => {
  await data('customers', 'add', 'Red\u001b[31m', '--role', 'operator', '--tenant', 'red');
  expect(await printed('customers', '--tenant', 'red')).toContain('Red\ufffd[31m');
});

test("the graph's coverage says whether its projection is current", async () => {
  expect(await printed('graph', 'rebuild', 'fixreg')).toMatch(/fixreg@\S+ +69 +132 +missing/);
  expect(await printed('graph', 'coverage', 'fixreg')).toMatch(/8 of 12 +16 of 51 +6 of 17 +0 of 6 +current/);
});
