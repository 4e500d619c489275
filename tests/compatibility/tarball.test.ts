import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { extract } from 'tar';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { environment, lexpinJson, newFolder, project } from '../support/cli.js';
import { connect } from '../support/server.js';
import { serving } from './run.js';

const manifest = JSON.parse(readFileSync(join(project, 'package.json'), 'utf8'));
const dependencies = Object.keys(manifest.dependencies);
const packs = readdirSync(join(project, 'packs'));
const AMENDED = 'Operators shall report to the authority any incident that causes a loss above EUR 10000.';

const SHIPPED = [
  /^(package\.json|README\.md|LICENSE|DISCLAIMER\.md)$/,
  /^bin\/[\w-]+\.(js|d\.ts)$/,
  /^dist\/(build-stamp|client\.js|index\.js|lexpin\.cjs|lexpin-v[\w.-]+\.cache)$/,
  /^dist\/types\/(build-stamp|[\w/]+\.d\.ts)$/,
  /^dist\/console\/(index\.html|licenses\.md|assets\/[\w.-]+\.(js|css|svg)(\.br|\.gz)?)$/,
  /^dist\/packs\/(build-stamp|[\w-]+\/(corpus\.sqlite\.gz|diff-manifest\.json\.gz|prebuilt\.json))$/,
  /^packs\/[\w./-]+\.(law|yaml|lock)$/,
  // The one text that ships is invented.
  /^packs\/fixreg\/text\/[\w.-]+\.xml$/,
  /^templates\/pack\/[\w.]+$/,
];

const output = async (program: string, args: string[], cwd: string) =>
  (await promisify(execFile)(program, args, { cwd, env: environment() })).stdout;

let files: string[], user: string, installed: string, bin: string;

/** A user's project: the unpacked tarball, and beside it only what it declares that it depends on. */
beforeAll(async () => {
  // A copy without scripts, because npm 10 runs `prepare` in spite of --ignore-scripts, and that empties dist/.
  const copy = newFolder();
  for (const name of readdirSync(project))
    if (!['node_modules', '.git'].includes(name))
      cpSync(join(project, name), join(copy, name), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const [packed] = JSON.parse(
    await output('npm', ['pack', '--json', '--offline', '--no-update-notifier'], copy),
  );
  files = packed.files.map(({ path }) => path);

  user = newFolder();
  installed = join(user, 'node_modules/lexpin');
  bin = join(installed, manifest.bin.lexpin);
  mkdirSync(installed, { recursive: true });
  await extract({ file: join(copy, packed.filename), cwd: installed, strip: 1 });
  for (const name of dependencies) {
    mkdirSync(dirname(join(user, 'node_modules', name)), { recursive: true });
    symlinkSync(join(project, 'node_modules', name), join(user, 'node_modules', name));
  }
  writeFileSync(join(user, 'package.json'), '{"type": "module"}');
});

test('it holds each kind of file that ships, every pack, and nothing else', () => {
  expect(files.filter((file) => !SHIPPED.some((kind) => kind.test(file)))).toEqual([]);
  expect(SHIPPED.filter((kind) => !files.some((file) => kind.test(file)))).toEqual([]);
  const wanted = packs.flatMap((id) => [`packs/${id}/pack.yaml`, `dist/packs/${id}/corpus.sqlite.gz`]);
  expect(files).toEqual(expect.arrayContaining(wanted));
});

test('no file names the folder in which it was built', () => {
  const naming = files.filter((file) => readFileSync(join(installed, file)).includes(join(project, 'dist')));
  expect(naming).toEqual([]);
});

test('each package that a command loads late is there, and loads on this Node', async () => {
  const bundle = readFileSync(join(installed, 'dist/lexpin.cjs'), 'utf8');
  // The bundled ajv names its own files in strings, for code that it can write and never runs.
  const names = new Set([...bundle.matchAll(/\brequire\d*\("(?!ajv)([^"]+)"\)/g)].map(([, name]) => name));
  expect(names).toContain('better-sqlite3');
  const loading = `for (const name of ${JSON.stringify([...names])}) require(name); console.log('loaded');`;
  expect(await output(process.execPath, ['-e', loading], join(installed, 'dist'))).toBe('loaded\n');
});

test('in an empty root it installs its packs and answers over MCP', async () => {
  const launch = {
    command: bin,
    args: ['serve', '--mcp', '--root', newFolder()],
    env: environment(),
    cwd: user,
  };
  const server = await connect(new StdioClientTransport({ ...launch, stderr: 'ignore' }));
  onTestFinished(server.close);
  const listed = (await server.pages('list_packs', {})).flatMap(({ data }) => data.packs);
  expect(new Set(listed.map(({ pack_id }) => pack_id))).toEqual(new Set(packs));
  const query = 'How long do I have to report a personal data breach?';
  expect(JSON.stringify((await server.data('search_regulation', { query })).matches[0])).toContain(
    'Article 33',
  );
  const { unit } = await server.data('get_unit', { eid: 'Article 5(3) FIXREG', as_of: '2025-06-01' });
  expect(unit.text).toBe(AMENDED);
});

test('it builds packs and serves the console, and a program for 0.1.0 compiles and runs', async () => {
  const root = join(user, 'root');
  const lexpin = (...args: string[]) => lexpinJson([...args, '--root', root], { program: bin, cwd: user });
  await lexpin('new', 'own');
  await lexpin('add', 'fixreg', './own');
  const { token } = await lexpin('tokens', 'create');

  cpSync(join(import.meta.dirname, 'program.ts'), join(user, 'program.ts'));
  const strictly = '--strict --skipLibCheck false --module nodenext --target es2022 program.ts'.split(' ');
  await output(process.execPath, [join(project, 'node_modules/typescript/bin/tsc'), ...strictly], user);

  await serving(bin, ['--root', root, '--auth', 'token'], async (url) => {
    const [script] = /assets\/[^"]+\.js/.exec(await (await fetch(url)).text())!;
    expect((await fetch(`${url}/${script}`)).headers.get('content-type')).toContain('javascript');

    const both = `const { inProcess, remote } = await import('./program.js');
      console.log(JSON.stringify([await inProcess('root'), await remote('${url}', '${token}')]));`;
    const said = {
      texts: [AMENDED, AMENDED, AMENDED],
      verification: 'verified',
      tool: ['regulation', 'law:read', 'string', 'object'],
      error: ['unit_not_found', 404, 'string', 'Wait.'],
    };
    expect(JSON.parse(await output(process.execPath, ['--input-type=module', '-e', both], user))).toEqual([
      said,
      said,
    ]);
  });
});
