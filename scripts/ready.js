// Makes a clone ready to run: installs and builds, each only when what it is made from has changed.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { BUILD_STAMP_FILE, buildStamp, PREBUILT_STAMP_FILE, stampOf, TYPES_STAMP_FILE } from './stamp.js';

const INSTALL_STAMP_FILE = 'node_modules/.lexpin-install';

const holds = (file, stamp) => existsSync(file) && readFileSync(file, 'utf8') === stamp;

// Their output goes to stderr, so that stdout stays the server's own.
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

const installStamp = `${stampOf(['package-lock.json'])} node-abi-${process.versions.modules}`;
if (!holds(INSTALL_STAMP_FILE, installStamp)) {
  const isFresh = !existsSync('node_modules');
  console.error(
    'Installing dependencies. Where no prebuilt SQLite can be downloaded, compiling it takes about two minutes.',
  );
  // `npm ci` would throw a working SQLite build away, so it is for an empty folder only.
  run(isFresh ? 'npm ci --include=dev' : 'npm install --include=dev --no-save');
  if (!sqliteLoads()) run('npm rebuild better-sqlite3');
  writeFileSync(INSTALL_STAMP_FILE, installStamp);
}
if (!holds(BUILD_STAMP_FILE, buildStamp())) run('node scripts/build.js');
if (!holds(TYPES_STAMP_FILE, buildStamp())) run('node scripts/declare.js');
if (!holds(PREBUILT_STAMP_FILE, buildStamp())) run('node scripts/prebuild-packs.js');

function sqliteLoads() {
  try {
    execSync(`node -e "new (require('better-sqlite3'))(':memory:')"`, { stdio: 'ignore' });
    return true;
  } catch {
    return false;
  }
}
