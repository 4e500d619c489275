import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { newFile } from '../support/cli.js';
import { fixtureRoot, offlineRoot } from '../support/roots.js';
import { brief, errors, marked, places, repository } from './repository.js';

const DAY = '2025-04-01';
let root;
beforeAll(async () => {
  root = await fixtureRoot();
});

/** Each row is a line of a file, and then the eIds that it cites. */
async function expectRows(file, rows, spell = (text) => text) {
  const report = await repository({ [file]: spell(rows.map(([line]) => line).join('\n')) }, root).lock(DAY);
  expect(errors(report)).toEqual([]);
  expect(places(report)).toEqual(
    rows.flatMap(([, ...eids], index) => eids.map((eid) => `${file}:${index + 1} ${eid}`)),
  );
  return report;
}

const CODE = [
  ['// lexpin: Article 5(3) FIXREG', 'art_5__para_3'],
  ['x = 1  # LEXPIN: fixreg art_5__para_1', 'art_5__para_1'],
  ['/* @law Art. 6 FIXREG */ run(7);', 'art_6'],
  [' * @cite FIXREG Articles 7(1) and 8', 'art_7__para_1', 'art_8'],
  ['-- Law: Article 9 of the Fixture Regulation', 'art_9'],
  ['<!-- @lexpin fixreg:art_10 -->', 'art_10'],
  [';; lexpin: FIXREG Art. 1; FIXREG Art. 2', 'art_1', 'art_2'],
  ['% lexpin: fixreg art_3, art_4', 'art_3', 'art_4'],
  ['REM lexpin: FIXREG Articles 10 to 12', 'art_10', 'art_11', 'art_12'],
  ['//lexpin:Art. 5(4) FIXREG - report within 72 hours', 'art_5__para_4'],
  ['# lexpin: Art. 5(4) FIXREG (report within 72 hours)', 'art_5__para_4'],
  ['    lexpin: Recital 2 FIXREG', 'rec_2'],
  ['// Keep a register. @law Art. 5(2) FIXREG', 'art_5__para_2'],
  ['// lexpin: Article 11', 'art_11'],
  ['// Article 4 FIXREG is not marked, and nor is Murphy’s law: section 5.'],
  ['// @cite{FIXREG Art. 4} (see ticket 12, item 3)', 'art_4'],
  ['// lexpin Article 4 FIXREG', 'art_4'],
  ['// lexpin: cite: Article 4 FIXREG', 'art_4'],
  ['// lexpin checks this file, and @cite{knuth84} is a book.'],
  ['  law: string;'],
  ['  readonly #law: Law = connect("db://law:5432", \'lexpin: failed\');'],
  ['#law: Art. 9 FIXREG', 'art_9'],
  ["' law: Art. 9 FIXREG", 'art_9'],
  ['<!--lexpin:Art. 9 FIXREG-->', 'art_9'],
  ['  lexpin: { version: 1 },'],
  ['@law = mail("me@law.example") // see lexpin::check'],
  ['// law: associativity (lexpin-ignore)'],
  ['// lexpin-ignore-next-line'],
  ['// lexpin: Article 99 FIXREG'],
];

const MARKDOWN = [
  ['---'],
  ['basis: Article 1 FIXREG', 'art_1'],
  ['---'],
  ['# Reporting (**Art. 5(3)** FIXREG)', 'art_5__para_3'],
  [''],
  ['Section 3 of this policy follows [Article 6(1)](https://law.example/6) of the', 'art_6__para_1'],
  ['Fixture Regulation. It also follows'],
  ['`FIXREG Article 7`.', 'art_7'],
  ['```js'],
  ['// lexpin: Article 99 FIXREG'],
  ['<!-- lexpin-ignore-file -->'],
  ['```'],
  ['| Control | Act | Provision | CCPA |'],
  ['| --- | --- | --- | --- |'],
  ['| C1 | FIXREG | Art. 8 | Art. 99 |', 'art_8'],
  ['| C2 | | Art. 9 FIXREG |', 'art_9'],
  [''],
  ['| Control | FIXREG article |'],
  ['| --- | --- |'],
  ['| C3 | Art. 10(1) |', 'art_10__para_1'],
  ['| C4 \\| C5 | 5 (3), 6 |', 'art_5__para_3', 'art_6'],
  [''],
  ['| Act | Note | Article | CCPA article |'],
  ['| --- | --- | --- | --- |'],
  ['| the Fixture Regulation || 4 | 99 |', 'art_4'],
  [''],
  ['| Control | Art. (FIXREG) |'],
  ['| --- | --- |'],
  ['| C6 | 7(1) |', 'art_7__para_1'],
  [''],
  ['Article&nbsp;9 FIXREG', 'art_9'],
  [''],
  ['<!-- lexpin: fixreg art_11 -->', 'art_11'],
  ['- Article 98 FIXREG <!-- lexpin-ignore -->'],
];

