import { beforeAll, expect, test } from 'vitest';
import { callCli, jsonl, lexpinJson, newFile, newFolder } from '../support/cli.js';
import { fixtureRoot } from '../support/roots.js';
import { brief, errors, marked, repository } from './repository.js';

const [BEFORE, AFTER] = ['2025-02-01', '2025-04-01'];
let root;
beforeAll(async () => {
  root = await fixtureRoot();
});

async function locked(citations, day = BEFORE, within = root) {
  const made = repository({ 'a.ts': marked(citations) }, within);
  expect(errors(await made.lock(day))).toEqual([]);
  return made;
}

test('a change in substance fails with its redline and basis, and an editorial one passes', async () => {
  const { check, lock, run } = await locked([
    'Article 5 FIXREG',
    'Article 7(1) FIXREG',
    'Article 5(2) FIXREG',
  ]);
  expect((await check(BEFORE)).code).toBe(0);
  const report = await check(AFTER);
  expect([report.code, brief(report.findings)]).toEqual([1, ['1 text-changed', '2 editorial-change']]);
  expect(report.findings[0].redline).toContain('EUR [-5000-]{+10000+}');
  expect(report.citations.map(({ result }) => result)).toEqual(['failed', 'passed', 'passed']);
  const { stdout } = await run('check', '--as-of', AFTER, '--format', 'text');
  expect(stdout).toMatch(
    /^a\.ts:1:12: error: .*Article 5 FIXREG.*\n +Basis: Fixture Regulation 2025\/1\n.*\[-5000-\]/,
  );

  const { pins } = await lock(AFTER);
  expect(pins.map(({ change, eid }) => `${change} ${eid}`)).toEqual([
    'updated art_5',
    'updated art_7__para_1',
  ]);
  expect(await check(AFTER)).toMatchObject({ code: 0, findings: [] });
  expect(errors(await check(BEFORE))[0].redline).toContain('[-10000-]{+5000+}');
});

test('a start of application is a warning within the horizon, and a failure once it has come', async () => {
  const { check } = await locked(['Article 8 FIXREG', 'Chapter II FIXREG'], AFTER);
  const due = async (horizon) =>
    (await check(AFTER, '--horizon', horizon)).findings.map(({ rule, due }) => `${rule} ${due}`);
  expect(await due('274')).toEqual([]);
  expect(await due('275')).toEqual(['change-due 2026-01-01', 'change-due 2026-01-01']);
  expect((await check('2025-12-31')).code).toBe(0);
  const report = await check('2026-01-01');
  expect(brief(errors(report))).toEqual(['1 began-to-apply', '2 began-to-apply']);
  expect(errors(report)[0].basis).toContain('Article 12(2)');
  expect(report.findings.at(-1)).toMatchObject({ rule: 'stale-sources', pack_id: 'fixreg' });
});

test('entry into force warns, and a unit that is less far into force than its pin fails', async () => {
  const { check, lock } = await locked(['Article 8 FIXREG'], '2024-06-15');
  expect(await check('2024-06-15')).toMatchObject({
    code: 0,
    findings: [{ rule: 'change-due', due: '2024-07-01' }],
  });
  expect(await check('2024-07-01')).toMatchObject({
    code: 0,
    findings: [{ rule: 'entered-into-force', level: 'warning' }],
  });
  for (const [pinned, earlier] of [
    ['2024-07-01', '2024-06-15'],
    ['2026-01-01', AFTER],
  ]) {
    await lock(pinned);
    const report = await check(earlier);
    expect([report.code, brief(errors(report))]).toEqual([1, ['1 status-changed']]);
  }
});

test("the publisher's warning on a part is given where the whole is cited, and passes", async () => {
  const own = newFolder();
  const section = (number) => `<P1 id="section-${number}"><Pnumber>${number}</Pnumber><P1para>
    <P2 id="section-${number}-1"><Pnumber>1</Pnumber><P2para><Text>Hive ${number} is kept.</Text></P2para></P2></P1para></P1>`;
  const act = `<Legislation xmlns="http://www.legislation.gov.uk/namespaces/legislation" xmlns:ukm="http://www.legislation.gov.uk/namespaces/metadata">
    <ukm:Metadata><ukm:UnappliedEffects><ukm:UnappliedEffect Type="repealed" AffectedProvisions="s. 2(1)" AffectedSectionRef="section-2-1"/></ukm:UnappliedEffects></ukm:Metadata>
    <Primary><Body>${section(1)}${section(2)}</Body></Primary></Legislation>`;
  await lexpinJson([
    'add',
    `${newFile('hives.xml', act)}@2020-01-01`,
    '--id',
    'hives',
    '--offline',
    '--root',
    own,
  ]);
  const { check } = await locked(['hives sec_1', 'hives sec_2'], BEFORE, own);
  const { code, findings } = await check(BEFORE);
  expect([code, findings.filter(({ rule }) => rule === 'source-warning')]).toMatchObject([
    0,
    [{ line: 2, level: 'warning', message: expect.stringContaining('yet to apply') }],
  ]);
});

