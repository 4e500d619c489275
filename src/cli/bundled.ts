import { join } from 'node:path';
import { currentOf } from '../release/library/shelf.js';
import { buildStamp, bundledFolder, bundledPacks, PREBUILT_PATH, VERSION } from './installation.js';

/** Installs, offline, the bundled packs that a root should have and lacks, and those that an older lexpin built. */
export async function refreshBundledPacks(
  root: string,
  installMissing: boolean,
  tell: (message: string) => void,
): Promise<void> {
  const stamp = buildStamp();
  const due = bundledPacks().filter((id) => {
    const current = currentOf(root, id);
    return current ? current.bundled !== null && current.bundled !== stamp : installMissing;
  });
  if (due.length === 0) return;

  tell(`Installing the bundled packs into ${root}: ${due.join(', ')}`);
  const signing = { root, builderVersion: VERSION };
  const { installPrebuilt } = await import('../pack/prebuilt/install.js');
  for (const id of due) {
    if (await installPrebuilt(join(PREBUILT_PATH, id), signing, stamp)) continue;
    const { addPack } = await import('../pack/add.js');
    const { loadPack } = await import('../pack/load.js');
    const { SourceCache } = await import('../pack/sources/source-cache.js');
    await addPack(await loadPack(bundledFolder(id), { cache: new SourceCache(root) }), signing, stamp);
  }
}