const YAML = [
  ['# Under Article 1 FIXREG', 'art_1'],
  ['controls:'],
  ['  - basis: "Art. 5(3) FIXREG"', 'art_5__para_3'],
  ["    also: ['FIXREG Art. 6', Article 7 FIXREG] # lexpin: fixreg art_8", 'art_6', 'art_7', 'art_8'],
  ['    why: >-'],
  ['      We keep a register, as'],
  ['      Article 5(2) of the', 'art_5__para_2'],
  ['      Fixture Regulation asks.'],
  ['  - act: FIXREG'],
  ['    article: 9', 'art_9'],
  ['    ccpa: [Art. 99]'],
  ['    controls: [{ act: CCPA, article: 99 }]'],
  ['  - { compare_with: FIXREG, basis: Art. 99 }'],
  ['  - { act: FIXREG., articles: "6, 7 (1)" }', 'art_6', 'art_7__para_1'],
  ['  - { act: FIXREG, art: 9-10 }', 'art_9', 'art_10'],
  ['  - fixreg:'],
  ['      - Art. 10', 'art_10'],
  ['  - law: "Article\\u00a011 FIXREG"', 'art_11'],
  ['---'],
  ['lexpin:'],
  ['  law: German'],
  ['  Article 12 FIXREG: done', 'art_12'],
];

const FILES = [
  ['a.src', CODE],
  ['a.md', MARKDOWN],
  ['a.yml', YAML],
];

test.each(FILES)('finds the citations of %s on their lines', (file, rows) => expectRows(file, rows));

test.each(FILES)('finds the same in %s as Windows saves it', (file, rows) =>
  expectRows(file, rows, (text) => `\ufeff${text.replaceAll('\n', ' \r\n')}`),
);

test('tabs and other spaces do not matter', () =>
  expectRows('a.c', [['\t//\tlexpin:\tArticle\u00a05(3)   FIXREG\t', 'art_5__para_3']]));

test('a number under the name of an act is read if a key says what it numbers, and else reported', async () => {
  const { findings } = await expectRows('a.yaml', [
    ['articles: { fixreg: [4, 5(3)] }', 'art_4', 'art_5__para_3'],
    ['covered: { fixreg: [6] }'],
    ['reviewed: { fixreg: 2025-03-01, ccpa: [7] }'],
  ]);
  expect(brief(findings)).toEqual(['2 not-checked']);
});

test('a template that is not YAML yet keeps its citations, with a warning', async () => {
  const { findings } = await expectRows('a.yaml', [
    ['{{- if .on }}'],
    ['basis: Article 8 FIXREG', 'art_8'],
    ['{{- end }}'],
  ]);
  expect(brief(findings)).toEqual(['1 file-not-read']);
});

test('a marked citation that cannot be checked is an error, and nothing is locked', async () => {
  const rows = [
    ['the reporting rule', 'invalid-citation'],
    ['', 'invalid-citation'],
    ['FIXREG', 'invalid-citation'],
    ['Art. 5 FIXREG, Artcle 6', 'invalid-citation'],
    ['FIXREG Art. 5(3', 'invalid-citation'],
    ['Article 99 FIXREG', 'unit-not-found'],
    ['FIXREG Articles 4 and 98', 'unit-not-found'],
    ['fixreg art_97', 'unit-not-found'],
    ['Article 5 GDPR', 'not-held'],
    ['eu-gdpr art_5', 'pack-not-installed'],
    ['Article 5 widgets', 'ambiguous-citation'],
    ['Article 5 FIXREG,', 'invalid-citation'],
  ];
  const { lock, folder } = repository({ 'a.ts': marked(rows.map(([written]) => written)) }, root);
  const report = await lock(DAY);
  expect(brief(errors(report))).toEqual(rows.map(([, rule], index) => `${index + 1} ${rule}`));
  expect(errors(report)[6].message).toContain('`article 98 FIXREG`');
  expect([report.code, existsSync(join(folder, 'lexpin.lock'))]).toEqual([1, false]);
});

