import { expect, test } from 'vitest';
import { lexpinJson, newFolder } from '../../../support/cli.js';
import { describeEachDatabase } from '../../../support/postgres.js';
import { describeWithSources, sourcesFolder } from '../../../support/shared.js';
import { newDesk, OPERATOR, rootWith } from './desk.js';

describeEachDatabase('change impacts', (database) => {
  test('name each kind of change once, and keep their status', async () => {
    const desk = await newDesk(database, rootWith('first'));
    await desk.tracked();
    await desk.serve(rootWith('amended'));
    expect((await desk.data('list_customer_change_impacts')).warnings.join()).toMatch(
      /ferries may be out of date/,
    );
    await desk.recompute();
    expect(await desk.raised()).toEqual([
      'F-1 duty_removed',
      'F-2 figures_changed',
      'F-2 text_changed',
      'F-3 deadline_changed',
      'F-4 duty_exempted',
      'F-5 application_date_moved',
      'F-7 duty_added',
      'F-8 duty_added',
    ]);
    const [moved] = await desk.impacts({ kind: 'application_date_moved' });
    expect(moved).toMatchObject({
      status: 'open',
      causes: ['release'],
      before: { applies_from: '2026-01-01' },
      after: { applies_from: '2027-01-01' },
    });
    expect(await desk.impacts({ kind: 'text_changed' })).toMatchObject([
      {
        before: { text: 'Carry 2 lamps.' },
        after: { text: 'Carry 3 lamps.' },
        basis: expect.stringContaining('2025-03-01'),
      },
    ]);

    const { change_impact_id } = moved;
    await desk.data('update_customer_change_impact', { change_impact_id, status: 'dismissed' });
    const before = await desk.rows();
    await desk.recompute();
    expect(await desk.rows()).toEqual(before);
    expect((await desk.data('list_customer_change_impacts')).warnings.join()).not.toMatch(/out of date/);
    const [{ history }] = await desk.impacts({ change_impact_id, include_history: true });
    expect(history.at(-1).changes).toEqual([{ field: 'status', from: 'open', to: 'dismissed' }]);
  });

  test('are not raised by an editorial release', async () => {
    const desk = await newDesk(database, rootWith('first'));
    await desk.tracked();
    await desk.serve(rootWith('editorial'));
    expect((await desk.recompute()).changes).toMatchObject({ instances_updated: 1, impacts_created: 0 });
  });

  test('are raised on the day on which a duty starts to apply', async () => {
    const desk = await newDesk(database, rootWith('first'));
    await desk.tracked();
    await desk.recompute({ as_of: '2025-12-31' });
    expect(await desk.raised()).toEqual([]);
    await desk.recompute({ as_of: '2026-01-01' });
    expect(await desk.impacts()).toMatchObject([
      { kind: 'starts_to_apply', causes: ['time'], after: { standing: 'binding' } },
    ]);
  });

  test('come from a new pack only for a profile that follows all', async () => {
    const desk = await newDesk(database, rootWith('first'));
    const [all, one] = [await desk.tracked(), await desk.tracked(OPERATOR, { pack_ids: ['ferries'] })];
    await desk.serve(rootWith('first', 'barges'));
    await desk.recompute({ pack_ids: ['ferries'] });
    expect(await desk.raised()).toEqual([]);
    await desk.recompute();
    expect([await desk.raised(all), await desk.raised(one)]).toEqual([['B-1 duty_added'], []]);
  });

  test('are raised for the others when one profile cannot be read, and reads are answered meanwhile', async () => {
    const desk = await newDesk(database, rootWith('first'));
    const profiles = [];
    for (let count = 0; count < 8; count += 1) profiles.push(await desk.tracked());
    const [profile, other] = profiles.map(({ customer_profile_id: id }) => id.slice('cp_'.length));
    await desk.context.workspace.use(async (db) => {
      await db
        .updateTable('customer_profiles')
        .set({ entity_profile: '{' })
        .where('profile', '=', profile)
        .execute();
      await db
        .updateTable('obligation_instances')
        .set({ document: 'lost' })
        .where('profile', '=', other)
        .execute();
    });
    const seen = new Set();
    let outcome;
    const recomputing = desk.recompute({ as_of: '2026-02-01' }).then((data) => (outcome = data));
    const count = async () => {
      await new Promise(setImmediate);
      seen.add((await desk.data('list_customer_change_impacts')).total);
      if (!outcome) await count();
    };
    await Promise.all([recomputing, count()]);
    expect(outcome.profiles).toEqual({ total: 8, recomputed: 6, skipped: 0, failed: 2 });
    expect(outcome.failures).toMatchObject(profiles.slice(0, 2));
    expect([...seen].filter((total) => total > 0 && total < 6)).not.toEqual([]);
  });
});

describeWithSources('a provider of an Annex III system', () => {
  const sqlite = { fresh: async () => ({}) };
  const provider = {
    established_in: ['DE'],
    subjects: [
      {
        id: 'screener',
        roles: ['ai_provider'],
        facts: { annex_iii_uses: ['recruitment'], annex_i_products: [] },
      },
    ],
    entity_roles: ['ai_provider'],
  };
  const install = async (...flags) => {
    const root = newFolder();
    await lexpinJson(['add', 'eu-ai-act', '--root', root, '--offline', ...flags]);
    return root;
  };
  let amended;
  const withTexts = () => (amended ??= install('--sources', sourcesFolder));

  test('hears that its duties have moved to 2027-12-02, however and whenever it asks', async () => {
    const desk = await newDesk(sqlite, install('--sources', sourcesFolder, '--until', '2024-06-13'));
    const cases = [];
    for (const [first, as_of] of [
      ['2026-07-01', '2026-07-28'],
      ['2026-07-01', '2026-12-25'],
      ['2026-12-25', '2026-12-25'],
    ])
      for (const ask of [desk.run, desk.recompute])
        cases.push({ first, as_of, ask, profile: await desk.tracked(provider, { as_of: first }) });
    await desk.serve(withTexts());
    for (const { first, as_of, ask, profile } of cases) {
      await ask({ ...profile, as_of });
      const impacts = await desk.impacts({ ...profile, limit: 1000 });
      expect(impacts.filter(({ unit_eid }) => unit_eid === 'art_16__point_b')).toMatchObject([
        {
          kind: 'application_date_moved',
          subject: 'screener',
          before: { applies_from: '2026-08-02', standing: first < '2026-08-02' ? 'upcoming' : 'binding' },
          after: { applies_from: '2027-12-02', standing: 'upcoming' },
          basis: expect.stringContaining('Article 113'),
        },
      ]);
      expect(impacts.filter(({ unit_eid }) => ['art_4', 'art_4__para_1'].includes(unit_eid))).toMatchObject(
        ['duty_removed', 'duty_added'].map((kind) => ({ kind, basis: 'Regulation (EU) 2026/1744' })),
      );
    }
    expect((await desk.instance('AIA-Art16b-Ob1')).assumptions.join()).toContain('(screener, ');
    expect((await desk.recompute({ as_of: '2026-07-29' })).profiles.skipped).toBe(6);
  }, 240_000);

  test('hears nothing of a release that only gains its texts', async () => {
    const desk = await newDesk(sqlite, install());
    await desk.tracked(provider);
    await desk.serve(withTexts());
    expect(await desk.recompute()).toMatchObject({
      profiles: { recomputed: 1 },
      changes: { impacts_created: 0 },
    });
  }, 240_000);
});
