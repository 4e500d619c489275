import { expect, it, onTestFinished, vi } from 'vitest';
import { storageIn } from '../../../../src/auth/oauth/server/storage.js';
import { keepRecord, recordKey, trimRecords } from '../../../../src/workspace/credentials/oauth-records.js';
import { workspaceOf } from '../../../../src/workspace/workspace.js';
import { newFolder } from '../../../support/cli.js';
import { describeEachDatabase } from '../../../support/postgres.js';

const DAY_MS = 86_400_000;

describeEachDatabase("the authorization server's storage", (kind) => {
  async function opened() {
    const workspace = workspaceOf({ root: newFolder(), ...(await kind.fresh()) });
    vi.useFakeTimers({ toFake: ['Date'], now: 0 });
    onTestFinished(() => (vi.useRealTimers(), workspace.close()));
    const { database } = await workspace.open();
    const stored = async () =>
      (await database.selectFrom('oauth_records').select('payload').execute())
        .map(({ payload }) => JSON.parse(payload).client_id)
        .toSorted((one, other) => one.localeCompare(other));
    const storage = storageIn(workspace);
    const register = (client_id, day) => (
      vi.setSystemTime(day * DAY_MS),
      storage('Client').upsert(client_id, { client_id })
    );
    const approve = (id) => keepRecord(database, recordKey('Client', id), '1971');
    return { database, storage, stored, register, approve };
  }

  it('sweeps a client that nobody approved within a week', async () => {
    const { stored, register, approve } = await opened();
    await register('approved', 0);
    await approve('approved');
    await register('stale', 0);
    await register('waiting', 6);
    await register('new', 8);
    expect(await stored()).toEqual(['approved', 'new', 'waiting']);
  });

  it('makes room by dropping the oldest clients that nobody approved', async () => {
    const { database, stored, register, approve } = await opened();
    for (const [day, id] of ['a', 'b', 'c', 'd'].entries()) await register(id, day);
    await approve('a');
    await trimRecords(database, 'Client', 2);
    expect(await stored()).toEqual(['a', 'c', 'd']);
  });

  it('lets one of several who found a code unspent spend it', async () => {
    const codes = (await opened()).storage('AuthorizationCode');
    await codes.upsert('code', {}, 60);
    const outcomes = await Promise.allSettled([1, 2, 3].map(() => codes.consume('code')));
    expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
    expect(await codes.find('code')).toMatchObject({ jti: 'code', consumed: true });
  });
});
