import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { TEMPLATE_PATH } from '../installation.js';
import { type Globals, show } from '../output/print.js';
import { nextCommands, refuseId, writePackFolder } from '../pack-folder.js';

/** The template is a working pack under this id. */
const TEMPLATE_ID = 'my-pack';

export function newPack(options: Globals & { readonly id?: string }, folder: string): void {
  const id =
    options.id ??
    basename(resolve(folder))
      .toLowerCase()
      .replaceAll(/[\s_.]+/g, '-');
  refuseId(id);
  const files = readdirSync(TEMPLATE_PATH).toSorted();
  const textOf = (name: string): string =>
    readFileSync(join(TEMPLATE_PATH, name), 'utf8').replaceAll(TEMPLATE_ID, id);
  writePackFolder(folder, new Map(files.map((name) => [name, textOf(name)])));
  show(options, { pack_id: id, path: folder, files }, ({ path }) => [
    `Wrote the pack ${id} in ${path}: ${files.join(', ')}`,
    nextCommands(folder),
  ]);
}
