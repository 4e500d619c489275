import { expect, test } from 'vitest';
import { sweepCustomers } from '../../../../src/operations/workspace/customers/sweep.js';
import { announce, claim, RELEASES } from '../../../../src/workspace/replicas/agreed.js';
import { releaseRecord } from '../../../../src/workspace/replicas/difference.js';
import { describeEachDatabase } from '../../../support/postgres.js';
import { newDesk, OPERATOR, rootWith } from './desk.js';

const sweep = (context, stopping = new AbortController().signal) => sweepCustomers(context, stopping);

describeEachDatabase('the scheduled recompute', (database) => {
  test('reaches every tenant once when the day moves, but no profile that was never run', async () => {
    const desk = await newDesk(database, rootWith('first'));
    const other = { tenant: 'other' };
    await desk.tracked();
    await desk.tracked(OPERATOR, {}, other);
    const unrun = await desk.saved();
    await sweep(desk.context);
    desk.today = '2026-01-01';
    await sweep({ ...desk.context, isPinned: true });
    await sweep(desk.context, AbortSignal.abort());
    expect(await desk.raised()).toEqual([]);
    await Promise.all([sweep(desk.context), sweep(desk.context)]);
    for (const caller of [{}, other])
      expect(await desk.impacts({ include_history: true }, caller)).toMatchObject([
        { kind: 'starts_to_apply', history: [{ changed_by: 'schedule' }] },
      ]);
    expect(await desk.instances(unrun)).toEqual([]);

    const late = await desk.tracked(OPERATOR, { as_of: '2025-06-01' });
    await sweep(desk.context);
    expect(await desk.raised(late)).toEqual([]);
    expect(desk.faults).toEqual([]);
  });

  test('follows a new release, and is not undone by a replica that has the one before', async () => {
    const desk = await newDesk(database, rootWith('first'));
    await desk.tracked();
    const behind = desk.context;
    const record = () =>
      desk.context.workspace.use(async (db) => {
        const releases = releaseRecord(desk.context.library.releases);
        await announce(db, RELEASES, releases);
        await claim(db, RELEASES, releases);
      });
    await record();
    // Its editions are no older than the next one's, so only the record tells that it is behind.
    await desk.serve(rootWith('editorial'));
    const between = desk.context;
    await desk.serve(rootWith('amended'));
    await record();
    await sweep(desk.context);
    expect(await desk.raised()).toContain('F-5 application_date_moved');
    const before = await desk.rows();
    for (const context of [behind, between]) await sweep(context);
    expect(await desk.rows()).toEqual(before);
  });
});
