import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { buildConsole } from './build-console.js';
import { BUILD_STAMP_FILE, buildStamp } from './stamp.js';

// What a server needs to start is bundled. All else is loaded from node_modules when a command asks for it.
const STARTS_A_SERVER =
  /^(@modelcontextprotocol\/server|@sigstore\/(core|bundle|verify|protobuf)|@orama\/|@hono\/|hono|zod|yaml|commander|pino|stemmer|entities|env-paths|fastest-levenshtein|picocolors|p-retry|canonicalize|fraction|temporal-|archy)/;

const BUNDLE = 'dist/lexpin.cjs';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: ['src/cli/main.ts'],
  outfile: BUNDLE,
  bundle: true,
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  // Names are kept, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  external: Object.keys(dependencies).filter((name) => !STARTS_A_SERVER.test(name)),
  // bin/bundle.js runs the bundle as a script, which has neither `import()` nor `import.meta`.
  // Templates become plain strings, so that `escapeNonAscii` cannot change what `String.raw` gives.
  supported: { 'dynamic-import': false, 'template-literal': false },
  define: { 'import.meta.url': 'bundleUrl' },
  banner: { js: "'use strict';" },
  logLevel: 'warning',
});
escapeNonAscii(BUNDLE);
await build({
  entryPoints: { client: 'src/client/index.ts' },
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  platform: 'neutral',
  target: 'es2022',
  logLevel: 'warning',
});
await build({
  entryPoints: ['src/index.ts'],
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  platform: 'node',
  // The library holds no copy of the engine, and throws the client's own error class.
  external: ['../bin/bundle.js'],
  plugins: [
    {
      name: 'client',
      setup: (on) =>
        on.onResolve({ filter: /client\/index\.js$/ }, () => ({ path: './client.js', external: true })),
    },
  ],
  logLevel: 'warning',
});
await buildConsole();
writeFileSync(BUILD_STAMP_FILE, buildStamp());
recordCodeCache();

/** esbuild leaves such letters in regular expressions, and one is enough for V8 to keep the source at twice the size. */
function escapeNonAscii(file) {
  const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(file, readFileSync(file, 'utf8').replaceAll(/[\u0080-\uffff]/g, escaped));
}

/** Serves the fixture once, so that the cache holds the functions that a first answer runs. */
function recordCodeCache() {
  const root = mkdtempSync(join(tmpdir(), 'lexpin-build-'));
  const clientInfo = { name: 'build', version: '0' };
  const requests = [
    ['initialize', { protocolVersion: '2025-11-25', capabilities: {}, clientInfo }],
    ['tools/list', {}],
    ['tools/call', { name: 'search_regulation', arguments: { query: 'When must we report a loss?' } }],
    ['tools/call', { name: 'get_unit', arguments: { eid: 'Article 5(3) FIXREG' } }],
  ];
  const input = requests
    .map(([method, params], id) => `${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`)
    .join('');
  const options = { input, env: {}, stdio: 'pipe' };
  try {
    execFileSync(process.execPath, ['bin/lexpin.js', 'add', 'fixreg', '--root', root], {
      ...options,
      input: '',
    });
    execFileSync(
      process.execPath,
      ['scripts/record-code-cache.js', 'serve', '--mcp', '--root', root],
      options,
    );
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
