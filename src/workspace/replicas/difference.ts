import type { ServedRelease } from '../../release/library/served-release.js';
import type { Workspace } from '../workspace.js';
import { agreedOn, claim, keySubject, RELEASES } from './agreed.js';

/** One release a line: its name and its content digest. */
export function releaseRecord(releases: readonly ServedRelease[]): string {
  return releases
    .map(({ name, meta }) => `${name} ${meta.content_digest}`)
    .toSorted()
    .join('\n');
}

export function releasesIn(record: string): { release: string; content_digest: string }[] {
  return linesOf(record).map((line) => {
    const [release = '', content_digest = ''] = line.split(' ');
    return { release, content_digest };
  });
}

interface Difference {
  readonly message: string;
  /** Without the names of packs. */
  readonly discreetly: string;
}

/**
 * How this process differs from what the database records, and what to do. Only an HTTP server records anything:
 * a command that merely asks must not make an announced change take effect.
 */
export function differenceOf(
  workspace: Workspace,
  ownReleases: readonly ServedRelease[],
): Promise<Difference | null> {
  const { keyIds, served } = workspace.replica;
  const settle = served ? claim : agreedOn;
  return workspace.use(async (database) => {
    for (const [purpose, id] of keyIds) {
      const recorded = (await settle(database, keySubject(purpose), id)) ?? id;
      if (recorded === id) continue;
      const message = `This replica's ${purpose} key is ${id}, and the database records ${recorded}. Copy keys/${purpose.toLowerCase()}.pem from a replica that is ready and restart this one, or run \`lexpin workspace adopt --keys\` to change the key.`;
      return { message, discreetly: message };
    }
    const own = releaseRecord(served?.() ?? ownReleases);
    // A replica with no pack cannot be ready, so it must not take over from those that are.
    const recorded = (await (own === '' ? agreedOn : settle)(database, RELEASES, own)) ?? own;
    return recorded === own ? null : releaseDifference(own, recorded);
  });
}

function releaseDifference(own: string, recorded: string): Difference {
  const worded = (list: (names: string[]) => string | number): string =>
    `This replica's releases are not those that the database records (only here: ${list(beyond(own, recorded))}; only there: ${list(beyond(recorded, own))}). Give it the same library, or run \`lexpin workspace adopt\` on its root to move all replicas to its releases.`;
  return {
    message: worded((names) => names.join(', ') || 'none'),
    discreetly: worded((names) => names.length),
  };
}

function beyond(record: string, other: string): string[] {
  const shared = new Set(linesOf(other));
  const only = linesOf(record).filter((line) => !shared.has(line));
  return releasesIn(only.join('\n')).map(
    ({ release, content_digest }) => `${release} with digest ${content_digest.slice(0, 12)}`,
  );
}

function linesOf(record: string): string[] {
  return record.split('\n').filter(Boolean);
}
