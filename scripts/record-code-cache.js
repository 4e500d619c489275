// Runs lexpin as its command does, and keeps what V8 compiled on the way.
import { writeFileSync } from 'node:fs';
import { CODE_CACHE, loadBundle } from '../bin/bundle.js';

const { script, exports } = loadBundle();
exports.main();
process.on('exit', () => writeFileSync(CODE_CACHE, script.createCachedData()));
