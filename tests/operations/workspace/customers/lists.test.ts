import { expect, test } from 'vitest';
import { describeEachDatabase } from '../../../support/postgres.js';
import { newDesk, OPERATOR, rootWith } from './desk.js';

const INSTANCES = 'list_customer_obligation_instances';

describeEachDatabase("customers' lists", (database) => {
  test('filter, page in the order of the law, and name the filter that emptied them', async () => {
    const desk = await newDesk(database, rootWith('first', 'barges'));
    const [profile] = [await desk.tracked(), await desk.tracked()];
    const { obligation_instance_id } = await desk.instance('F-2', profile);
    const entered = { status: 'accepted', owner: 'Ada', priority: 'high' };
    await desk.data('update_customer_obligation_instance', {
      obligation_instance_id,
      ...entered,
      due_date: '2025-09-01',
    });
    for (const filter of [
      ...Object.entries(entered).map((pair) => Object.fromEntries([pair])),
      { due_before: '2025-09-02' },
    ])
      expect(await desk.instances(filter)).toMatchObject([{ obligation_instance_id }]);
    expect(await desk.instances({ standing: 'upcoming' })).toHaveLength(2);
    expect(await desk.data(INSTANCES, { ...profile, owner: 'Ada', due_before: '2025-09-01' })).toMatchObject({
      total: 0,
      emptied_by: 'due_before',
    });
    expect(
      (await desk.data(INSTANCES, { pack_id: 'barges', owner: 'Ada', priority: 'low' })).emptied_by,
    ).toBe('owner');

    const first = await desk.data(INSTANCES, { ...profile, limit: 4 });
    const second = await desk.data(INSTANCES, first.next.arguments);
    expect(
      [first, second].flatMap((page) => page.obligation_instances.map(({ atom_id }) => atom_id)).join(' '),
    ).toBe('B-1 F-1 F-2 F-3 F-4 F-5 F-6');
    expect(second).toMatchObject({ total: 7, next: null });
    expect((await desk.error(INSTANCES, { pack_id: 'feries' })).candidates).toContain('ferries');
  });

  test('do not let a profile that has no instances pass for one that has no duties', async () => {
    const desk = await newDesk(database, rootWith('first'));
    const profile = await desk.saved({ entity_roles: [] });
    for (const asked of [profile, {}])
      expect((await desk.data(INSTANCES, asked)).warnings.join()).toMatch(/never been run/);
    await desk.run(profile);
    expect((await desk.data(INSTANCES, profile)).warnings.join()).toMatch(/rules out ferries/);
  });

  test("answer another tenant's id, and that of a hidden pack, as they answer an unknown one", async () => {
    const desk = await newDesk(database, rootWith('first', 'barges'));
    const profile = await desk.tracked({ ...OPERATOR, facts: { at_night: true } });
    await desk.recompute({ as_of: '2026-02-01' });
    const [{ obligation_instance_id, change_impact_id }] = await desk.impacts();
    const before = await desk.rows();
    const [stranger, narrowed] = [{ tenant: 'other' }, { packs: ['barges'] }];
    for (const [name, asked, code, callers] of [
      ['list_customer_profiles', profile, 'customer_profile', [stranger]],
      ['run_customer_applicability', profile, 'customer_profile', [stranger]],
      ['recompute_customer_change_impacts', profile, 'customer_profile', [stranger]],
      ['preview_customer_lifecycle', { ...profile, pack_ids: ['barges'] }, 'customer_profile', [stranger]],
      [INSTANCES, { obligation_instance_id }, 'obligation_instance', [stranger, narrowed]],
      [
        'update_customer_obligation_instance',
        { obligation_instance_id, note: 'Hm' },
        'obligation_instance',
        [stranger, narrowed],
      ],
      [
        'update_customer_change_impact',
        { change_impact_id, note: 'Hm' },
        'change_impact',
        [stranger, narrowed],
      ],
    ] as const)
      for (const caller of callers)
        expect((await desk.error(name, asked, caller)).code, name).toBe(`${code}_not_found`);
    expect([await desk.instances({}, stranger), await desk.impacts({}, narrowed)]).toEqual([[], []]);

    const seen = await desk.data(
      'list_customer_profiles',
      { include_applicability_runs: true, include_history: true },
      narrowed,
    );
    expect(seen.customer_profiles[0].applicability_runs[0].totals.binding).toBe(1);
    expect(JSON.stringify(seen)).not.toContain('ferries');
    const revision = { ...profile, entity_profile: { employees: 3 }, expected_version: 1 };
    expect((await desk.error('create_customer_profile', revision, narrowed)).code).toBe('forbidden');
    expect((await desk.rows()).obligation_instances).toEqual(before.obligation_instances);
  });

  test('page a history that is too long for one result', async () => {
    const desk = await newDesk(database, rootWith('first'));
    await desk.tracked();
    const { obligation_instance_id } = await desk.instance('F-1');
    for (let count = 0; count < 12; count += 1)
      await desk.data('update_customer_obligation_instance', {
        obligation_instance_id,
        note: `${count}`.padEnd(2000, '.'),
      });
    const [asked, entries] = [{ obligation_instance_id, include_history: true }, []];
    while (entries.length < 13) {
      const page = await desk.data(
        INSTANCES,
        { ...asked, history_offset: entries.length },
        { maxBytes: 24 * 1024 },
      );
      const [{ history }] = page.obligation_instances;
      expect(history.length).toSatisfy((length) => length > 0 && length < 13);
      if (entries.push(...history) < 13)
        expect(page.warnings.at(-1)).toContain(`history_offset: ${entries.length}`);
    }
    expect(entries).toEqual((await desk.instance('F-1')).history);
  });
});
