import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { lock } from 'proper-lockfile';
import { describe, inject } from 'vitest';
import { binaries, clusterIn } from './postgres-cluster.js';

async function sharedCluster() {
  const folder = inject('cluster');
  const cluster = clusterIn(folder);
  const unlock = await lock(folder, {
    stale: 120_000,
    retries: { retries: 1500, factor: 1, minTimeout: 100 },
  });
  try {
    if (!cluster.isRunning()) await cluster.start(['max_connections=300']);
  } finally {
    await unlock();
  }
  return cluster;
}

/** Runs SQL on a connection of its own, and gives the rows. */
export async function query(url, text, values?) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

/** The URL of a new, empty database. */
export async function newDatabase(options = '') {
  const [cluster, name] = [await sharedCluster(), `test_${randomUUID().replaceAll('-', '')}`];
  await query(cluster.url(), `create database ${name} ${options}`);
  return cluster.url(name);
}

/** A suite that needs PostgreSQL. Without it the body is not run, and it is reported as skipped. */
export function describeWithPostgres(name, body) {
  if (binaries) describe(name, body);
  else describe(name, (test) => test.skip("needs PostgreSQL's server programs"));
}

/**
 * A suite on each database. `await database.fresh()` gives an empty workspace: `env` for a process, and
 * `databaseUrl` for `workspaceOf`. SQLite's is the file in whichever root the test uses.
 */
export function describeEachDatabase(name, body) {
  describe(`${name}, on SQLite`, () => body({ kind: 'sqlite', fresh: async () => ({ env: {} }) }));
  describeWithPostgres(`${name}, on PostgreSQL`, () =>
    body({
      kind: 'postgres',
      async fresh() {
        const databaseUrl = await newDatabase();
        return { env: { LEXPIN_DATABASE_URL: databaseUrl }, databaseUrl };
      },
    }),
  );
}
