import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { act, content, level } from '../ingest/akoma-ntoso/invented.js';
import { callCli, jsonl, lexpin, lexpinJson, newFile, newFolder } from '../support/cli.js';
import { overStdio } from '../support/server.js';
import { describeWithSources, sourcePath } from '../support/shared.js';

const policy = (days, ...more) =>
  newFile(
    'retention.jsonl',
    jsonl([{ eid: 'art_1', num: 'Article 1', text: `Delete logs after ${days} days.` }, ...more]),
  );

async function rootWith(...args) {
  const root = newFolder();
  await lexpinJson(['add', ...args, '--root', root]);
  return root;
}

test('an undated file is a searchable pack that says it is undated', async () => {
  const { data } = await callCli(await rootWith(policy(30)), 'search_regulation', { query: 'deleting logs' });
  expect(data.packs).toMatchObject([{ pack_id: 'retention', readiness_label: 'user_supplied' }]);
  expect(data.matches).toMatchObject([{ eid: 'art_1', citation: 'Article 1 retention' }]);
  expect(data.warnings.join()).toContain('undated');
});

test('an act is cited without the article that opens its title, but not with another year', async () => {
  const root = await rootWith(policy(30), '--title', 'THE LOGS ACT, 2023');
  expect((await callCli(root, 'get_unit', { eid: 'Logs Act 2023, Article 1' })).data.unit.eid).toBe('art_1');
  expect((await callCli(root, 'get_unit', { eid: 'Article 1 Logs Act 2024' })).error.code).toBe(
    'work_not_found',
  );
});

test('dated files are editions, in any order', async () => {
  const root = await rootWith(
    `${policy(90)}@2025-01-01`,
    `${policy(30, { eid: 'art_2', text: 'Shred paper.' })}@2024-01-01`,
    '--id',
    'logs',
  );
  const unitOn = async (eid, as_of) => (await callCli(root, 'get_unit', { eid, as_of })).data.unit;
  expect((await unitOn('art_1', '2024-12-31')).text).toContain('30');
  expect((await unitOn('art_1', '2025-01-01')).text).toContain('90');
  expect((await unitOn('art_2', '2025-01-01')).status).toBe('repealed');
});

test('adding again replaces the release, and the diff covers the one before', async () => {
  const root = newFolder();
  const add = async (days) => (await lexpinJson(['add', policy(days), '--root', root])).added[0];
  const [first, same, second] = [await add(30), await add(30), await add(60)];
  expect(same.release).toBe(first.release);
  expect(second.release).not.toBe(first.release);
  expect((await callCli(root, 'diff_releases', { from: first.release })).data.changes).toMatchObject([
    { eid: 'art_1', after: expect.stringContaining('60') },
  ]);
});

test('an eId that is no citation still resolves from what is printed, and a huge unit is paged', async () => {
  const text = 'Keep 📁 records safe. '.repeat(8000).trim();
  const server = await overStdio([
    '--root',
    await rootWith(newFile('rules.jsonl', jsonl([{ eid: '9f1c-77/b', text }]))),
  ]);
  const [match] = (await server.data('search_regulation', { query: 'records' })).matches;
  expect(match).toMatchObject({ text_status: 'partial', next: { tool: 'get_unit' } });
  const pages = await server.pages('get_unit', { eid: match.citation });
  await server.close();
  expect(pages.map(({ data }) => data.unit.text).join('')).toBe(text);
});

test("a file's control characters do not reach the terminal", async () => {
  const root = await rootWith(
    newFile('evil.jsonl', jsonl([{ eid: 'art_1', text: 'Clear \u001b[2J screen' }])),
  );
  const { stdout } = await lexpin(['show', 'art_1', '--root', root]);
  expect(stdout).toContain('screen');
  expect(stdout).not.toContain('\u001b');
});