test('a number that only one of several acts has does not choose that act', async () => {
  const files = { 'a.ts': marked(['Article 5', 'Article 45e', 'Article 33(1) GDPR']) };
  const report = await repository(files, await offlineRoot()).lock();
  expect(brief(errors(report))).toEqual(['1 ambiguous-citation', '2 ambiguous-citation']);
}, 300_000);

test('prose on another act is not checked, and prose on a missing unit fails', async () => {
  const text = 'Article 8 FIXREG.\n\nArticle 5 of the Data Act.\n\nArticle 6.\n\nArticle 99 FIXREG.';
  const report = await repository({ 'a.md': text }, root).lock(DAY);
  expect(brief(report.findings)).toEqual(['3 not-checked', '5 not-checked', '7 unit-not-found']);
  expect(report.totals.not_checked).toBe(2);
});

test('a number under an act that is not installed, and a file that is not UTF-8, are reported', async () => {
  const files = {
    'a.yaml': '- { act: FIXREG, article: 8 }\n- { act: CCPA, article: 9 }',
    'b.md': Buffer.from('Article\u00a04 FIXREG', 'latin1'),
  };
  const { findings } = await repository(files, root).lock(DAY);
  expect(brief(findings)).toEqual(['2 not-checked', '1 file-not-read']);
});

test('ignored files, links, binaries and huge files are passed over', async () => {
  const [good, bad] = [marked(['Article 8 FIXREG']), marked(['Article 99 FIXREG'])];
  const { lock, folder } = repository(
    {
      '.git/hook': bad,
      '.gitignore': 'build/\r\n*.gen.ts\r\n',
      '.lexpinignore': 'archive\n',
      '.github/a.sh': good,
      'archive/a.ts': bad,
      'node_modules/a/a.js': bad,
      'src/[id] (x)/.gitignore': '*.tmp\n',
      'src/.gitignore': '!kept.gen.ts\n',
      'src/[id] (x)/build/a.ts': bad,
      'src/[id] (x)/a.gen.ts': bad,
      'src/kept.gen.ts': good,
      'src/deep/kept.gen.ts': good,
      'src/[id] (x)/deep/a.tmp': bad,
      'src/[id] (x)/deep/a.ts': good,
      'own.ts': `// lexpin-ignore-file\n${bad}`,
      'a.bin': `\0\0${bad}`,
      'nul.ts': `${bad}\0`,
      'huge.ts': bad.padEnd(3_000_000),
      'wide.ts': Buffer.from(`\ufeff${bad}`, 'utf16le'),
    },
    root,
  );
  const outside = newFile('a.ts', bad);
  symlinkSync(outside, join(folder, 'link.ts'));
  symlinkSync(join(outside, '..'), join(folder, 'linked'));
  const report = await lock(DAY);
  const inSource = [
    'src/[id] (x)/deep/a.ts:1 art_8',
    'src/deep/kept.gen.ts:1 art_8',
    'src/kept.gen.ts:1 art_8',
  ];
  expect([report.code, places(report)]).toEqual([0, ['.github/a.sh:1 art_8', ...inSource]]);
  expect(report.skipped.map(({ file, reason }) => `${file}: ${reason}`)).toEqual([
    'a.bin: binary',
    'huge.ts: larger than 2 MiB',
    'link.ts: a link',
    'linked: a link',
    'nul.ts: text with a NUL character in it',
    'own.ts: lexpin-ignore-file',
    'wide.ts: UTF-16, not UTF-8',
  ]);
  expect(report.findings.map(({ file, rule }) => `${file} ${rule}`)).toEqual([
    'huge.ts file-not-read',
    'nul.ts file-not-read',
    'wide.ts file-not-read',
  ]);
  const below = await lock(DAY, 'src');
  expect([below.code, below.lockfile, places(below)]).toEqual([0, 'src/lexpin.lock', inSource]);
});

test('finding nothing is no pass', async () => {
  const { lock, check, write } = repository({ 'a.ts': marked(['Article 8 FIXREG']) }, root);
  await lock(DAY);
  write({ 'a.ts': '' });
  for (const report of [await check(DAY), await lock(DAY)])
    expect([report.code, brief(report.findings)]).toEqual([1, ['1 no-citations']]);
});
