import { existsSync } from 'node:fs';
import { LexpinError } from '../../law/errors.js';
import { readRoster, type Roster } from '../../trust/roster.js';
import { OutdatedCorpus } from '../corpus/corpus.js';
import { readReleaseFolder } from '../format/files.js';
import { readReleaseMeta } from '../format/meta.js';
import { type ReleaseName, releaseName } from '../format/name.js';
import { type VerificationReport, verifyRelease } from '../verify/verify.js';
import { ServedRelease } from './served-release.js';
import { releaseFolder } from './shelf.js';

/** A release's folder, and the name that it must have if the caller expects one. */
export interface ReleaseLocation {
  readonly path: string;
  readonly name?: ReleaseName;
}

export class VerificationFailure extends LexpinError {
  readonly report: VerificationReport;

  constructor(what: string, report: VerificationReport) {
    const failed = report.checks.filter((check) => !check.ok);
    const files = new Set(failed.flatMap((check) => check.problems.map((problem) => problem.file)));
    const checks = failed.map((check) => check.name).join(', ');
    super(
      'verification_failed',
      `The release ${what} did not verify; failing checks: ${checks}; files: ${[...files].join(', ')}.`,
      {
        hint: 'Add or pull it again from a source that you trust.',
      },
    );
    this.report = report;
  }
}

/** Runs the five checks and opens the release, or refuses it. */
export function openVerified({ path, name }: ReleaseLocation, roster: Roster): ServedRelease {
  const files = readReleaseFolder(path);
  const report = verifyRelease(files, roster, name);
  if (report.ok && report.meta) return new ServedRelease(report.meta, files, report);
  throw new VerificationFailure(`${name ? `\`${releaseName(name)}\` ` : ''}at \`${path}\``, report);
}

export function openUnverified({ path, name }: ReleaseLocation): ServedRelease {
  const files = readReleaseFolder(path);
  return new ServedRelease(name ?? readReleaseMeta(files), files, null);
}

/** An installed release, if it is there, still verifies, and is not in an outdated format. */
export function soundRelease(root: string, name: ReleaseName): ServedRelease | undefined {
  const path = releaseFolder(root, name);
  if (!existsSync(path)) return undefined;
  try {
    return openVerified({ path, name }, readRoster(root));
  } catch (error) {
    if (error instanceof VerificationFailure || error instanceof OutdatedCorpus) return undefined;
    throw error;
  }
}
