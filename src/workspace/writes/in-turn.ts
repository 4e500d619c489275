import type { Database } from '../tables.js';
import type { Workspace } from '../workspace.js';

/**
 * One transaction, in turn with every other write of that tenant in any process, so what `work` reads stays true until
 * it commits. It must be short and use only `locked`: on SQLite all else that needs the workspace waits for it.
 */
export function inTurn<Result>(
  workspace: Workspace,
  tenant: string,
  work: (locked: Database) => Promise<Result>,
): Promise<Result> {
  return workspace.use((database) =>
    database.transaction().execute(async (locked) => {
      await locked
        .insertInto('tenants')
        .values({ tenant })
        .onConflict((conflict) => conflict.column('tenant').doUpdateSet({ tenant }))
        .execute();
      return work(locked);
    }),
  );
}