test('a later edition is a warning with its redline', async () => {
  const { check } = await locked(['Article 5(3) FIXREG', 'Article 7 FIXREG']);
  expect(await check(BEFORE)).toMatchObject({
    code: 0,
    findings: [{ rule: 'change-due', due: '2025-03-01', redline: expect.stringContaining('{+10000+}') }],
  });
});

test('a new citation fails, and a pin that is left over warns', async () => {
  const { check, lock, write } = await locked(['Article 4 FIXREG', 'Article 6 FIXREG']);
  write({ 'a.ts': marked(['Article 4 FIXREG', 'Article 9 FIXREG']) });
  expect(brief((await check(BEFORE)).findings)).toEqual(['2 not-locked', '1 unused-pin']);
  const { pins } = await lock(BEFORE);
  expect(pins.map(({ change, eid }) => `${change} ${eid}`)).toEqual(['removed art_6', 'added art_9']);
});

const hives = (verb, fee, more = []) =>
  jsonl([
    { eid: 'art_1', kind: 'article', num: 'Article 1', heading: `Hives ${verb}`, text: '' },
    { eid: 'art_1__para_1', parent: 'art_1', num: '1.', text: `A keeper ${verb} record:` },
    { eid: 'art_1__para_1__point_a', parent: 'art_1__para_1', num: '(a)', text: 'each swarm.' },
    { eid: 'art_1__para_2', parent: 'art_1', num: '2.', text: `The keeper${fee}s fee is ten crowns.` },
    ...more,
  ]);
const SMOKE = [{ eid: 'art_2', kind: 'article', num: 'Article 2', text: 'Smoke is allowed.' }];
const CITED = ['hives art_1__para_1__point_a', 'hives art_1__para_2', 'hives art_2'];
const EDITIONS = {
  2020: hives('may', "'", SMOKE),
  2021: hives('shall', '’'),
  2022: hives('must', '’'),
};

function addHives(into, ...years) {
  const files = years.map((year) => `${newFile('hives.jsonl', EDITIONS[year])}@${year}-01-01`);
  return lexpinJson(['add', ...files, '--id', 'hives', '--offline', '--root', into]);
}

test('a point fails for its lead-in, and a repealed unit for its repeal', async () => {
  const own = newFolder();
  await addHives(own, 2020, 2021);
  const { check, lock } = await locked(CITED, '2020-06-01', own);
  const coming = (await check('2020-12-01')).findings.filter(({ rule }) => rule === 'change-due');
  expect(coming.map(({ message }) => message)).toEqual([
    expect.stringContaining('another lead-in on 2021-01-01'),
    expect.stringContaining('repealed on 2021-01-01'),
  ]);
  const report = await check('2021-06-01');
  expect(brief(errors(report))).toEqual(['1 lead-in-changed', '3 repealed']);
  expect(errors(report).map(({ redline }) => redline)).toEqual([
    expect.stringContaining('[-may-]{+shall+}'),
    expect.stringContaining('[-Smoke is allowed.-]'),
  ]);
  await lock('2021-06-01');
  const accepted = await check('2021-06-01');
  expect([accepted.code, brief(accepted.findings)]).toEqual([0, ['3 cites-repealed', '1 stale-sources']]);
});

test('without the pinned edition, a change still fails, with a redline while a release has one', async () => {
  const own = newFolder();
  await addHives(own, 2020);
  const { check } = await locked(CITED, '2020-06-01', own);
  await addHives(own, 2021);
  const next = await check('2023-01-01');
  expect(brief(next.findings).slice(0, 3)).toEqual([
    '1 lead-in-changed',
    '2 editorial-change',
    '3 unit-not-found',
  ]);
  expect(next.findings[0].redline).toContain('[-may-]{+shall+}');
  const other = newFolder();
  await addHives(other, 2022);
  const [lost] = (await check('2023-01-01', '--root', other)).findings;
  expect([lost.level, lost.redline, lost.hint]).toEqual([
    'error',
    undefined,
    expect.stringContaining('no longer held'),
  ]);
});

