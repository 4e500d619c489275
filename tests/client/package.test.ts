import { execFile } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { callCli, environment, lexpinJson, newFolder, project } from '../support/cli.js';
import { forward, mockServer } from '../support/mock-server.js';
import { describeWithPostgres, newDatabase } from '../support/postgres.js';
import { httpServer } from '../support/server.js';

const { files, dependencies } = JSON.parse(readFileSync(join(project, 'package.json'), 'utf8'));

const node = (args, cwd, env = {}) =>
  new Promise((resolve) =>
    execFile(
      process.execPath,
      args,
      { cwd, env: environment(env), timeout: 170_000 },
      (error, stdout, stderr) => resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    ),
  );

/** A user's project, with a copy of the files that the package ships and only these packages beside it. */
function consumer(beside, shipped = files) {
  const folder = newFolder();
  for (const name of ['package.json', ...shipped])
    cpSync(join(project, name), join(folder, 'node_modules/lexpin', name), { recursive: true });
  for (const name of beside) {
    mkdirSync(dirname(join(folder, 'node_modules', name)), { recursive: true });
    symlinkSync(join(project, 'node_modules', name), join(folder, 'node_modules', name));
  }
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  return folder;
}

function compile(folder, sources, options) {
  for (const [name, source] of Object.entries(sources)) writeFileSync(join(folder, name), source);
  const compilerOptions = {
    target: 'es2022',
    strict: true,
    exactOptionalPropertyTypes: true,
    skipLibCheck: false,
    ...options,
  };
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ compilerOptions, files: Object.keys(sources) }),
  );
  return node([join(project, 'node_modules/typescript/bin/tsc'), '--pretty', 'false'], folder);
}

let root, server, token, installed;
beforeAll(async () => {
  if (!existsSync(join(project, 'dist/types/build-stamp')))
    expect(await node(['scripts/declare.js'], project)).toMatchObject({ code: 0 });
  root = newFolder();
  await lexpinJson(['add', 'fixreg', '--root', root]);
  ({ token } = await lexpinJson(['tokens', 'create', '--root', root]));
  server = await httpServer(['--root', root, '--auth', 'token']);
  installed = consumer([...Object.keys(dependencies), '@types/node']);
});
afterAll(() => server.stop());

/** Runs a user's program, which must end by itself and say nothing but its one result. */
async function program(body, env = {}) {
  writeFileSync(join(installed, 'program.js'), `import { openLexpin, LexpinError } from 'lexpin';\n${body}`);
  const { code, stdout, stderr } = await node(['program.js'], installed, { ROOT: root, ...env });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return JSON.parse(stdout);
}

test('the client is a few KB with no imports, and the library holds no second engine', () => {
  const client = readFileSync(join(project, 'dist/client.js'), 'utf8');
  expect(Buffer.byteLength(client)).toBeLessThan(10_000);
  expect(client).not.toMatch(/\b(import|require|process|Buffer)\b/);
  expect(readFileSync(join(project, 'dist/index.js')).length).toBeLessThan(3000);
});

describeInBrowser('the client', (newPage) => {
  test('runs in a browser', async () => {
    const site = await mockServer((response, request) => {
      if (request.url.startsWith('/law/'))
        return forward(response, request, server.url + request.url.slice(4));
      if (request.url.startsWith('/moved/'))
        return response.writeHead(307, { location: '/law/v1/health' }).end();
      if (request.url !== '/client.js')
        return response.writeHead(200, { 'content-type': 'text/html' }).end('<p>');
      return response
        .writeHead(200, { 'content-type': 'text/javascript' })
        .end(readFileSync(join(project, 'dist/client.js')));
    });
    const page = await newPage();
    await page.goto(site.url);
    const outcomes = await page.evaluate(`import('/client.js').then(({ createClient }) => Promise.all(
    ['/law', '/moved', '/'].map((url) => createClient({ url, token: '${token}', fetch }).health().then(({ data }) => data.status, ({ code }) => code))))`);
    expect(outcomes).toEqual(['ok', 'bad_response', 'bad_response']);
  });
});

