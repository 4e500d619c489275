import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspacePath } from '../../../src/workspace/location.js';
import { callCli, lexpinJson, newFolder } from '../../support/cli.js';
import { describeEachDatabase } from '../../support/postgres.js';
import { offlineRoot } from '../../support/roots.js';
import { siteAt } from '../../workspace/sites.js';

const asked = { pack_ids: ['fixreg'], as_of: '2025-06-01' };

describeEachDatabase("a tenant's projection", (database) => {
  test('is missing, then current, then stale for another release or the graph of another day', async () => {
    const site = siteAt(newFolder(), (await database.fresh()).databaseUrl);
    const call = async (name, args, ...flags) =>
      (await site.json('call', name, JSON.stringify({ ...asked, ...args }), ...flags)).data;
    const coverage = async (args?, ...flags) =>
      (await call('get_graph_coverage', args, ...flags)).coverage[0];
    const rebuild = async () => (await call('rebuild_graph_projection', { confirm: true })).projections[0];

    await site.json('add', 'fixreg@2025.02', '--offline');
    expect(await coverage()).toMatchObject({ projection_status: 'missing', projection: null });
    expect(existsSync(workspacePath(site.root))).toBe(false);
    const first = await rebuild();
    expect(await coverage()).toMatchObject({ projection_status: 'current', sha256: first.sha256 });
    expect((await coverage({}, '--tenant', 'other')).projection_status).toBe('missing');

    await site.json('add', 'fixreg', '--offline');
    const stale = await coverage();
    expect(stale).toMatchObject({ projection_status: 'stale', projection: { release: first.release } });
    expect(stale.stale_because).toMatch(/2025\.02.* and fixreg@2025\.04.* is served/);
    // A query is answered from the new release all the same.
    expect((await call('query_regulatory_graph', {})).edge_types).toEqual(stale.edge_types);
    expect(stale.edge_types).not.toEqual(stale.projection.edge_types);

    expect(await rebuild()).toMatchObject({ previous_status: 'stale', sha256: stale.sha256 });
    expect((await coverage({ as_of: '2025-06-02' })).projection_status).toBe('current');

    await site.json('add', 'eu-eidas', '--offline');
    await call('rebuild_graph_projection', { pack_ids: ['eu-eidas'], as_of: '2023-01-01', confirm: true });
    expect((await coverage({ pack_ids: ['eu-eidas'] })).stale_because).toContain(
      'the graph of 2025-06-01 differs',
    );
  });
});

test('coverage counts what the other operations list', async () => {
  const root = newFolder();
  await lexpinJson(['add', 'fixreg', '--root', root, '--offline']);
  const [{ units, provisions, norms, references }] = (await callCli(root, 'get_graph_coverage', asked)).data
    .coverage;
  const { data } = await callCli(root, 'list_obligations', {
    pack_id: 'fixreg',
    as_of: asked.as_of,
    limit: 100,
  });
  const atoms = [...data.obligations, ...data.upcoming, ...data.entitlements];
  const eids = new Set(atoms.map(({ unit_eid }) => unit_eid));
  expect([norms.total, units.with_norms]).toEqual([atoms.length, eids.size]);
  expect(provisions.with_norms).toBe(new Set([...eids].map((eid) => eid.split('__')[0])).size);
  expect(provisions.total).toBeGreaterThan(provisions.with_norms);
  expect(norms.with_penalties).toBe(atoms.filter(({ penalty }) => penalty).length);
  expect(references).toEqual({ total: 6, resolved: 6, unresolved: 0 });
});

test('without its words a pack has no count of references, and serving others does not change its digest', async () => {
  const [alone, nis2] = [newFolder(), { pack_ids: ['eu-nis2'], as_of: '2026-09-01' }];
  await lexpinJson(['add', 'eu-nis2', '--root', alone, '--offline']);
  const [[apart], [among]] = await Promise.all(
    [alone, await offlineRoot()].map(
      async (root) => (await callCli(root, 'get_graph_coverage', nis2)).data.coverage,
    ),
  );
  expect(apart.references).toBeNull();
  expect(apart.relationships.not_served).toContain('eu-dora');
  expect([among.relationships.not_served, among.sha256]).toEqual([[], apart.sha256]);
});

test('no pack is picked silently', async () => {
  const root = await offlineRoot();
  expect((await callCli(root, 'get_graph_coverage')).error.message).toContain('`pack_ids` is required');
});
