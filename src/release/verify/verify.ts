import type { Roster } from '../../trust/roster.js';
import type { ReleaseFiles } from '../format/files.js';
import type { ReleaseMeta } from '../format/meta.js';
import { checkDigests } from './digests.js';
import { gatherEvidence, type Evidence } from './evidence.js';
import { checkLogInclusion } from './log-inclusion.js';
import { checkProvenance, type ExpectedRelease } from './provenance.js';
import type { VerificationReport } from './report.js';
import { checkSignature } from './signature.js';
import { checkTrust } from './trust.js';

export type { VerificationReport } from './report.js';

/** The five checks. All run and all are reported, whatever the bytes are. */
export function verifyRelease(
  files: ReleaseFiles,
  roster: Roster,
  expected?: ExpectedRelease,
): VerificationReport {
  const evidence = gatherEvidence(files);
  const checks = [
    checkSignature(evidence),
    checkTrust(evidence, roster),
    checkDigests(evidence),
    checkProvenance(evidence, expected),
    checkLogInclusion(evidence),
  ];
  return { ok: checks.every((check) => check.ok), meta: metaIfReadable(evidence), checks };
}

function metaIfReadable(evidence: Evidence): ReleaseMeta | null {
  try {
    return evidence.meta();
  } catch {
    return null;
  }
}
