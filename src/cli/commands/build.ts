import { join } from 'node:path';
import { LexpinError } from '../../law/errors.js';
import { releaseOf } from '../../pack/build.js';
import { compilePack } from '../../pack/compile/compile.js';
import { asReleased } from '../../pack/earlier-releases.js';
import { loadPack } from '../../pack/load.js';
import { readReleaseFolder, writeReleaseFolder } from '../../release/format/files.js';
import { parseReleaseName, releaseName } from '../../release/format/name.js';
import { openVerified } from '../../release/library/open.js';
import { archiveName, archiveRelease } from '../../release/pull/archive.js';
import { readRoster } from '../../trust/roster.js';
import { writeWhole } from '../../trust/write-whole.js';
import { packFolder, VERSION } from '../installation.js';
import { type Globals, show } from '../output/print.js';
import { rootToWrite } from '../root.js';
import { sourceAccess, type SourceFlags } from '../source-access.js';

interface BuildOptions extends Globals, SourceFlags {
  readonly out: string;
  readonly tag?: string;
  readonly previous?: string;
  readonly archive?: boolean;
}

export async function build(options: BuildOptions, folder: string): Promise<void> {
  const root = rootToWrite(options.root);
  const latest = await loadPack(packFolder(folder), sourceAccess(options, root));
  const name = parseReleaseName(`${latest.recipe.id}@${options.tag ?? latest.recipe.version}`);
  const earlier = latest.recipe.earlier_releases.find(({ version }) => version === name.tag);
  const pack = earlier ? asReleased(latest, earlier) : latest;

  const previous =
    options.previous === undefined ? undefined : openVerified({ path: options.previous }, readRoster(root));
  if (previous && previous.pack !== name.pack) {
    throw new LexpinError(
      'invalid_arguments',
      `--previous is \`${previous.name}\`, which is not a release of \`${name.pack}\`.`,
    );
  }
  const compiled = compilePack(pack);
  const path = join(options.out, name.pack, name.tag);
  writeReleaseFolder(
    await releaseOf(pack, compiled, { root, builderVersion: VERSION, tag: name.tag, previous }),
    path,
  );
  const archive = options.archive ? join(options.out, archiveName(name)) : undefined;
  if (archive) writeWhole(archive, await archiveRelease(readReleaseFolder(path)));

  const { readiness_label } = compiled.catalogue;
  const built = {
    release: releaseName(name),
    path,
    archive,
    readiness_label,
    content_digest: compiled.contentDigest,
  };
  show(options, built, () => [
    `Built ${built.release} (${readiness_label}) in ${path}`,
    archive && `Archive: ${archive}`,
  ]);
}
