import { expect, test } from 'vitest';
import { lexpin, newFile } from '../support/cli.js';
import { offlineRoot } from '../support/roots.js';
import { useServer } from '../support/server.js';

// No official text is fetched in this root.
const server = useServer(offlineRoot);
const verify = (claim) => server.data('verify_claim', { claim });
const notice = (hours) => `Under Article 33(1) GDPR a controller has ${hours} hours to notify.`;

test("without the text, a norm's deadline is checked and a quotation is not", async () => {
  expect((await verify(notice(72))).status).toBe('consistent');
  expect((await verify(notice(48))).checks[0]).toMatchObject({
    result: 'failed',
    correction: expect.stringContaining('72 hours'),
  });
  const quoted = await verify('Article 5(1) GDPR says "data shall be kept in a shed".');
  expect(quoted.checks[0]).toMatchObject({
    result: 'unchecked',
    reason: expect.stringContaining('not fetched'),
  });
});

test('offsets count code points of the Markdown as sent', async () => {
  const claim =
    '# 😀 Note\r\n\r\n- Under [Article 33(1) GDPR](https://example.org/9) a controller has **48 hours** to notify.';
  const { checks } = await verify(claim);
  expect(checks.map(({ start, end }) => Array.from(claim).slice(start, end).join(''))).toEqual([
    '48 hours',
    'Article 33(1) GDPR',
  ]);
  expect(checks[0].utf16_start).toBe(checks[0].start + 1);
});

test('code is not read, and does not pass', async () => {
  expect(await verify(`\`\`\`\n${notice(48)}\n\`\`\``)).toMatchObject({
    status: 'unverified',
    checks: [{ kind: 'statement' }],
  });
});

test.each([30, 150])('%i sentences come in pages, failures first, each check once', async (count) => {
  const claim = Array.from({ length: count }, (_, at) => notice(at < count - 2 ? 72 : 48)).join(' ');
  const pages = await server.pages('verify_claim', { claim });
  const checks = pages.flatMap(({ data }) => data.checks ?? data.result.checks);
  expect(pages.length).toBeGreaterThan(1);
  expect(pages[0].data).toMatchObject({ status: 'contradicted', totals: { failed: 2, checks: 2 * count } });
  expect(checks.slice(0, 3).map(({ result }) => result)).toEqual(['failed', 'failed', 'passed']);
  expect([checks.length, new Set(checks.map(({ start }) => start)).size]).toEqual([2 * count, 2 * count]);
  for (const { mcp } of pages) expect(mcp.output_bytes).toBeLessThanOrEqual(24 * 1024);
});

test.each([
  [{ claim: ' \n' }, 'invalid_arguments'],
  [{ claim: 'é'.repeat(51_201) }, 'input_too_large'],
  [{ claim: 'See Articles 1 to 50 GDPR. '.repeat(41) }, 'input_too_large'],
  [{ claim: 'x', pack_id: 'eu-gdrp' }, 'pack_not_found'],
])('refuses bad input %#', async (input, code) => {
  expect((await server.error('verify_claim', input)).code).toBe(code);
});

test('lexpin claims annotates a file and exits 1, and its receipt replays without keeping the words', async () => {
  const root = ['--root', await offlineRoot()];
  const file = newFile('memo.md', `Project Walrus.\n\n${notice(48)}\nThe end.\n`);
  const { code, stdout } = await lexpin(['claims', file, ...root]);
  expect(code).toBe(1);
  expect(stdout).toMatch(
    / 3 {2}Under Article.*\n.*passed citation.*\n.*failed period `48 hours`.*\n.*72 hours.*\n +4 {2}The end/,
  );
  const receipt_id = /Receipt (\S+)/.exec(stdout)[1];
  expect(JSON.stringify(await server.data('get_receipt', { receipt_id }))).not.toMatch(/Walrus|48 hours/);
  expect((await lexpin(['receipts', 'replay', receipt_id, '--text', file, ...root])).code).toBe(0);
  expect((await lexpin(['claims', '-', ...root], { input: notice(72) })).code).toBe(0);
  const ansi = newFile('memo.txt', Buffer.from('Fines go up to \x8010 million.', 'latin1'));
  expect((await lexpin(['claims', ansi, ...root])).stderr).toContain('is not UTF-8');
});
