import { existsSync } from 'node:fs';
import { LexpinError } from '../../law/errors.js';
import { parseReleaseName } from '../../release/format/name.js';
import { Library } from '../../release/library/library.js';
import { openVerified } from '../../release/library/open.js';
import { ServedRelease } from '../../release/library/served-release.js';
import { releaseFolder } from '../../release/library/shelf.js';
import { readRoster } from '../../trust/roster.js';
import type { Content } from '../../workspace/journal/receipt.js';

/** Gives the releases that a receipt cites, current or not, from `folders` or the library. Each is verified once. */
export function citedLibraries(root: string, folders: readonly string[]): (kept: Content) => Library {
  const roster = readRoster(root);
  const opened = new Map(
    folders.map((path) => openVerified({ path }, roster)).map((release) => [release.name, release]),
  );

  const open = (written: string): ServedRelease => {
    const name = parseReleaseName(written);
    const path = releaseFolder(root, name);
    if (existsSync(path)) return openVerified({ path, name }, roster);
    throw new LexpinError(
      'release_not_found',
      `The receipt cites \`${written}\`, which is not in the library at \`${root}\`.`,
      {
        hint: 'Add or pull that release, or give its folder with --path.',
      },
    );
  };

  return ({ releases }) =>
    new Library(
      releases.map(({ release: name, content_digest, verification }) => {
        const release = opened.get(name) ?? open(name);
        opened.set(name, release);
        // Its result warned of skipped checks or of a draft, so the replay must too.
        if (verification === 'skipped') return new ServedRelease(release, release.files, null);
        const { report, files } = release;
        if (report && report.meta?.content_digest === content_digest)
          return verification === 'digests'
            ? new ServedRelease(release, files, { ...report, checks: [] })
            : release;
        throw new LexpinError(
          'release_not_found',
          `The release \`${name}\` here has other content than the one that the receipt cites.`,
        );
      }),
    );
}
