import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LOCAL_OPERATOR } from '../../../../src/operations/caller.js';
import { listObligations } from '../../../../src/operations/regulation/list-obligations.js';
import { citedByRuns } from '../../../../src/workspace/customers/documents.js';
import { describeEachDatabase } from '../../../support/postgres.js';
import { newDesk, OPERATOR, rootWith } from './desk.js';

const standings = (instances) =>
  Object.fromEntries(instances.map(({ atom_id, standing }) => [atom_id, standing]));

describeEachDatabase('an applicability run', (database) => {
  test('makes an instance of each duty that list_obligations lists, pinned to its release', async () => {
    const desk = await newDesk(database, rootWith('first'));
    const entity_profile = { ...OPERATOR, employees: 5 };
    const profile = await desk.saved(entity_profile);
    const { applicability_run: ran, totals } = await desk.run(profile);
    const instances = await desk.instances(profile);
    const { data } = await listObligations.handle(
      { entity_profile, limit: 100, offset: 0, release: undefined },
      desk.context,
      LOCAL_OPERATOR,
    );
    const lists = {
      obligations: 'binding',
      upcoming: 'upcoming',
      undetermined: 'undetermined',
      excluded: 'exempted',
    };
    const decided = Object.entries(lists).flatMap(([list, standing]) =>
      data[list].map(({ id }) => [id, standing]),
    );
    expect(standings(instances)).toEqual(Object.fromEntries(decided));
    expect(totals).toEqual({ binding: 3, upcoming: 1, undetermined: 1, exempted: 1 });
    expect(instances.slice(3)).toMatchObject([
      { status: 'candidate', excluded_by: [{ citation: 'Article 4 FA' }] },
      { applies_from: '2026-01-01' },
      { missing_facts: ['facts.ferries.at_night'] },
    ]);

    const [{ name, report }] = desk.context.library.releases;
    expect(ran).toMatchObject({
      as_of: desk.today,
      profile_version: 1,
      releases: [{ release: name, content_digest: report.meta.content_digest }],
    });
    expect(existsSync(join(desk.root, 'library', `${name.replace('@', '/')}.cited`))).toBe(true);
    expect(await desk.context.workspace.use(citedByRuns)).toEqual([name]);
    const listed = await desk.data('list_customer_profiles', {
      ...profile,
      include_applicability_runs: true,
    });
    expect(listed.customer_profiles[0].applicability_runs).toEqual([ran]);
  });

  test('writes nothing when it is repeated, even twice at once', async () => {
    const desk = await newDesk(database, rootWith('first'));
    const profile = await desk.saved();
    const both = await Promise.all([desk.run(profile), desk.run(profile)]);
    expect(both.filter(({ unchanged }) => unchanged)).toHaveLength(1);
    const before = await desk.rows();
    expect(await desk.run(profile)).toMatchObject({
      unchanged: true,
      applicability_run: both[0].applicability_run,
    });
    expect((await desk.recompute({ as_of: '2025-12-31' })).profiles).toEqual({
      total: 1,
      skipped: 1,
      recomputed: 0,
      failed: 0,
    });
    expect(await desk.rows()).toEqual(before);
  });

  test("retires a duty that stops applying, and gives it back people's entries when it returns", async () => {
    const desk = await newDesk(database, rootWith('first'));
    const profile = await desk.tracked();
    const { obligation_instance_id } = await desk.instance('F-6');
    const entered = {
      status: 'accepted',
      owner: 'Ada',
      due_date: '2025-09-01',
      priority: 'high',
      note: 'In hand',
    };
    await desk.data('update_customer_obligation_instance', { obligation_instance_id, ...entered });
    const revise = async (expected_version, at_night) => {
      await desk.saved({ ...OPERATOR, facts: { at_night } }, { ...profile, expected_version });
      await desk.run(profile);
      return desk.instance('F-6');
    };
    expect(await revise(1, false)).toMatchObject({
      ...entered,
      status: 'retired',
      status_on_return: 'accepted',
      retired_reason: expect.stringContaining('at_night'),
    });
    const returned = await revise(2, true);
    expect(returned).toMatchObject({ ...entered, obligation_instance_id, standing: 'binding', version: 2 });
    expect(returned.history.map(({ changes }) => changes[0].to)).toEqual([
      'candidate',
      'accepted',
      'retired',
      'accepted',
    ]);
    await revise(3, false);
    await revise(4, true);
    const impacts = await desk.impacts({ obligation_instance_id });
    expect(impacts.map(({ kind, causes }) => `${kind} ${causes}`)).toEqual(
      ['duty_added', 'duty_removed', 'duty_added', 'duty_removed'].map((kind) => `${kind} profile`),
    );
  });

  test('retires nothing of a pack that is not asked for, not visible or not served, and says so', async () => {
    const desk = await newDesk(database, rootWith('first', 'barges'));
    const profile = await desk.tracked({ ...OPERATOR, sector_tags: ['canals'], facts: { laden: true } });
    const before = await desk.instances({ pack_id: 'barges' });
    expect(before).toHaveLength(1);
    const warnings = async (args, caller?) =>
      (await desk.run({ ...profile, ...args }, caller)).warnings.join(' ');
    expect(await warnings({ pack_ids: ['ferries'] })).toMatch(/barges are left as they are/);
    expect(await warnings({}, { packs: ['ferries'] })).toMatch(/may use only ferries/);
    desk.context = { ...desk.context, library: desk.context.library.only(['ferries']) };
    expect(await warnings({})).toMatch(/barges are left as they are: not served/);
    expect(await desk.instances({ pack_id: 'barges' })).toEqual(before);
    expect(await desk.raised()).toEqual([]);
  });

  test('does not go back to an earlier day or an older release unless told to', async () => {
    const desk = await newDesk(database, rootWith('first'));
    const profile = await desk.tracked();
    await desk.run({ ...profile, as_of: '2026-02-01' });
    const earlier = await desk.run({ ...profile, as_of: '2025-01-01' });
    expect(earlier).toMatchObject({ as_of: '2026-02-01', unchanged: true });
    expect(earlier.warnings.join()).toMatch(/already stands at 2026-02-01/);
    await desk.run({ ...profile, allow_rewind: true });
    expect((await desk.instance('F-5')).standing).toBe('upcoming');
    await desk.recompute({ as_of: '2026-03-01' });
    expect(await desk.raised()).toEqual(['F-5 starts_to_apply']);

    await desk.serve(rootWith('amended'));
    await desk.recompute();
    const before = await desk.rows();
    await desk.serve(rootWith('first'));
    expect((await desk.recompute()).warnings.join()).toMatch(/older than that of the last run/);
    expect((await desk.error('run_customer_applicability', profile)).hint).toMatch(/allow_rewind/);
    expect(await desk.rows()).toEqual(before);
    expect((await desk.recompute({ allow_rewind: true })).changes.instances_restored).toBe(1);
  });

  test('warns that a day after today stays', async () => {
    const desk = await newDesk(database, rootWith('first'));
    const profile = await desk.tracked();
    const warned = async (done) => (await done).warnings.join().includes('is after today');
    expect(await warned(desk.run(profile))).toBe(false);
    expect(await warned(desk.recompute({ as_of: '2926-01-01' }))).toBe(true);
    expect(await warned(desk.run({ ...profile, as_of: '2926-01-01' }))).toBe(true);
  });

  test('takes a value that was added after the profile was saved as unknown, until it is saved again', async () => {
    const desk = await newDesk(database, rootWith('first'));
    const profile = await desk.tracked();
    await desk.serve(rootWith('amended'));
    expect((await desk.run(profile)).warnings.join()).toMatch(
      /not on offer when the profile was saved \(racing\)/,
    );
    expect(await desk.instance('F-8')).toMatchObject({
      standing: 'undetermined',
      missing_facts: ['activities'],
    });
    expect(await desk.instance('F-9')).toBeUndefined();
    await desk.saved(OPERATOR, { ...profile, expected_version: 1 });
    await desk.run(profile);
    expect((await desk.instance('F-8')).status).toBe('retired');
  });

  test('is shown by a preview that writes nothing', async () => {
    const desk = await newDesk(database, rootWith('first'));
    const pack_ids = ['ferries'];
    const inline = await desk.data('preview_customer_lifecycle', { entity_profile: OPERATOR, pack_ids });
    expect((await desk.data('list_customer_profiles')).total).toBe(0);
    expect(existsSync(join(desk.root, 'workspace.sqlite'))).toBe(false);
    const profile = await desk.tracked();
    expect(standings(inline.obligation_instances)).toEqual(standings(await desk.instances()));

    await desk.serve(rootWith('amended'));
    const before = await desk.rows();
    const preview = await desk.data('preview_customer_lifecycle', { ...profile, pack_ids });
    expect(await desk.rows()).toEqual(before);
    expect(preview.changes).toEqual((await desk.run(profile)).changes);
    expect(preview.change_impacts.map(({ atom_id, kind }) => `${atom_id} ${kind}`).sort()).toEqual(
      await desk.raised(),
    );
    expect((await desk.error('preview_customer_lifecycle', profile)).message).toMatch(/pack_ids/);
  });
});
