import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { environment, newFolder } from '../../support/cli.js';
import { housingRoot } from '../../support/roots.js';
import { httpServer } from '../../support/server.js';

const require = createRequire(import.meta.url);
const TOOL = require.resolve('@modelcontextprotocol/conformance/dist/index.js');
const node = Number.parseInt(process.versions.node) >= 22 ? process.execPath : process.env.LEXPIN_TEST_NODE22;
const NO_NODE = 'The MCP conformance scenarios need Node 22 or later. Name one in LEXPIN_TEST_NODE22.';

/** For each way to serve: the scenario, the revision, and how many of its own checks must pass. */
const SCENARIOS = [
  [
    [],
    [
      ['server-initialize', '2025-11-25', 1],
      ['ping', '2025-11-25', 1],
      ...['tools-list', 'resources-list', 'prompts-list'].flatMap((list) => [
        [list, '2025-11-25', 1],
        [list, '2026-07-28', 1],
      ]),
      ['dns-rebinding-protection', '2025-11-25', 2],
      ['caching', '2026-07-28', 7],
      ['http-header-validation', '2026-07-28', 13],
      ['sep-2164-resource-not-found', '2026-07-28', 3],
    ],
  ],
  [
    ['--sessions'],
    [
      ['server-initialize', '2025-11-25', 2],
      ['server-session-lifecycle', '2025-11-25', 3],
      ['tools-list', '2025-11-25', 1],
    ],
  ],
];

async function run(url, scenario, revision) {
  const out = newFolder();
  const args = ['server', '--url', url, '--scenario', scenario, '--spec-version', revision, '-o', out];
  const failure = await new Promise((resolve) =>
    execFile(node, [TOOL, ...args], { env: environment() }, resolve),
  );
  const checks = readdirSync(out).flatMap((name) =>
    JSON.parse(readFileSync(join(out, name, 'checks.json'), 'utf8')),
  );
  return { failure, checks };
}

if (!node && process.env.CI === 'true') throw new Error(NO_NODE);
if (!node) process.stderr.write(`Skipped: ${NO_NODE}\n`);

describe.skipIf(!node).each(SCENARIOS)(
  'the official conformance scenarios, serving with %j',
  (flags, scenarios) => {
    // Only a listing pack has resources to list, which the caching scenario reads.
    let http;
    beforeAll(async () => void (http = await httpServer(['--root', await housingRoot(), ...flags])));
    afterAll(() => http.stop());

    test.each(scenarios)('%s (%s)', async (scenario, revision, least) => {
      const { failure, checks } = await run(`${http.url}/mcp`, scenario, revision);
      expect(checks.filter(({ status }) => status !== 'SUCCESS' && status !== 'INFO')).toEqual([]);
      const passed = checks.filter(({ status, id }) => status === 'SUCCESS' && id !== 'wire-schema-valid');
      expect(passed.length).toBeGreaterThanOrEqual(least);
      expect(failure).toBeNull();
    });
  },
);
