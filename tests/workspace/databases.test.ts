import { expect, onTestFinished, test } from 'vitest';
import { workspaceOf } from '../../src/workspace/workspace.js';
import { newFolder } from '../support/cli.js';
import { describeEachDatabase } from '../support/postgres.js';

describeEachDatabase('the workspace', (database) => {
  // SQLite's connections would block one another in one process, so processes.test.ts covers it.
  test.runIf(database.kind === 'postgres')('is migrated once by replicas that open it together', async () => {
    const location = { root: newFolder(), ...(await database.fresh()) };
    const workspaces = Array.from({ length: 6 }, () => workspaceOf(location));
    onTestFinished(() => Promise.all(workspaces.map((each) => each.close())));
    const rows = workspaces.map((each) =>
      each.use((held) => held.selectFrom('journal').select('id').execute()),
    );
    expect(await Promise.all(rows)).toEqual(workspaces.map(() => [{ id: 1 }]));
  });

  test('keeps any text and any safe integer, and compares them alike', async () => {
    const workspace = workspaceOf({ root: newFolder(), ...(await database.fresh()) });
    onTestFinished(() => workspace.close());
    const { database: held } = await workspace.open();
    await held.schema.createTable('notes').addColumn('at', 'integer').addColumn('words', 'text').execute();
    const texts = ['B', 'a', 'b', 'nul \0 here', 'é', '\uffff0\0\uffff1'];
    const rows = texts.map((words) => ({ at: Number.MAX_SAFE_INTEGER, words }));
    await held.insertInto('notes').values(rows.toReversed()).execute();
    const notes = held.selectFrom('notes');
    expect(await notes.selectAll().orderBy('words').execute()).toEqual(rows);
    expect(await notes.selectAll().where('words', '=', texts[3]).execute()).toEqual([rows[3]]);
    expect(await notes.selectAll().where('words', 'like', 'b%').execute()).toEqual([rows[2]]);
    expect(await notes.select(({ fn }) => fn.countAll().as('count')).execute()).toEqual([{ count: 6 }]);
  });
});
