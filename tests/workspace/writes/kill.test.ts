import { join } from 'node:path';
import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { insertRows, ownTables } from '../../../src/workspace/transfer/rows.js';
import { workspaceOf } from '../../../src/workspace/workspace.js';
import { callsOf } from '../../auth/matrix/service.js';
import { lexpin, lexpinJson, newFolder } from '../../support/cli.js';
import { describeEachDatabase } from '../../support/postgres.js';
import { AMENDED, publisher } from '../watches/publisher.js';
import { rowsOf, WRITES } from './writes.js';

const KILLER = join(import.meta.dirname, 'kill-after.cjs');
const confirm = true;

/**
 * For the writes whose samples change too little. One with `stepOf` commits a step for each value of that column,
 * and it is each step that must be whole or absent.
 */
const SCENARIOS = {
  create_source_watch: {
    call: async (_, site) => ({ pack_id: 'fixreg', source_url: `${site.url}/new`, confirm }),
  },
  check_source_watches: {
    stepOf: 'source_watch_id',
    async call(data, site) {
      await data('create_source_watch', { pack_id: 'fixreg', source_url: `${site.url}/act`, confirm });
      await data('create_source_watch', { source_url: `${site.url}/copy`, confirm });
      await data('check_source_watches', { confirm });
      site.text = AMENDED.replace('EUR 10000', 'EUR 12000');
      return { confirm };
    },
    tables: ['source_change_events', 'recompile_candidates'],
  },
  recompute_customer_change_impacts: {
    stepOf: 'profile',
    async call(data) {
      for (const employees of [10, 80])
        await data('create_customer_profile', {
          name: 'Quay',
          pack_ids: ['fixreg'],
          entity_profile: { entity_roles: ['operator'], employees },
          confirm,
        });
      await data('recompute_customer_change_impacts', { as_of: '2024-12-01', confirm });
      return { as_of: '2026-02-01', confirm };
    },
    tables: ['change_impacts', 'obligation_instances', 'customer_history', 'customer_runs'],
  },
};

/** Without what differs between two tries: instants, ids that were not there before, and the count of checks begun. */
function masked(rows, before) {
  const known = before.join();
  return rows
    .map((row) =>
      row
        .replaceAll(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'INSTANT')
        .replaceAll(/[\da-f][\da-f-]{11,}/g, (id) => (known.includes(id) ? id : 'ID'))
        .replaceAll(/"(checks_begun|last_recorded)":\d+/g, '')
        // A retry counts only the steps that were left to it.
        .replace(/^keyed_writes .*/, 'keyed_writes'),
    )
    .sort();
}

const valuesOf = (rows, column) =>
  new Set(rows.flatMap((row) => JSON.parse(row.replace(/^\w+ /, ''))[column] ?? []));

describeEachDatabase('a process that is killed after any change or commit', (database) => {
  const root = newFolder();
  let fresh, workspace;
  beforeAll(async () => {
    fresh = await database.fresh();
    await lexpinJson(['add', 'fixreg', 'eu-periods', '--root', root, '--offline']);
    workspace = workspaceOf({ root, databaseUrl: fresh.databaseUrl });
    await workspace.open();
    return () => workspace.close();
  });

  async function restore(tenant, rows) {
    const tables = (await ownTables()).filter(({ columns }) => columns.includes('tenant'));
    await workspace.use(async (held) => {
      await held.deleteFrom('leases').execute();
      for (const table of tables) {
        await sql`delete from ${sql.table(table.name)} where tenant = ${tenant}`.execute(held);
        const own = rows.filter((row) => row.startsWith(`${table.name} `));
        if (own.length > 0)
          await insertRows(
            held,
            table,
            own.map((row) => JSON.parse(row.slice(table.name.length))),
          );
      }
    });
  }

  test.each(WRITES)(
    'leaves $name whole or absent, and a retry completes it',
    { timeout: 600_000 },
    async ({ name }) => {
      const [tenant, { call, stepOf, tables = [] }] = [name, SCENARIOS[name] ?? {}];
      const site = await publisher(AMENDED);
      const env = { ...fresh.env, LEXPIN_ALLOW_ORIGIN: site.url };
      const command = (operation, args) => [
        'call',
        operation,
        JSON.stringify(args),
        '--tenant',
        tenant,
        '--root',
        root,
      ];
      const data = async (operation, args) => (await lexpinJson(command(operation, args), { env })).data;
      const args = call ? await call(data, site) : (await callsOf(name, data))[0];
      const write = [...command(name, args), '--idempotency-key', 'once'];
      const stored = () => workspace.use((held) => rowsOf(held, tenant));

      const before = await stored();
      const state = async () => masked(await stored(), before);
      await lexpinJson(write, { env });
      const [absent, whole] = [masked(before, before), await state()];
      const changed = new Set(whole.filter((row) => !absent.includes(row)).map((row) => row.split(' ')[0]));
      expect([...changed]).toEqual(expect.arrayContaining(['keyed_writes', ...tables]));
      expect(changed.size).toBeGreaterThan(1);

      const [seen, retried] = [new Set(), new Set([absent.join()])];
      for (let statement = 1; ; statement += 1) {
        await restore(tenant, before);
        const killer = { NODE_OPTIONS: `--require ${JSON.stringify(KILLER)}`, KILL_AFTER: `${statement}` };
        const { code, stderr } = await lexpin(write, { env: { ...env, ...killer } });
        const [left, where] = [await state(), `after statement ${statement}`];
        if (code !== null) {
          // No statement was left to be killed after.
          expect([code, stderr, left]).toEqual([0, '', whole]);
          break;
        }
        const outcome = left.includes('keyed_writes')
          ? 'whole'
          : left.join() === absent.join()
            ? 'absent'
            : 'steps';
        seen.add(outcome);
        if (outcome === 'whole' || !stepOf) expect(left, where).toEqual(outcome === 'whole' ? whole : absent);
        for (const step of stepOf ? valuesOf(before, stepOf) : []) {
          const partOf = (rows) => rows.filter((row) => row.includes(step));
          expect([partOf(absent), partOf(whole)], where).toContainEqual(partOf(left));
        }
        // Once for each state. Where nothing was stored, the last round is the retry.
        if (retried.has(left.join())) continue;
        retried.add(left.join());
        await lexpinJson(write, { env });
        expect(await state(), `retried ${where}`).toEqual(whole);
      }
      expect([...seen]).toEqual(stepOf ? ['absent', 'steps', 'whole'] : ['absent', 'whole']);
    },
  );
});
