import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { extract } from 'tar';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadOperations } from '../../src/operations/registry.js';
import { lexpin, lexpinJson, newFolder, project } from '../support/cli.js';
import { describeWithPostgres, newDatabase } from '../support/postgres.js';
import { httpServer, overHttp } from '../support/server.js';

const operations = await loadOperations();
const KEPT = join(project, 'tests/data/kept');
const [BEFORE, AFTER] = ['2025-02-01', '2025-06-01'];
const threshold = (euros: number) =>
  `Operators shall report to the authority any incident that causes a loss above EUR ${euros}.`;

function unpacked(file: string, cwd = newFolder()) {
  extract({ file, cwd, sync: true });
  return cwd;
}

/** A fresh copy of what one version stored, and the command line in it. */
function opened(archive: string) {
  const cwd = unpacked(join(KEPT, archive));
  const env: Record<string, string> = { LEXPIN_ROOT: join(cwd, 'root') };
  const library = join(cwd, 'root/library/fixreg');
  const json = (name: string) => JSON.parse(readFileSync(join(cwd, name), 'utf8'));
  return {
    cwd,
    env,
    json,
    releases: readdirSync(library, { withFileTypes: true })
      .flatMap((each) => (each.isDirectory() ? join(library, each.name) : []))
      .toSorted(),
    run: (...args: string[]) => lexpin([...args, '--format', 'json'], { cwd, env }),
    succeed: (...args: string[]) => lexpinJson(args, { cwd, env }),
  };
}

/** Every row as that version listed it, to the holders of its credentials, and a journal that passes its audit. */
async function expectWholeWorkspace({ env, json, succeed }: ReturnType<typeof opened>) {
  const { token, revoked, user, lists } = json('said.json');
  const server = await httpServer(['--auth', 'token', '--no-schedule'], env);
  onTestFinished(() => server.stop());
  for (const { tool, args, data } of lists) {
    expect(Object.values(data).flat(), tool).not.toEqual([]);
    const answer = await (await server.post(tool, args, token)).json();
    expect(answer).toMatchObject({ data });
    // An old row must also have each field that was added since.
    expect(operations.find(({ name }) => name === tool)!.output.safeParse(answer.data).error).toBeUndefined();
  }
  const signedIn = await fetch(`${server.url}/console/sign-in`, {
    method: 'POST',
    body: JSON.stringify(user),
  });
  expect([signedIn.status, (await server.post('health', {}, revoked)).status]).toEqual([200, 401]);
  const audit = await succeed('receipts', 'verify', '--key', 'journal.pub', '--against', 'receipts.json');
  expect(audit).toMatchObject({ ok: true, receipts: 5, erased: 1 });
}

/** A kept backup holds no key, so `restore` cannot audit its journal. `expectWholeWorkspace` does, with the public one. */
async function restored(archive: string, more = {}) {
  const kept = opened(archive);
  Object.assign(kept.env, { LEXPIN_ROOT: newFolder(), ...more });
  await kept.succeed('restore', 'backup.tar.gz', '--accept-damaged-journal');
  return kept;
}

/** What was decided. The words around it may change. */
const decision = ({ truthStatus, obligations }) =>
  truthStatus ?? obligations.map(({ id, citation, status }) => [id, citation, status]);