test('a pinned pack that is not installed fails, though only prose cites it', async () => {
  const other = newFolder();
  await addHives(other, 2020);
  const { check, lock, lockfile } = repository({ 'a.md': 'See Article 8 FIXREG.' }, root);
  await lock(AFTER);
  const before = lockfile();
  for (const report of [await check(AFTER, '--root', other), await lock(AFTER, '--root', other)])
    expect([report.code, brief(errors(report))]).toEqual([1, ['1 pack-not-installed']]);
  expect(lockfile()).toBe(before);
});

test('the lockfile has what get_unit gives, and nothing of where or how it is cited', async () => {
  const one = await locked(['Article 10 FIXREG', 'Article 5(3) FIXREG']);
  const other = repository(
    { 'b/c.md': '\n\nFIXREG Art. 5(3), twice: art_5__para_3 FIXREG; FIXREG Art. 10' },
    root,
  );
  await other.lock('2025-02-02');
  expect(other.lockfile()).toBe(one.lockfile());
  const { data } = await callCli(root, 'get_unit', { eid: 'Article 5(3) FIXREG', as_of: BEFORE });
  const { sha256, status, citation, eid } = data.unit;
  expect(JSON.parse(one.lockfile())).toMatchObject({
    format: 1,
    releases: ['fixreg@2025.04'],
    units: [
      {
        sha256,
        status,
        citation,
        eid,
        edition: '2024-06-01',
        application: [{ from: '2025-01-01', begun: true }],
      },
      { eid: 'art_10' },
    ],
  });
  expect(one.lockfile()).not.toContain('incident');
});

test('a damaged lockfile is refused by both commands, and left as it is', async () => {
  const { check, lock, lockfile, write } = await locked(['Article 4 FIXREG']);
  const sound = lockfile();
  for (const [text, code, words] of [
    [sound.replace('"format": 1', '"format": 2'), 'unsupported_version', 'format 2'],
    [sound.replace('\n', '\n<<<<<<< ours\n'), 'invalid_lockfile', 'merge conflict at line 2'],
    [sound.slice(0, 200), 'invalid_lockfile', 'not JSON'],
    [sound.replace('in_force', 'fine'), 'invalid_lockfile', 'units.0.status'],
  ]) {
    write({ 'lexpin.lock': text });
    for (const report of [await check(BEFORE), await lock(BEFORE)])
      expect(report).toMatchObject({ code: 1, error: { code, message: expect.stringContaining(words) } });
    expect(lockfile()).toBe(text);
  }
  write({ 'lexpin.lock': `\ufeff${sound.replaceAll('\n', '\r\n')}` });
  expect((await check(BEFORE)).code).toBe(0);
  write({ 'lexpin.lock': sound.replace(/(?<="sha256": ")\w+/, '0'.repeat(64)) });
  expect(brief(errors(await check(BEFORE)))).toEqual(['1 unclassified-change']);
});

test('wrong usage is refused', async () => {
  const { check, run } = repository({}, root);
  expect(await check(AFTER)).toMatchObject({ code: 1, error: { code: 'file_not_found' } });
  for (const args of [
    ['check', 'nowhere'],
    ['lock', '--as-of', '2025-02-30'],
    ['check', '--horizon', 'soon'],
    ['packs', '--format', 'sarif'],
  ])
    expect([args, (await run(...args)).code]).toEqual([args, 2]);
});

test('SARIF and annotations give the place, and a file name cannot start a command', async () => {
  const name = 'a b,c%\n::stop-commands::x.ts';
  const { run, lock } = repository({ [`src/${name}`]: `\n${marked(['Article 5(3) FIXREG'])}` }, root);
  await lock(BEFORE, '--lockfile', 'law.lock');
  const as = (format) => run('check', '--as-of', AFTER, '--lockfile', 'law.lock', '--format', format);

  const sarif = await as('sarif');
  const { version, runs } = JSON.parse(sarif.stdout);
  const [result] = runs[0].results;
  expect([sarif.code, version, result.level]).toEqual([1, '2.1.0', 'error']);
  expect([result.ruleId, runs[0].tool.driver.rules[result.ruleIndex].id]).toEqual([
    'text-changed',
    'text-changed',
  ]);
  expect(result.locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: 'src/a%20b%2Cc%25%0A%3A%3Astop-commands%3A%3Ax.ts' },
    region: { startLine: 2, startColumn: 12, endLine: 2, endColumn: 31 },
  });

  const github = await as('github');
  const [annotation, ...rest] = github.stdout.trimEnd().split('\n');
  expect([github.code, rest]).toEqual([1, [expect.stringMatching(/^FAILED/)]]);
  expect(annotation).toMatch(
    /^::error file=src\/a b%2Cc%25%0A%3A%3Astop-commands%3A%3Ax\.ts,line=2,[^:]+::The text.*%0ABasis: /,
  );
});
