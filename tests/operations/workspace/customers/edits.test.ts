import { expect, test } from 'vitest';
import { describeEachDatabase } from '../../../support/postgres.js';
import { newDesk, OPERATOR, rootWith } from './desk.js';

const [ada, ben] = [{ id: 'ada' }, { id: 'ben' }];

describeEachDatabase('editors', (database) => {
  async function editing() {
    const desk = await newDesk(database, rootWith('first'));
    const profile = await desk.tracked();
    const { obligation_instance_id } = await desk.instance('F-5');
    const edit = (values, caller) =>
      desk.outcome('update_customer_obligation_instance', { obligation_instance_id, ...values }, caller);
    return { desk, profile, edit };
  }

  test("may fill an empty field and change their own, but not overwrite another's unseen", async () => {
    const { desk, edit } = await editing();
    await edit({ owner: 'Ada' }, ada);
    await edit({ owner: 'Ada L.' }, ada);
    await edit({ status: 'accepted', owner: 'Ada L.' }, ben);
    for (const values of [{ owner: 'Ben' }, { owner: null }, { note: 'Mine', expected_version: 3 }])
      expect((await edit(values, ben)).error).toMatchObject({
        code: 'edit_conflict',
        message: expect.stringContaining('"owner":"Ada L."'),
        hint: expect.stringContaining('expected_version: 4'),
      });
    expect((await edit({ owner: 'Ben', expected_version: 4 }, ben)).data.obligation_instance.version).toBe(5);
    expect((await edit({ owner: 'Ben' }, ben)).data).toMatchObject({
      unchanged: true,
      obligation_instance: { version: 5 },
    });
    const { history } = await desk.instance('F-5');
    expect(history.map(({ changed_by }) => changed_by)).toEqual(['operator', 'ada', 'ada', 'ben', 'ben']);
    expect(history.at(-1).changes).toEqual([{ field: 'owner', from: 'Ada L.', to: 'Ben' }]);
  });

  test('who send the same version at once do not both win', async () => {
    const { edit } = await editing();
    const outcomes = await Promise.all(
      [ada, ben].map((caller) => edit({ owner: caller.id, expected_version: 1 }, caller)),
    );
    expect(outcomes.flatMap(({ error }) => error?.code ?? [])).toEqual(['edit_conflict']);
  });

  test('are not put in conflict by a run, and cannot revive a duty that has gone', async () => {
    const { desk, profile, edit } = await editing();
    await desk.recompute({ as_of: '2026-02-01' });
    expect(
      (await edit({ priority: 'low', expected_version: 1 }, ada)).data.obligation_instance.standing,
    ).toBe('binding');
    await desk.saved({ entity_roles: [] }, { ...profile, expected_version: 1 });
    expect((await desk.run(profile)).ruled_out).toMatchObject([{ pack_id: 'ferries' }]);
    expect((await edit({ status: 'monitoring' }, ben)).data).toMatchObject({
      obligation_instance: { status: 'retired', status_on_return: 'monitoring' },
      warnings: [expect.stringContaining('stays retired')],
    });
  });

  test('revise and archive a profile by its version', async () => {
    const { desk, profile } = await editing();
    for (const expected_version of [undefined, 2])
      expect(
        (await desk.error('create_customer_profile', { ...profile, name: 'Quay', expected_version })).code,
      ).toBe('edit_conflict');
    const revise = (values, expected_version) =>
      desk.data('create_customer_profile', { ...profile, ...values, expected_version });
    expect((await revise({ name: 'Harbour', entity_profile: OPERATOR }, 1)).outcome).toBe('unchanged');
    await revise({ status: 'archived' }, 1);
    expect((await desk.error('run_customer_applicability', profile)).message).toMatch(/archived/);
    expect((await desk.recompute()).profiles.total).toBe(0);
    expect([(await desk.instances()).length, (await desk.instances(profile)).length]).toEqual([0, 6]);
    await revise({ status: 'active' }, 2);
    const [{ history, entity_profile }] = (
      await desk.data('list_customer_profiles', { include_history: true })
    ).customer_profiles;
    expect(entity_profile).toEqual(OPERATOR);
    expect(history.slice(1).map(({ changes }) => changes[0].to)).toEqual(['archived', 'active']);
  });

  test('get a clear refusal of bad input, which changes nothing', async () => {
    const { desk, edit } = await editing();
    const before = await desk.rows();
    const long = Array.from({ length: 100 }, (_, at) => ({ id: `${at}`.padEnd(200, 'é') }));
    for (const [asked, code] of [
      [{ name: undefined }, 'invalid_arguments'],
      [{ name: 'x'.repeat(201) }, 'input_too_large'],
      [{ name: 'a\0b' }, 'invalid_arguments'],
      [{ entity_profile: { subjects: [{ id: '\ud800' }] } }, 'invalid_arguments'],
      [{ entity_profile: { entity_roles: ['operater'] } }, 'invalid_arguments'],
      [{ entity_profile: { facts: { wrecked_on: 'Tuesday' } } }, 'wrong_type'],
      [{ entity_profile: { subjects: long } }, 'input_too_large'],
      [{ pack_ids: ['feries'] }, 'pack_not_found'],
      [{ customer_profile_id: 'cp_12', expected_version: 1 }, 'customer_profile_not_found'],
    ] as const)
      expect(
        (await desk.error('create_customer_profile', { name: 'Quay', entity_profile: OPERATOR, ...asked }))
          ?.code,
        JSON.stringify(asked),
      ).toBe(code);
    for (const values of [
      {},

      { due_date: '2025-02-30' },
      { status: 'done' },
      { owner: 'Ada', confirm: false },
    ])
      expect((await edit(values, ada)).error.code).toBe('invalid_arguments');
    expect((await edit({ note: 'x'.repeat(2001) }, ada)).error.code).toBe('input_too_large');
    expect(await desk.rows()).toEqual(before);
  });
});
