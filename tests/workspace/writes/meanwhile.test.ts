import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { dataAs, EVERY_SCOPE, serveAll } from '../../auth/matrix/service.js';
import { newFolder } from '../../support/cli.js';
import { describeEachDatabase } from '../../support/postgres.js';
import { fixtureSite } from '../sites.js';

const HOLDER = join(import.meta.dirname, 'hold-turns.cjs');
const PROFILES = 10;
const confirm = true;

describeEachDatabase('while a recompute runs', (database) => {
  test("its server answers for the law, shows the profiles done so far, and takes the tenant's edits", async () => {
    const site = await fixtureSite(database);
    const { token } = await site.json('tokens', 'create', ...EVERY_SCOPE);
    const HOLD = join(newFolder(), 'hold');
    const server = await serveAll(site.root, [], {
      ...site.env,
      NODE_OPTIONS: `--require ${JSON.stringify(HOLDER)}`,
      HOLD,
    });
    onTestFinished(() => server.stop('SIGKILL'));
    const data = dataAs(server, token);
    for (let employees = 50; employees < 50 + PROFILES; employees += 1)
      await data('create_customer_profile', {
        name: 'Quay',
        entity_profile: { entity_roles: ['operator'], employees },
        confirm,
      });
    await data('recompute_customer_change_impacts', { as_of: '2024-12-01', confirm });

    writeFileSync(HOLD, '');
    const recomputing = data('recompute_customer_change_impacts', { as_of: '2026-02-01', confirm });
    const impacts = () => data('list_customer_change_impacts', { limit: 1 });
    let begun;
    do begun = await impacts();
    while (begun.total === 0);
    const [{ change_impact_id }] = begun.change_impacts;
    expect((await data('get_unit', { eid: 'art_5' })).unit.eid).toBe('art_5');
    await data('update_customer_change_impact', { change_impact_id, status: 'resolved', confirm });
    const { total: later } = await impacts();
    rmSync(HOLD);

    // The last read saw only some of the impacts, so it and all before it were answered before the recompute ended.
    const { changes } = await recomputing;
    expect(later).toBeLessThan(changes.impacts_created);
    expect(later % (changes.impacts_created / PROFILES)).toBe(0);
    expect((await impacts()).total).toBe(changes.impacts_created);
    expect((await data('list_customer_change_impacts', { status: 'resolved' })).total).toBe(1);
  });
});