describe.each(readdirSync(KEPT))('what %s holds', (archive) => {
  test('is no private key', () => {
    const { cwd } = opened(archive);
    cpSync(unpacked(join(cwd, 'backup.tar.gz')), join(cwd, 'backup'), { recursive: true });
    const files = readdirSync(cwd, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
    const secret = files.filter(({ parentPath, name }) =>
      readFileSync(join(parentPath, name)).includes('PRIVATE KEY'),
    );
    expect([files.length > 40, secret]).toEqual([true, []]);
  });

  test('releases verify in another root, and answer as they did', async () => {
    const { env, releases, json, succeed } = opened(archive);
    env.LEXPIN_ROOT = newFolder();
    await succeed('trust', 'add', 'identity.yaml', '--pack', 'fixreg');
    for (const release of releases) expect(await succeed('verify', release)).toMatchObject({ ok: true });

    const server = await httpServer(['--no-schedule', ...releases.flatMap((path) => ['--path', path])], env);
    onTestFinished(() => server.stop());
    const client = await overHttp(server.url);
    const textOn = async (as_of: string) =>
      (await client.data('get_unit', { eid: 'Article 5(3) FIXREG', as_of })).unit.text;
    expect([await textOn(BEFORE), await textOn(AFTER)]).toEqual([threshold(5000), threshold(10_000)]);
    const { matches } = await client.data('search_regulation', {
      query: 'report an incident with a loss',
      as_of: AFTER,
    });
    expect(JSON.stringify(matches.slice(0, 3))).toContain('art_5');
    expect(JSON.stringify(await client.data('diff_releases', { from: 'fixreg@2025.02' }))).toContain(
      'art_5__para_3',
    );

    for (const { operation, inputs, releases: cited, result } of json('receipts.json').receipts) {
      const again = await (await server.post(operation, { ...inputs, release: cited[0].release })).json();
      expect(decision(again.data)).toEqual(decision(result));
    }
  });

  test('the workspace opens whole', () => expectWholeWorkspace(opened(archive)));

  test('the backup restores whole', async () => expectWholeWorkspace(await restored(archive)));

  describeWithPostgres('on PostgreSQL', () => {
    test('the backup restores whole', async () =>
      expectWholeWorkspace(await restored(archive, { LEXPIN_DATABASE_URL: await newDatabase() })));
  });

  test('the lockfile passes on its own day, and fails on the amendment', async () => {
    const { run, succeed } = opened(archive);
    expect(await succeed('check', 'repository', '--as-of', BEFORE)).toMatchObject({
      totals: { units: 2, errors: 0 },
    });
    const { code, stdout } = await run('check', 'repository', '--as-of', AFTER);
    expect([code, JSON.parse(stdout).findings]).toMatchObject([1, [{ rule: 'text-changed', line: 1 }]]);
  });

  test('the pack passes its tests and installs, and the receipts then verify and replay', async () => {
    const { json, run, succeed } = opened(archive);
    await succeed('test', './pack');
    await succeed('add', './pack');
    const verified = await succeed('receipts', 'verify', 'receipts.json', '--key', 'journal.pub');
    expect(verified).toMatchObject({ ok: true, receipts: 3 });

    const { stdout, stderr } = await run('receipts', 'replay', 'receipts.json');
    expect(stderr).toBe('');
    const { replays } = JSON.parse(stdout);
    expect(replays).toMatchObject(
      json('receipts.json').receipts.map(({ result_sha256 }) => ({ recorded_sha256: result_sha256 })),
    );
    // The hash covers wording and added fields too, so a later version need not give the same one.
    const decisive = ['truthStatus', 'applicability', 'total', 'resultHash'];
    expect(
      replays.flatMap(({ differences }) => differences).filter((field) => decisive.includes(field)),
    ).toEqual([]);
  });
});

// The workspace, corpus, release-meta.yaml, lockfile, backup and slices have this test beside their readers' others.
describe('a newer format is refused by name', () => {
  const YAML = /`format`: this lexpin reads `format: 1`/;
  const NEWER = /has format 99, and this lexpin reads format \d/;

  test.each([
    ['pack/pack.yaml', 'test ./pack', YAML],
    ['pack/periods.yaml', 'test ./pack', YAML],
    ['pack/calendars/XX.yaml', 'test ./pack', YAML],
    ['pack/coverage.yaml', 'test ./pack', YAML],
    ['pack/relationships.yaml', 'test ./pack', YAML],
    ['pack/pack.lock', 'test ./pack', /pack\.lock.*format/],
    ['root/library/fixreg/current.json', 'packs', NEWER],
    ['root/config/trust.yaml', 'packs', NEWER],
    ['identity.yaml', 'trust add identity.yaml --pack fixreg', NEWER],
    ['receipts.json', 'receipts verify receipts.json --key journal.pub', NEWER],
    ['RELEASE/signature-manifest.yaml', 'verify RELEASE', NEWER],
    ['RELEASE/SOURCES.lock', 'verify RELEASE', NEWER],
  ])('%s', async (name, command, said) => {
    const { cwd, releases, run } = opened('0.1.0.tar.gz');
    const path = resolve(cwd, name.replace('RELEASE', releases[0]));
    const held = existsSync(path) ? readFileSync(path, 'utf8') : 'format: 1';
    writeFileSync(path, held.replace(/(?<=format"?: )1/, '99'));
    const { code, stdout, stderr } = await run(
      ...command.split(' ').map((word) => word.replace('RELEASE', releases[0])),
    );
    expect(code).not.toBe(0);
    expect(stdout + stderr).toMatch(said);
  });
});
