import { setImmediate } from 'node:timers/promises';
import { LexpinError } from '../../../../law/errors.js';
import { activeProfilesAfter } from '../../../../workspace/customers/profiles.js';
import type { ProfileRow } from '../../../../workspace/customers/rows.js';
import type { Database } from '../../../../workspace/tables.js';
import type { Workspace } from '../../../../workspace/workspace.js';
import { inTurn } from '../../../../workspace/writes/in-turn.js';
import type { Ran, Runner } from './runner.js';
import { scopeOf } from './scope.js';

/** What became of one profile. It has neither `ran` nor `error` if nothing could have changed. */
export interface Recomputed {
  readonly row: ProfileRow;
  readonly warnings: readonly string[];
  readonly ran?: Ran;
  readonly error?: unknown;
}

export async function* activeProfiles(workspace: Workspace, tenant: string): AsyncGenerator<ProfileRow> {
  for (let profile: string | undefined = ''; profile !== undefined;) {
    const after = { tenant, profile };
    const page: ProfileRow[] = await workspace.use((database) => activeProfilesAfter(database, after));
    yield* page;
    profile = page.at(-1)?.profile;
    await setImmediate();
  }
}

/**
 * One whole step. A profile's own failure is its outcome; only the database's is thrown, since it would be everyone's.
 * `mayCommit` is asked inside the transaction.
 */
export async function recomputeProfile(
  workspace: Workspace,
  runner: Runner,
  row: ProfileRow,
  by: string,
  mayCommit?: (locked: Database) => Promise<boolean>,
): Promise<Recomputed> {
  try {
    const scope = scopeOf(row, runner.request);
    if (scope.releases.length === 0) return { row, warnings: scope.warnings };
    // SQLite answers at once, so without these no request would be heard until the last profile.
    await setImmediate();
    const ready = await runner.evaluate(row, scope);
    await runner.keepReleases(ready);
    await setImmediate();
    const ran = await inTurn(workspace, row.tenant, async (locked) =>
      (await mayCommit?.(locked)) === false ? undefined : runner.commit(locked, ready, by),
    );
    return { row, warnings: scope.warnings, ran };
  } catch (error) {
    if (!(error instanceof LexpinError) || error.code !== 'workspace_unavailable')
      return { row, warnings: [], error };
    // Inside a transaction, a row that cannot be read looks like a failure of the database.
    if (error.cause instanceof SyntaxError || error.cause instanceof TypeError)
      return { row, warnings: [], error: error.cause };
    throw error;
  }
}
