import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { resultDigest } from '../../src/workspace/journal/receipt.js';
import { newFolder } from '../support/cli.js';
import { fixtureRoot } from '../support/roots.js';

export const question = (incident = 'outage') => ({
  kind: 'truth',
  package: 'fixreg',
  legalTime: '2025-02-01',
  predicate: 'reportable',
  args: [incident],
  facts: [{ predicate: 'incident_loss', args: [incident, '7000 EUR'] }],
});

/** The fixture's root, without whatever other tests have decided in it. */
export async function ownRoot() {
  const root = newFolder();
  const filter = (path) => !/workspace\.sqlite|journal\.pem|\.cited$|\/(trust)?\.lock$/.test(path);
  cpSync(await fixtureRoot(), root, { recursive: true, filter });
  return root;
}

export function copyOf(root) {
  const copy = newFolder();
  cpSync(root, copy, { recursive: true });
  return copy;
}

export function decision(words) {
  const result = { words };
  const releases = [{ release: 'ferries@1', content_digest: 'ab', verification: 'verified' }];
  const content = {
    day: null,
    inputs: { words },
    releases,
    result,
    result_sha256: resultDigest(result),
    lexpin_version: '0',
  };
  return { tenant: 'local', operation: 'law_ask', content, releases: [] };
}

export const filesHolding = (root, words) =>
  readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes(words))
    .map(({ name }) => name);
