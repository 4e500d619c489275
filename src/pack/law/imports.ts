import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { likely, type Location, refuse } from '../../rules/diagnostics.js';

/** The packs beside a pack's folder, and then the bundled ones. */
export function packsAtHand(folder: string, bundled: string | undefined): { name: string; path: string }[] {
  return [resolve(folder, '..'), ...(bundled === undefined ? [] : [bundled])].flatMap((parent) =>
    readdirSync(parent)
      .map((name) => ({ name, path: join(parent, name) }))
      .filter(({ path }) => existsSync(join(path, 'pack.yaml'))),
  );
}

/** The folder of an imported pack: a sibling of the importing one, or else a bundled pack. */
export function importedFolder(
  id: string,
  where: Location,
  folder: string,
  bundled: string | undefined,
): string {
  const packs = packsAtHand(folder, bundled);
  return (
    packs.find(({ name }) => name === id)?.path ??
    refuse(where, `\`${id}\` is neither a pack's folder beside this one nor a bundled pack.`, {
      didYouMean: likely(
        id,
        packs.map(({ name }) => name),
      ),
    })
  );
}
