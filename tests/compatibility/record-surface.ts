// `npm run record:surface [FILE]`
import { currentSurface } from './surface/current.js';
import { record } from './surface/record.js';

const found = record(await currentSurface(), process.argv[2]);
if (found.length > 0) process.exitCode = 1;
console.error(
  found.length > 0
    ? [
        'Nothing was recorded. These changes would break programs (see docs/compatibility.md):',
        ...found,
      ].join('\n  ')
    : 'The surface is recorded.',
);
