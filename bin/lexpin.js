#!/usr/bin/env node
import { loadBundle } from './bundle.js';

loadBundle().exports.main();

// V8 lets a busy server's heap grow to four times what is alive, which is over 100 MB of garbage. It also takes what
// a register allocates for long-lived, which slows the call by a fifth. Both are changed here and late, because no
// code cache is accepted once a flag has changed.
if (process.argv.includes('serve')) {
  const tuneCollector = async () =>
    (await import('node:v8')).setFlagsFromString(
      '--heap-growing-percent=50 --no-allocation-site-pretenuring',
    );
  setTimeout(tuneCollector, 1000).unref();
}
