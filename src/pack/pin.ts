import { readPack } from './recipe/pack.js';
import { gatherSources, type SourceAccess } from './sources/gather.js';
import { writeLock } from './sources/lock.js';

/** Writes a pack's `pack.lock` afresh from the sources at hand, and returns its path: none without sources. */
export async function pinPack(folder: string, access: SourceAccess): Promise<string | null> {
  const sources = await gatherSources(
    { recipe: readPack(folder).recipe, folder, pins: [], cites: [] },
    access,
  );
  const pins = sources.flatMap(({ work, edition: { language, date }, locked, sizes, skeleton }) => {
    const files = locked.map(({ sha256 }, position) => ({ sha256, bytes: sizes[position] ?? 0 }));
    return files.length === 0 ? [] : [{ work: work.iri, language, date, files, skeleton }];
  });
  return pins.length === 0 ? null : writeLock(folder, pins);
}
