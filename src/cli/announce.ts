import { messageOf } from '../law/errors.js';
import { announce, RELEASES } from '../workspace/replicas/agreed.js';
import { releaseRecord } from '../workspace/replicas/difference.js';
import { type LibraryOptions, openContext } from './open-context.js';
import { type Globals, tell } from './output/print.js';

export const ANNOUNCED =
  'Announced these releases. Give each replica this library: once the first serves them, the others are not ready until they do too.';

/** Announces what `serve` would serve with these options, verified as it would verify it. */
export async function announceReleases(
  options: LibraryOptions,
): Promise<{ record: string; isChange: boolean }> {
  const { library, workspace } = await openContext(options, {
    tell,
    reportFault: (error) => tell(String(error)),
  });
  const record = releaseRecord(library.releases);
  const announcing = workspace.use((database) => announce(database, RELEASES, record));
  return { record, isChange: await announcing.finally(() => workspace.close()) };
}

/** After `add` or `remove`. The library has changed whatever happens here, so a failure is only a warning. */
export async function announceChange({ root, databaseUrl }: Globals): Promise<void> {
  try {
    if ((await announceReleases({ root, databaseUrl })).isChange) tell(ANNOUNCED);
  } catch (error) {
    tell(
      `warning: the replicas were not told. ${messageOf(error)} Run \`lexpin workspace adopt\` once that is mended.`,
    );
  }
}