test.each([
  ['nodenext', 'nodenext'],
  ['bundler', 'esnext'],
])(
  'under %s resolution, with no other package, only what is wrong fails to compile',
  async (moduleResolution, module) => {
    const right = [
      "import { type ArgumentsOf, createClient, LexpinError, type ResultOf } from 'lexpin/client';",
      "import { openLexpin } from 'lexpin';",
      "const [client, local] = [createClient({ url: '/', fetch }), await openLexpin()];",
      "const given: ArgumentsOf<'get_unit'> = { eid: 'art_5', as_of: undefined };",
      "const result: ResultOf<'get_unit'> = await local.call('get_unit', given);",
      'const text: string | null = result.data.unit.text;',
      'await Promise.all([client.health(), client.list_packs(), local.close()]);',
      "await client.get_contents({ pack_id: 'fixreg' });",
      "await client.get_filing_calendar({ entity_profile: { employees: 5, entity_roles: ['a'] } });",
      'if (result.data.next) await client.follow(result.data.next);',
    ];
    const wrong = [
      'await client.get_unit({ eid: 5 });',
      'await client.get_unit();',
      "await client.get_unit({ eid: 'art_5', asof: '2025-01-01' });",
      "await client.law_ask({ kind: 'guess' });",
      "await client.get_filing_calendar({ entity_profile: { employees: 'five' } });",
      "await client.check_applicability({ entity_profile: { roles: ['a'] } });",
      'await client.health({ verbose: true });',
      'await client.get_nothing({});',
      "await client.call('get_nothing', {});",
      "await local.call('get_unit', { eid: 5 });",
      'const count: number = result.data.unit.text;',
      "new LexpinError('no_such_code', '');",
    ];
    const options = { module, moduleResolution, lib: ['es2022', 'dom'], types: [], noEmit: true };
    const { stdout } = await compile(
      consumer([], ['dist/types']),
      { 'use.ts': [...right, ...wrong].join('\n') },
      options,
    );
    const places = new Set([...stdout.matchAll(/^(\S+\(\d+),\d+\): error/gm)].map(([, place]) => place));
    expect([...places], stdout).toEqual(wrong.map((_, at) => `use.ts(${right.length + at + 1}`));
  },
);

test('the examples in docs/clients.md compile, and print what they show', async () => {
  const page = readFileSync(join(project, 'docs/clients.md'), 'utf8');
  const examples = [...page.matchAll(/^```ts\n([^]*?)^```$/gm)].map(([, source]) => source);
  expect(examples).toHaveLength(3);
  const sources = Object.fromEntries(examples.map((source, at) => [`example-${at}.ts`, source]));
  const options = { module: 'nodenext', lib: ['es2022'], types: ['node'], skipLibCheck: true };
  expect(await compile(installed, sources, options)).toMatchObject({ code: 0, stdout: '' });
  for (const [at, source] of examples.entries()) {
    const stdout = [...source.matchAll(/; \/\/ (.+\n)/g)].map(([, shown]) => shown).join('');
    const env = { LEXPIN_REMOTE: server.url, LEXPIN_TOKEN: token, LEXPIN_ROOT: root };
    expect(await node([`example-${at}.js`], installed, env)).toEqual({ code: 0, stdout, stderr: '' });
  }
});

