import { releaseName } from '../../release/format/name.js';
import { removePack } from '../../release/library/install.js';
import { type Globals, show } from '../output/print.js';
import { rootToRead } from '../root.js';

export async function remove(options: Globals, pack: string): Promise<void> {
  const removed = releaseName(await removePack(rootToRead(options.root), pack));
  show(options, { removed }, () => [
    `Removed ${removed}. A server that is running drops it within seconds, and a release that a receipt cites stays on disk.`,
  ]);
  if (options.databaseUrl) await (await import('../announce.js')).announceChange(options);
}
