import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build } from 'vite';

const CONSOLE = resolve('dist/console');

export async function buildConsole() {
  // Whatever the caller's own NODE_ENV is, the package gets React's production build.
  process.env.NODE_ENV = 'production';
  await build({
    configFile: false,
    root: 'web',
    base: './',
    logLevel: 'warn',
    build: {
      outDir: CONSOLE,
      emptyOutDir: true,
      // The content security policy allows no data: address.
      assetsInlineLimit: 0,
      // Browsers that have light-dark(). Its substitute for older ones does not follow the chosen scheme.
      cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
      license: { fileName: 'licenses.md' },
      rolldownOptions: { checks: { moduleLevelDirective: false } },
    },
  });
  for (const name of readdirSync(join(CONSOLE, 'assets'))) {
    const file = join(CONSOLE, 'assets', name);
    writeFileSync(`${file}.br`, brotliCompressSync(readFileSync(file)));
    writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
  }
}
