import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { probeFile } from '../../../src/pack/watching/local-file.js';
import { parseApart } from '../../../src/pack/watching/parse-apart.js';
import { article, journal, p } from '../../ingest/eurlex/pages.js';
import { jsonl, newFile } from '../../support/cli.js';
import { fixregText, publisher, SITE } from './publisher.js';

const ACT = `${SITE}/act`;
const [FIRST, SECOND] = [fixregText('fixreg-2024-06-01'), fixregText('fixreg-2025-03-01')];
const articles = (count, words = 'Kites shall fly') =>
  jsonl(Array.from({ length: count }, (_, at) => ({ eid: `art_${at + 1}`, text: `${words} ${at} times.` })));

async function afterFirstCheck(first, options = {}) {
  const files = { '/act': first };
  const site = await publisher(files);
  const check = site.watch(ACT, {}, options);
  const baseline = await check();
  expect(baseline).toMatchObject({ outcome: 'read', newer_editions: 'none' });
  const serving = (file) => ((files['/act'] = file), check());
  return { ...site, baseline, serving };
}

test('a second check is conditional, and a new text is read', async () => {
  const { baseline, serving, statuses } = await afterFirstCheck(FIRST);
  expect(await serving(FIRST)).toMatchObject({ outcome: 'not_modified', digest: baseline.digest });
  const changed = await serving(SECOND);
  expect(changed).toMatchObject({ outcome: 'read', edition: { url: ACT, date: '2025-03-01' } });
  expect(changed.digest).not.toBe(baseline.digest);
  expect(statuses).toEqual([200, 304, 200]);
});

test('a server without tags is asked with its date', async () => {
  const date = 'Mon, 03 Mar 2031 00:00:00 GMT';
  const dated = (request, response) =>
    response
      .writeHead(request.headers['if-modified-since'] === date ? 304 : 200, { 'last-modified': date })
      .end(FIRST);
  const { serving } = await afterFirstCheck(dated);
  expect((await serving(dated)).outcome).toBe('not_modified');
});

test.each([
  ['<body>', '<body><div class="notice">We use cookies.</div><script>var seen = 2;</script>'],
  ['</body>', '<footer>Generated on 5 May 2031</footer></body>'],
  ['</body>', '<p>Generated on 5 May 2031</p></body>'],
])('words round the act are no change (%s, %s)', async (place, chrome) => {
  const annexes = `<div class="eli-container">${p('ANNEX', 'oj-doc-ti')}${p('Box kites.')}</div>`;
  const page = journal(article(1) + p('Kites shall fly.'), { annexes });
  const { baseline, serving } = await afterFirstCheck(page);
  expect(await serving(page.replace(place, chrome))).toMatchObject({
    outcome: 'read',
    digest: baseline.digest,
  });
  expect((await serving(page.replace('</body>', `${p('Sled kites.')}</body>`))).digest).not.toBe(
    baseline.digest,
  );
});

test.each([
  ['a server error', 503, 'outage', 'HTTP 503'],
  ['a missing file', 404, 'outage', 'HTTP 404'],
  ['a challenge by status', 202, 'outage', 'still rendering'],
  ['an empty body', '', 'outage', 'empty body'],
  [
    'a broken connection',
    (_, response) =>
      response.writeHead(200, { 'content-length': 9999 }).write('<a', () => response.destroy()),
    'outage',
    'connection broke',
  ],
  [
    'a challenge page',
    '<html><title>Just a moment...</title><body>Checking your browser</body></html>',
    'unreadable',
    'challenge',
  ],
  ['an error page', 'Service Unavailable', 'unreadable', 'error message'],
  [
    'a notice that reads as a text',
    '# Maintenance\n\nBack soon.\n\n## Contact\n\nWrite to us.',
    'unreadable',
    'another document',
  ],
  ['half of the file', FIRST.slice(0, 6000), 'unreadable', 'cut off'],
  ['another act', fixregText('amending-2025-02-10'), 'unreadable', 'another document'],
  ['the same words as another act', FIRST.replaceAll('2024/1', '2024/2'), 'unreadable', 'another document'],
])('%s is neither unchanged nor a change', async (_, file, outcome, cause) => {
  const { serving } = await afterFirstCheck(FIRST);
  expect(await serving(file)).toMatchObject({ outcome, cause: expect.stringContaining(cause) });
  expect((await serving(FIRST)).outcome).toBe('not_modified');
});

test('a 304 to a request that was not conditional is an outage', async () => {
  const { watch } = await publisher({ '/act': 304 });
  expect((await watch(ACT)()).outcome).toBe('outage');
});

test('a text without a name is known by its words, and its beginning alone is not taken for it', async () => {
  const { serving } = await afterFirstCheck(articles(12));
  expect((await serving(articles(4))).cause).toContain('cut off');
  expect((await serving(articles(12, 'Ferries shall sail'))).cause).toContain('another document');
  expect((await serving(articles(11))).outcome).toBe('read');
});

test('a very short text may change throughout', async () => {
  const { serving } = await afterFirstCheck(articles(2));
  expect((await serving(articles(2, 'Kites may fly'))).outcome).toBe('read');
});

test('size and time are bounded, and a zip is held to its limit too', async () => {
  const { serving } = await afterFirstCheck(articles(2), { maxBytes: 5000 });
  expect(await serving(articles(200))).toMatchObject({ outcome: 'refused', code: 'input_too_large' });
  const bomb = Buffer.from(zipSync({ 'act.xml': Buffer.from(articles(2)) }));
  bomb.writeUInt32LE(10, bomb.indexOf('PK\u0001\u0002') + 24);
  expect(await serving(bomb)).toMatchObject({ outcome: 'refused', code: 'input_too_large' });
  const later = (_, response) => response.writeHead(503, { 'retry-after': 30 }).end();
  const hurried = (await publisher({ '/act': later })).watch(ACT, {}, { totalTimeoutMs: 200 });
  expect((await hurried()).cause).toContain('no complete answer within 0.2 s');
});

test('a large source is read in another process, within caps on memory and time', async () => {
  const large = [Buffer.from(articles(60_000))];
  expect((await parseApart([Buffer.from(articles(2000))])).units).toHaveLength(2000);
  await expect(parseApart([Buffer.from(`${articles(2000)}\n{`)])).rejects.toMatchObject({
    code: 'malformed_source',
  });
  await expect(parseApart(large, undefined, { heapMegabytes: 24, ms: 60_000 })).rejects.toThrow(
    'more than 24 MB',
  );
  await expect(parseApart(large, undefined, { heapMegabytes: 1024, ms: 1 })).rejects.toThrow('given up');
}, 90_000);

test('a local file is read only by the function that takes no address', async () => {
  const path = newFile('act.xml', FIRST);
  const { watch, baseline } = await afterFirstCheck(FIRST);
  expect(await probeFile(path, { language: 'en' })).toMatchObject({
    outcome: 'read',
    digest: baseline.digest,
  });
  expect((await probeFile(`${path}.gone`, { language: 'en' })).outcome).toBe('outage');
  for (const url of [path, `file://${path}`]) expect((await watch(url)()).outcome).toBe('refused');
});
