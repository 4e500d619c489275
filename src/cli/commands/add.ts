import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LexpinError } from '../../law/errors.js';
import { nearest } from '../../law/nearest.js';
import { type Added, addPack, addRelease } from '../../pack/add.js';
import { loadPack } from '../../pack/load.js';
import { type LooseOptions, packsOfFiles } from '../../pack/loose-pack.js';
import { groupByPackage } from '../../pack/sources/formex-files.js';
import { readLooseFile, splitDate } from '../../pack/sources/loose-files.js';
import { META_FILE } from '../../release/format/layout.js';
import { buildStamp, bundledFolder, bundledPacks, VERSION } from '../installation.js';
import { colours } from '../output/colours.js';
import { type Globals, show, tell } from '../output/print.js';
import { rootToWrite } from '../root.js';
import { sourceAccess, type SourceFlags } from '../source-access.js';

interface AddOptions extends Globals, SourceFlags, LooseOptions {
  readonly all?: boolean;
}

type Kind = 'bundled' | 'folder' | 'release' | 'file';

export async function add(options: AddOptions, names: readonly string[]): Promise<void> {
  const named = (kind: Kind): string[] => names.filter((name) => kindOf(name) === kind);
  const bundled = options.all ? bundledPacks() : named('bundled');
  if (names.length === 0 && !options.all) {
    throw new LexpinError('invalid_arguments', 'Nothing to add.', {
      hint: `Name files, a pack's folder, --all, or any of ${bundledPacks().join(', ')}.`,
    });
  }
  if (options.id !== undefined && named('file').length === 0) {
    throw new LexpinError(
      'invalid_arguments',
      "--id names a pack made of source files; a pack's folder has its own id.",
    );
  }

  // Everything is read before anything is installed, so that one bad file leaves the library as it was.
  const files = await Promise.all(
    groupByPackage(named('file')).map(([file, ...members]) => readLooseFile(file, members)),
  );
  const packs = (files.length > 0 ? packsOfFiles(files, options) : []).map((pack) => ({
    pack,
    stamp: null as string | null,
  }));
  for (const { name, reading } of files)
    for (const warning of reading.warnings.slice(0, 5)) tell(`${name}: ${warning}`);
  const root = rootToWrite(options.root);
  const access = sourceAccess(options, root);
  for (const id of bundled)
    packs.push({ pack: await loadPack(bundledFolder(id), access), stamp: buildStamp() });
  for (const folder of named('folder')) packs.push({ pack: await loadPack(folder, access), stamp: null });

  const added: Added[] = [];
  for (const path of named('release')) added.push(await addRelease(root, path));
  for (const { pack, stamp } of packs)
    added.push(await addPack(pack, { root, builderVersion: VERSION }, stamp));
  show(options, { root, added: added.map(summaryOf) }, (result) => [
    ...result.added.flatMap(linesOf),
    `Library: ${result.root}`,
  ]);
}

function kindOf(name: string): Kind {
  const stats =
    statSync(splitDate(name).path, { throwIfNoEntry: false }) ?? statSync(name, { throwIfNoEntry: false });
  if (stats?.isFile()) return 'file';
  if (existsSync(join(name, META_FILE))) return 'release';
  if (bundledPacks().includes(name) && !existsSync(join(name, 'pack.yaml'))) return 'bundled';
  if (stats) return 'folder';
  throw new LexpinError('file_not_found', `\`${name}\` is no file, folder or bundled pack.`, {
    candidates: /[./]/.test(name) ? [] : nearest(name, bundledPacks()),
  });
}

interface Summary extends Omit<Added, 'catalogue'> {
  readonly pack_id: string;
  readonly readiness_label: string;
  readonly editions: number;
  readonly units: number;
  readonly not_fetched: readonly string[];
  readonly warnings: readonly string[];
}

function summaryOf({ release, previous, catalogue }: Added): Summary {
  const editions = catalogue.works.flatMap((work) => work.editions);
  return {
    pack_id: catalogue.pack_id,
    release,
    previous,
    readiness_label: catalogue.readiness_label,
    editions: editions.length,
    units: editions.reduce((sum, edition) => sum + edition.units, 0),
    not_fetched: editions
      .filter((edition) => !edition.has_text && !edition.partial)
      .map(({ short_title, date }) => `${short_title} ${date}`),
    warnings: editions.flatMap(({ short_title, date, text_hint }) =>
      text_hint === undefined ? [] : `No text for ${short_title} ${date}. ${text_hint}.`,
    ),
  };
}

function linesOf({
  release,
  previous,
  readiness_label,
  editions,
  units,
  not_fetched,
  warnings,
}: Summary): string[] {
  const change =
    previous === release ? 'unchanged' : previous === null ? 'installed' : `replaces ${previous}`;
  return [
    `${colours.bold(release)}  ${readiness_label}, ${editions} edition(s), ${units} units; ${change}`,
    ...(readiness_label === 'user_supplied' && previous !== null && previous !== release
      ? [
          colours.yellow(
            '  Files added before are no longer served. To keep editions, name them all in one `add`.',
          ),
        ]
      : []),
    ...warnings.map((warning) => colours.yellow(`  ${warning}`)),
    ...(not_fetched.length > warnings.length
      ? [
          colours.yellow(
            `  No text for ${not_fetched.join(', ')}: add it without --offline, or with --sources DIR.`,
          ),
        ]
      : []),
  ];
}
