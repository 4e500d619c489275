import { LexpinError } from '../../law/errors.js';
import { journalKeyId } from '../../workspace/journal/key.js';
import { ANY_OTHER, keySubject, RELEASES } from '../../workspace/replicas/agreed.js';
import { releasesIn } from '../../workspace/replicas/difference.js';
import { moveWorkspace } from '../../workspace/transfer/move.js';
import type { Workspace } from '../../workspace/workspace.js';
import { ANNOUNCED, announceReleases } from '../announce.js';
import type { ReleaseOptions } from '../open-library.js';
import { inJournal, workspaceToRead } from '../open-workspace.js';
import { type Globals, show } from '../output/print.js';
import { rowCountsLine } from '../output/row-counts.js';

export async function status(options: Globals): Promise<void> {
  const workspace = workspaceToRead(options);
  const { agreed = [], journalKey } =
    (await inJournal(workspace, async (database) => ({
      agreed: await database.selectFrom('agreed').selectAll().execute(),
      journalKey: await journalKeyId(database),
    }))) ?? {};
  const releases = agreed.find(({ subject }) => subject === RELEASES);
  const keys = Object.fromEntries(
    agreed.filter((row) => row !== releases).map((row) => [row.subject, row.value]),
  );
  if (journalKey !== undefined) keys[keySubject('journal')] = journalKey;
  const result = {
    kind: workspace.kind,
    workspace: workspace.name,
    keys,
    releases: releasesIn(releases?.value ?? ''),
    announced: releasesIn(releases?.announced ?? ''),
  };
  show(options, result, (shown) => [
    `Workspace: ${shown.workspace}`,
    ...Object.entries(shown.keys).map(([subject, id]) => `The ${subject}: ${id}`),
    ...shown.releases.map(({ release }) => `Served: ${release}`),
    ...shown.announced.map(({ release }) => `Announced: ${release}`),
  ]);
}

export async function move(options: Globals & { to?: string }): Promise<void> {
  const target = onPostgres({ ...options, databaseUrl: options.to ?? options.databaseUrl });
  const rows = await moveWorkspace(target).finally(() => target.close());
  show(options, { workspace: target.name, rows }, () => [
    `Moved the workspace to ${target.name}. ${rowCountsLine(rows)}`,
    'Set LEXPIN_DATABASE_URL for every server and command. The SQLite file stays, and can now only be read.',
  ]);
}

export async function adopt(options: Globals & ReleaseOptions & { keys?: boolean }): Promise<void> {
  const workspace = onPostgres(options);
  const { record, isChange } = await announceReleases(options);
  await inJournal(workspace, (database) =>
    database
      .updateTable('agreed')
      .set({ announced: options.keys ? ANY_OTHER : null })
      .where('subject', '!=', RELEASES)
      .execute(),
  );
  show(options, { announced: isChange, releases: releasesIn(record) }, ({ releases }) => [
    ...releases.map(({ release }) => release),
    isChange ? ANNOUNCED : 'Replicas with these releases are accepted already.',
    options.keys &&
      'The next replica with other keys replaces the recorded ones. A journal that has receipts keeps its key.',
  ]);
}

function onPostgres(options: Globals): Workspace {
  if (options.databaseUrl) return workspaceToRead(options);
  throw new LexpinError('invalid_arguments', 'This command needs a PostgreSQL database.', {
    hint: 'Give --database-url, or set LEXPIN_DATABASE_URL.',
  });
}
