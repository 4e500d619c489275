import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Script } from 'node:vm';

const BUNDLE = new URL('../dist/lexpin.cjs', import.meta.url);

/** V8's compiled form of the bundle, made by the build. It saves a quarter of a server's start-up. */
export const CODE_CACHE = new URL(`../dist/lexpin-${process.version}-${process.arch}.cache`, import.meta.url);

/** The command and the library run the same bundle. */
export function loadBundle() {
  const script = new Script(`(function (module, require, bundleUrl) {${readFileSync(BUNDLE, 'utf8')}\n})`, {
    // The cache keeps this name, so a full path would be that of the machine that built it.
    filename: 'lexpin/dist/lexpin.cjs',
    cachedData: existsSync(CODE_CACHE) ? readFileSync(CODE_CACHE) : undefined,
  });
  const module = {};
  script.runInThisContext()(module, createRequire(BUNDLE), BUNDLE.href);
  return { script, exports: module.exports };
}
