import { parseReleaseName } from '../../release/format/name.js';
import { VerificationFailure } from '../../release/library/open.js';
import { pullRelease } from '../../release/pull/pull.js';
import { readRoster } from '../../trust/roster.js';
import type { NetworkFlags } from '../network.js';
import { type Globals, show } from '../output/print.js';
import { verificationLines } from '../output/verification.js';
import { rootPath } from '../root.js';
import { narratedNetwork } from '../source-access.js';

export async function pull(
  options: Globals & NetworkFlags & { from: string; into: string },
  release: string,
): Promise<void> {
  const { from, into } = options;
  const roster = readRoster(rootPath(options.root));
  const { path, report } = await pullRelease({
    name: parseReleaseName(release),
    from,
    into,
    roster,
    network: narratedNetwork(options),
  });
  if (!report.ok) throw new VerificationFailure(`\`${release}\` from \`${from}\``, report);
  show(options, { release, path, ...report }, (pulled) => [
    ...verificationLines(pulled),
    `${release} verified, then unpacked into ${path}`,
  ]);
}