test.each([
  [
    'a file that is no law',
    () => [policy(60), newFile('page.html', '<html><body>Access denied</body></html>')],
    /page\.html/,
  ],
  [
    'two editions of one day',
    () => [`${policy(1)}@2024-01-01`, `${policy(2)}@2024-01-01`],
    /which came first/,
  ],
  ['an impossible day', () => [`${policy(1)}@2024-02-30`], /not a real day/],
  ['an unsafe id', () => [policy(1), '--id', '../up'], /cannot be a pack's id/],
  ['a mistyped pack', () => ['eu-gpdr', '--offline'], /Nearest: eu-gdpr/],
])('%s is refused, and the library stays as it was', async (_, args, cause) => {
  const root = await rootWith(policy(30));
  const { code, stderr } = await lexpin(['add', ...args(), '--root', root]);
  expect(code).not.toBe(0);
  expect(stderr).toMatch(cause);
  expect((await callCli(root, 'get_unit', { eid: 'art_1' })).data.unit.text).toContain('30');
});

test('every answer from a bill says that it is one', async () => {
  const bill = newFile('bill.xml', act(level('article', '1', content('Kites fly.')), { type: 'bill' }));
  const { data } = await callCli(await rootWith(bill), 'get_unit', { eid: 'art_1' });
  expect(data.warnings.join()).toContain('a proposal, not law in force');
  expect(data.unit).toMatchObject({ status: 'not_yet_in_force', text: expect.stringContaining('Kites') });
});

test('flags say what a file does not, and win over what it does', async () => {
  const file = newFile('act.xml', act(level('article', '1', content('Kites fly.'))));
  const flags = [
    '--title',
    'Kite Rules',
    '--short-title',
    'KR',
    '--language',
    'EN',
    '--identifier',
    'urn:kites',
  ];
  flags.push('--url', 'https://kites.example/', '--date', '2022-02-02', '--jurisdiction', 'uk');
  const root = await rootWith(file, ...flags, '--nature', 'policy');
  expect((await callCli(root, 'get_unit', { eid: 'Article 1 Kite Rules' })).data.unit).toMatchObject({
    pack_id: 'kr',
    work_iri: 'urn:kites',
    language: 'en',
    url: 'https://kites.example/',
    valid_from: '2022-02-02',
    jurisdiction: 'GB',
    nature: 'policy',
  });
  expect(await lexpinJson(['ingest', file, ...flags])).toMatchObject({
    title: 'Kite Rules',
    date: '2022-02-02',
  });
});

test('files take the id of a bundled pack, or of another act, only with --replace', async () => {
  const root = await rootWith('sample-listing', '--offline');
  const add = (...args) => lexpin(['add', ...args, '--root', root]);
  const ofCountry = (country) =>
    newFile('act.xml', act(level('article', '1', content('Kites fly.')), { country }));
  expect((await add(policy(30), '--id', 'sample-listing')).stderr).toContain('a bundled pack');
  expect((await add(ofCountry('xx'), '--id', 'kites')).code).toBe(0);
  expect((await add(ofCountry('xy'), '--id', 'kites')).stderr).toContain('another act');
  expect((await add(ofCountry('xy'), '--id', 'kites', '--replace')).stdout).toContain('replaces kites@');
});

test('adding a later file alone says that the earlier one is dropped', async () => {
  const root = await rootWith(`${policy(30)}@2024-01-01`);
  const { stdout } = await lexpin(['add', `${policy(90)}@2025-01-01`, '--root', root, '--offline']);
  expect(stdout).toContain('no longer served');
});

test('a file is no root', async () => {
  const { code, stderr } = await lexpin(['add', policy(30), '--root', policy(30)]);
  expect([code, stderr]).toEqual([1, expect.stringContaining('is a file, not a folder')]);
});

describeWithSources('official files', () => {
  const directive = ['oj.en.html', 'consolidated-2018-05-25.en.xhtml'].map((name) =>
    sourcePath(`eu/data-protection-directive-95-46-${name}`),
  );

  test('a repeal notice ends its act, and is no act alone', async () => {
    const root = await rootWith(...directive);
    const statusOn = async (as_of) =>
      (await callCli(root, 'get_unit', { eid: 'Article 7 of Directive 95/46/EC', as_of })).data.unit.status;
    expect([await statusOn('2018-05-24'), await statusOn('2018-05-25')]).toEqual(['in_force', 'repealed']);
    expect((await lexpin(['add', directive[1], '--root', root])).stderr).toContain('was repealed');
  });

  test('a day before the only consolidation is not held, which is not the same as not in force', async () => {
    const root = await rootWith(sourcePath('eu/whistleblowing-2019-1937-consolidated-2021-11-10.en.xhtml'));
    expect((await callCli(root, 'get_unit', { eid: 'Article 9', as_of: '2021-01-01' })).error.code).toBe(
      'date_not_covered',
    );
  });

  test('a skipped edition is a warning on the days that it may govern', async () => {
    const root = await rootWith(
      ...['oj', 'consolidated-2024-10-18'].map((name) => sourcePath(`eu/eidas-910-2014-${name}.en.xhtml`)),
    );
    const warningsOn = async (as_of) =>
      (await callCli(root, 'get_unit', { eid: 'Article 17', as_of })).data.warnings.join();
    expect(await warningsOn('2024-06-01')).toMatch(/lacks .*2024\/1183/);
    expect(await warningsOn('2020-01-01')).not.toContain('lacks');
  });

  test('what ingest prints reads back as jsonl', async () => {
    const { units, ...reading } = await lexpinJson([
      'ingest',
      sourcePath('eu/air-passengers-261-2004-oj.en.html'),
    ]);
    expect(reading).toMatchObject({
      reader: 'eurlex-html',
      language: 'en',
      title: expect.stringContaining('261/2004'),
      warnings: expect.any(Array),
    });
    expect((await lexpinJson(['ingest', newFile('units.jsonl', jsonl(units))])).units).toEqual(units);
  });

  test('a cut-off file is refused by name', async () => {
    const { code, stderr } = await lexpin([
      'ingest',
      newFile('cut.xhtml', readFileSync(sourcePath('eu/dora-2022-2554-oj.en.xhtml')).subarray(0, 400_000)),
    ]);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/cut\.xhtml.*cut off/)]);
  });
});
