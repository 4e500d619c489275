import type { Database } from './tables.js';

/** Reads the workspace as it is at one moment, while others go on writing. Within a transaction, that is its own. */
export function inSnapshot<Result>(
  database: Database,
  read: (held: Database) => Promise<Result>,
): Promise<Result> {
  if (database.isTransaction) return read(database);
  return database.transaction().setIsolationLevel('repeatable read').execute(read);
}
