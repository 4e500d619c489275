import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LexpinError } from '../../law/errors.js';
import { nearest } from '../../law/nearest.js';
import { addPack, addRelease } from '../../pack/add.js';
import { loadPack } from '../../pack/load.js';
import { type LooseOptions, type LoosePack, packsOfFiles } from '../../pack/loose-pack.js';
import { refuseReplacing } from '../../pack/loose/replacing.js';
import { fetchLooseFile } from '../../pack/sources/fetched-files.js';
import { groupByPackage } from '../../pack/sources/formex-files.js';
import { isIdentifier, locateSource } from '../../pack/sources/identifiers.js';
import { type LooseFile, readLooseFile, splitDate } from '../../pack/sources/loose-files.js';
import { META_FILE } from '../../release/format/layout.js';
import { buildStamp, bundledFolder, bundledPacks, VERSION } from '../installation.js';
import { addedLines, type AddedSummary, summaryOf } from '../output/added.js';
import { type Globals, show, tell } from '../output/print.js';
import { withProgressBar } from '../output/progress-bar.js';
import { followsBundledPacks, rootToWrite } from '../root.js';
import { sourceAccess, type SourceFlags } from '../source-access.js';

interface AddOptions extends Globals, SourceFlags, LooseOptions {
  readonly all?: boolean;
  readonly replace?: boolean;
}

type Kind = 'bundled' | 'folder' | 'release' | 'file' | 'identifier';

const LOOSE_FLAGS = [
  'id',
  'title',
  'shortTitle',
  'identifier',
  'url',
  'date',
  'language',
  'jurisdiction',
  'nature',
  'reader',
] as const;

export async function add(options: AddOptions, names: readonly string[]): Promise<void> {
  if (names.length === 0 && !options.all) {
    throw new LexpinError('invalid_arguments', 'Nothing to add.', {
      hint: `Name files, a pack's folder, an identifier such as celex:32024R2847, --all, or any of ${bundledPacks().join(', ')}.`,
    });
  }
  const named = (kind: Kind): string[] => [...new Set(names)].filter((name) => kindOf(name) === kind);

  // Everything is read before anything is installed, so that one bad file leaves the library as it was.
  const loose = await loosePacks(named('file'), named('identifier'), options);
  const root = rootToWrite(options.root);
  const due = followsBundledPacks(root, options.root) ? bundledPacks() : [];
  if (!options.replace)
    for (const { recipe } of loose) refuseReplacing(root, recipe, due.includes(recipe.id));
  const access = sourceAccess(options, root);
  const packs: { pack: LoosePack; stamp: string | null }[] = loose.map((pack) => ({ pack, stamp: null }));
  for (const id of options.all ? bundledPacks() : named('bundled'))
    packs.push({ pack: { ...(await loadPack(bundledFolder(id), access)), notes: [] }, stamp: buildStamp() });
  for (const folder of named('folder'))
    packs.push({ pack: { ...(await loadPack(folder, access)), notes: [] }, stamp: null });
  const twice = loose.find(
    ({ recipe }) => packs.filter(({ pack }) => pack.recipe.id === recipe.id).length > 1,
  );
  if (twice)
    throw new LexpinError(
      'ambiguous',
      `The files and a pack that is named both have the id \`${twice.recipe.id}\`.`,
    );

  const added: AddedSummary[] = [];
  for (const path of named('release')) added.push(summaryOf(await addRelease(root, path)));
  const signing = { root, builderVersion: VERSION };
  for (const { pack, stamp } of packs) {
    const installed = await withProgressBar(pack, (progress) => addPack(pack, signing, stamp, progress));
    added.push(summaryOf(installed, pack.notes));
  }
  show(options, { root, added }, (result) => [
    ...result.added.flatMap(addedLines),
    `Library: ${result.root}`,
  ]);
  if (options.databaseUrl) await (await import('../announce.js')).announceChange(options);
}

async function loosePacks(
  paths: readonly string[],
  identifiers: readonly string[],
  options: AddOptions,
): Promise<LoosePack[]> {
  // A mistyped identifier or a bad file is reported before anything is fetched.
  const located = identifiers.map((name) => ({ name, source: locateSource(name, options.language) }));
  const files: LooseFile[] = [];
  for (const [path, ...members] of groupByPackage(paths))
    files.push(await readLooseFile(path, options, members));
  const { fetch } = sourceAccess({ ...options, sources: undefined }, undefined);
  for (const { name, source } of located) files.push(await fetchLooseFile(name, source, options, fetch));
  for (const { name, reading } of files)
    for (const warning of reading.warnings.slice(0, 5)) tell(`${name}: ${warning}`);
  if (files.length > 0) return packsOfFiles(files, options);

  const flag = LOOSE_FLAGS.find((name) => options[name] !== undefined);
  if (flag === undefined) return [];
  throw new LexpinError(
    'invalid_arguments',
    `--${flag.replace('Title', '-title')} is for source files; a pack says that in its own pack.yaml.`,
  );
}

function kindOf(name: string): Kind {
  const { path } = splitDate(name);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (existsSync(join(name, 'pack.yaml'))) return 'folder';
  if (existsSync(join(name, META_FILE))) return 'release';
  if (bundledPacks().includes(name) && !stats?.isFile()) return 'bundled';
  // Any other folder may be a Formex package.
  if (stats) return 'file';
  if (isIdentifier(name)) return 'identifier';
  throw new LexpinError('file_not_found', `\`${name}\` is no file, folder or bundled pack.`, {
    hint: /^\d{5}[A-Z]{1,2}\d{4}/.test(name) ? `To fetch that act, write \`celex:${name}\`.` : undefined,
    candidates: /[./]/.test(name) ? [] : nearest(name, bundledPacks()),
  });
}
