import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LexpinError } from '../../law/errors.js';
import { nearest } from '../../law/nearest.js';
import { type Added, addPack, addRelease } from '../../pack/add.js';
import { loadEarlier } from '../../pack/load-earlier.js';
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
import { asRefusal } from '../output/failure.js';
import { type Globals, show, tell } from '../output/print.js';
import { withProgressBar } from '../output/progress-bar.js';
import { followsBundledPacks, rootToWrite } from '../root.js';
import { sourceAccess, type SourceFlags } from '../source-access.js';

interface AddOptions extends Globals, SourceFlags, LooseOptions {
  readonly all?: boolean;
  readonly replace?: boolean;
  readonly until?: string;
}

interface Step {
  readonly name: string;
  readonly notes?: readonly string[];
  readonly install: () => Promise<Added>;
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
  if (options.until !== undefined && names.some((name) => !['bundled', 'folder'].includes(kindOf(name))))
    throw new LexpinError(
      'invalid_arguments',
      '--until is for packs; of source files, name only those wanted.',
    );

  // Everything is read before anything is installed, so that one bad file leaves the library as it was.
  const loose = await loosePacks(named('file'), named('identifier'), options);
  const root = rootToWrite(options.root);
  const due = followsBundledPacks(root, options.root) ? bundledPacks() : [];
  if (!options.replace)
    for (const { recipe } of loose) refuseReplacing(root, recipe, due.includes(recipe.id));
  const access = sourceAccess(options, root);
  const packs: { pack: LoosePack; stamp: string | null }[] = loose.map((pack) => ({ pack, stamp: null }));
  for (const name of [...(options.all ? bundledPacks() : named('bundled')), ...named('folder')]) {
    const { base, tag } = splitTag(name);
    const isBundled = !named('folder').includes(name);
    const folder = isBundled ? bundledFolder(base) : base;
    const earlier = await loadEarlier(folder, access, { tag, until: options.until });
    // An earlier state was asked for, so a later lexpin must not bring it up to date unasked.
    const stamp = isBundled && !earlier ? buildStamp() : null;
    packs.push({ pack: { ...(earlier ?? (await loadPack(folder, access))), notes: [] }, stamp });
  }
  const twice = loose.find(
    ({ recipe }) => packs.filter(({ pack }) => pack.recipe.id === recipe.id).length > 1,
  );
  if (twice)
    throw new LexpinError(
      'ambiguous',
      `The files and a pack that is named both have the id \`${twice.recipe.id}\`.`,
    );

  const signing = { root, builderVersion: VERSION };
  await installEach(options, root, [
    ...named('release').map((path) => ({ name: path, install: () => addRelease(root, path) })),
    ...packs.map(({ pack, stamp }) => ({
      name: pack.recipe.id,
      notes: pack.notes,
      install: () => withProgressBar(pack, (progress) => addPack(pack, signing, stamp, progress)),
    })),
  ]);
}

/** Each install is whole or absent, but those before a failure or a kill stay, so each is told as it lands. */
async function installEach(options: Globals, root: string, steps: readonly Step[]): Promise<void> {
  const added: AddedSummary[] = [];
  try {
    for (const { install, notes } of steps) {
      const summary = summaryOf(await install(), notes);
      added.push(summary);
      if (options.format !== 'json') show(options, summary, addedLines);
    }
    show(options, { root, added }, (result) => [`Library: ${result.root}`]);
  } catch (thrown) {
    if (steps.length === 1) throw thrown;
    const error = asRefusal(thrown);
    const installed = added.map(({ release }) => release).join(', ') || 'nothing';
    const left = steps.slice(added.length).map(({ name }) => name);
    const state = `Installed: ${installed}. Not installed: ${left.join(', ')}.`;
    // The error keeps its class, by which a failed verification is printed.
    throw Object.assign(error, { hint: [error.hint, state].filter(Boolean).join('\n') });
  } finally {
    if (options.databaseUrl && added.length > 0)
      await (await import('../announce.js')).announceChange(options);
  }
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

/** `fixreg@2025.02` names one release of a pack. After anything else, `@` starts a date. */
function splitTag(name: string): { base: string; tag?: string } {
  const [, base = '', tag] = /^(.+)@([^@/]+)$/.exec(name) ?? [];
  const isPack = existsSync(join(base, 'pack.yaml')) || (bundledPacks().includes(base) && !existsSync(base));
  return tag !== undefined && isPack && !existsSync(name) ? { base, tag } : { base: name };
}

function kindOf(argument: string): Kind {
  const { base: name } = splitTag(argument);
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