test("the library gives the command's envelopes and errors, and ends without close", async () => {
  const unit = { eid: 'Article 5(3) FIXREG', as_of: '2025-06-01' };
  const said = await program(`
    import * as client from 'lexpin/client';
    const lexpin = await openLexpin({ root: process.env.ROOT });
    const unit = Object.freeze({ ...${JSON.stringify(unit)}, pack_id: null });
    (await lexpin.get_unit(unit)).data.unit.text = 'changed by the caller';
    const error = await lexpin.get_unit({ eid: 'Article 999 FIXREG' }).catch((error) => error);
    const { data } = await lexpin.law_ask({ kind: 'calc', expression: '1 + 2', package: 'fixreg', legalTime: '2025-06-01' });
    console.log(JSON.stringify({
      envelope: await lexpin.get_unit(unit),
      error: { ...error, message: error.message, isOurs: error instanceof LexpinError && error instanceof client.LexpinError },
      receipt: data.receipt_id,
      tools: (await lexpin.listTools()).map(({ name }) => name),
      exported: [Object.keys(await import('lexpin')), Object.keys(client)],
    }));`);
  expect(said.envelope).toEqual({ ...(await callCli(root, 'get_unit', unit)), trace_id: expect.any(String) });
  const { error } = await callCli(root, 'get_unit', { eid: 'Article 999 FIXREG' });
  expect(said.error).toMatchObject({ ...error, status: 404, isOurs: true });
  expect((await callCli(root, 'get_receipt', { receipt_id: said.receipt })).data.receipt_id).toBe(
    said.receipt,
  );
  expect([said.tools.includes('get_contents'), said.tools.includes('check_listing')]).toEqual([true, false]);
  expect(said.exported).toEqual([
    ['LexpinError', 'openLexpin'],
    ['LexpinError', 'createClient'],
  ]);
});

test('close lets a decision in hand finish, and refuses later calls', async () => {
  const said = await program(`
    const lexpin = await openLexpin({ root: process.env.ROOT });
    const asking = lexpin.law_ask({ kind: 'calc', expression: '1 + 2', package: 'fixreg', legalTime: '2025-06-01' });
    await lexpin.close();
    await lexpin.close();
    console.log(JSON.stringify([(await asking).data.receipt_id, await lexpin.health().catch(({ code }) => code)]));`);
  expect(said).toEqual([expect.any(String), 'shutting_down']);
});

describeWithPostgres('the library on PostgreSQL', () => {
  test.each(['await lexpin.close();', ''])('records there, and its program ends: %j', async (ending) => {
    const [databaseUrl, own] = [await newDatabase(), newFolder()];
    await lexpinJson(['add', 'fixreg', '--root', own]);
    const receipt = await program(
      `const lexpin = await openLexpin({ root: process.env.ROOT, databaseUrl: '${databaseUrl}' });
      const { receipt_id } = (await lexpin.list_obligations({ pack_id: 'fixreg' })).data;
      console.log(JSON.stringify((await lexpin.get_receipt({ receipt_id })).data.receipt_id));
      const sockets = () => process.getActiveResourcesInfo().filter((kind) => /TCP|Timeout/.test(kind));
      ${ending}
      if (sockets().length > 0) console.error('Kept alive by', sockets());`,
      { ROOT: own },
    );
    const { receipts } = await lexpinJson(['receipts', 'list', '--root', own, '--database-url', databaseUrl]);
    expect(receipts).toMatchObject([{ receipt_id: receipt }]);
    expect(existsSync(join(own, 'workspace.sqlite'))).toBe(false);
  });
});

test('an empty folder gets the bundled packs in silence, and a release can be named', async () => {
  const said = await program(
    `const packsOf = async (options) => (await (await openLexpin(options)).list_packs()).data.packs;
    const all = await packsOf({ root: process.env.ROOT });
    const { release } = all.find(({ pack_id }) => pack_id === 'eu-gdpr');
    console.log(JSON.stringify([all.length, await packsOf({ root: process.env.ROOT, release })]));`,
    { ROOT: newFolder() },
  );
  expect(said[0]).toBeGreaterThan(5);
  expect(said[1]).toMatchObject([{ pack_id: 'eu-gdpr' }]);
});

test('it refuses to open a missing root, a changed release or a mistyped option', async () => {
  const changed = newFolder();
  cpSync(root, changed, { recursive: true });
  const corpus = readdirSync(join(changed, 'library'), { recursive: true }).find((name) =>
    name.endsWith('.sqlite'),
  );
  appendFileSync(join(changed, 'library', corpus), 'x');
  const options = [{ root: join(root, 'missing') }, { root: changed }, { rot: root }, root];
  const said = await program(`
    const tried = ${JSON.stringify(options)}.map((options) => openLexpin(options).catch((error) => error instanceof LexpinError && error.code));
    console.log(JSON.stringify(await Promise.all(tried)));`);
  expect(said).toEqual(['invalid_root', 'verification_failed', 'invalid_config', 'invalid_config']);
});
