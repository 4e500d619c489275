import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { claims } from './claims/claims.js';
import { browser } from './console/console.js';
import { corpus } from './corpus/corpus.js';
import { customers } from './customers/recompute.js';
import { type Figure, lineOf } from './figure.js';
import { SHARED } from './product.js';
import { readers } from './reading/readers.js';
import { gdpr } from './retrieval/gdpr.js';
import { obliqa } from './retrieval/obliqa.js';
import { pdpa } from './retrieval/pdpa.js';
import { closure } from './rules/closure.js';
import { decision } from './rules/decision.js';
import { scaling } from './rules/scaling.js';
import { screen } from './screen/screen.js';
import { http, memory } from './service/service.js';
import { regimes } from './serving/regimes.js';
import { stdio } from './serving/stdio.js';

const SUITES: Readonly<Record<string, () => AsyncIterable<Figure>>> = {
  obliqa,
  gdpr,
  pdpa,
  stdio,
  regimes,
  http,
  memory,
  customers,
  console: browser,
  decision,
  closure,
  scaling,
  screen,
  claims,
  readers,
  corpus,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
if (!existsSync(SHARED))
  throw new Error(`The benchmarks need their data and the official texts in ${SHARED}.`);

const [name = '', ...others] = chosen;
if (others.length > 0) {
  // What V8 has learnt in one suite changes the next one's ratios by up to a half, so each has a process of its own.
  for (const each of chosen)
    execFileSync(process.execPath, [import.meta.filename, each], { stdio: 'inherit' });
} else {
  const suite = SUITES[name];
  if (!suite)
    throw new Error(`There is no suite \`${name}\`. Choose from ${Object.keys(SUITES).join(', ')}.`);
  console.log(`${name} (Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model})`);
  for await (const figure of suite()) console.log(lineOf(figure));
}
