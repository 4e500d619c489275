import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { fetchCommand } from '../../operations/catalog/pack-summary.js';
import { readDisclaimer } from '../../operations/envelope/disclaimer.js';
import { type ReleaseName, releaseName } from '../../release/format/name.js';
import { openVerified } from '../../release/library/open.js';
import { currentReleases, releaseFolder } from '../../release/library/shelf.js';
import { readRoster } from '../../trust/roster.js';
import { databaseState } from '../database-state.js';
import { DISCLAIMER_PATH, VERSION } from '../installation.js';
import { colours } from '../output/colours.js';
import { describeFailure } from '../output/failure.js';
import { type Globals, show } from '../output/print.js';
import { rootPath, rootToRead } from '../root.js';

interface Check {
  readonly name: string;
  readonly ok: boolean;
  readonly detail: string;
}

/** Looks at the installation and the root, and changes neither. */
export async function doctor(options: Globals): Promise<void> {
  const root = rootPath(options.root);
  let releases: ReleaseName[] = [];
  // Each runs as it is listed, and only the database's has to wait.
  const checking = [
    check('node', nodeVersion),
    check(
      'sqlite',
      () => `version ${String(new Database(':memory:').prepare('SELECT sqlite_version()').pluck().get())}`,
    ),
    check('disclaimer', () => (readDisclaimer(DISCLAIMER_PATH), DISCLAIMER_PATH)),
    check('root', () => rootToRead(options.root)),
    check('keys', () => privateKeys(root)),
    check('trust', () => `${readRoster(root).signers.length} signer(s) in the roster`),
    check('library', () => `${(releases = currentReleases(root)).length} pack(s) installed`),
    check('database', () => databaseState({ root, databaseUrl: options.databaseUrl })),
  ];
  checking.push(...releases.map((name) => check(releaseName(name), () => releaseState(root, name))));
  const checks = await Promise.all(checking);

  const ok = checks.every((each) => each.ok);
  show(options, { version: VERSION, ok, checks }, (report) =>
    report.checks.map(
      ({ name, ok: passed, detail }) =>
        `${passed ? colours.green('ok  ') : colours.red('FAIL')} ${name}: ${detail}`,
    ),
  );
  if (!ok) process.exitCode = 1;
}

async function check(name: string, examine: () => string | Promise<string>): Promise<Check> {
  try {
    return { name, ok: true, detail: await examine() };
  } catch (error) {
    return { name, ok: false, detail: describeFailure(error).lines.join('\n') };
  }
}

function nodeVersion(): string {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    throw new Error(`${process.version} is too old; lexpin needs 20.19 or later.`);
  return process.version;
}

function privateKeys(root: string): string {
  const folder = join(root, 'keys');
  if (!existsSync(folder)) return 'none yet; the first build makes them';
  const exposed = readdirSync(folder).filter(
    (name) => process.platform !== 'win32' && statSync(join(folder, name)).mode & 0o077,
  );
  if (exposed.length > 0)
    throw new Error(`Other users can read ${exposed.join(', ')} in ${folder}. Run chmod 600 on each.`);
  return 'private to this user';
}

function releaseState(root: string, name: ReleaseName): string {
  const release = openVerified({ path: releaseFolder(root, name), name }, readRoster(root));
  const command = fetchCommand(release);
  return `verified, ${release.catalogue.readiness_label}${command ? `; \`${command}\` gets the official text` : ''}`;
}
