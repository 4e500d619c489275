import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { beforeAll, expect, test } from 'vitest';
import * as z from 'zod';
import { wholeNumber } from '../../src/cli/flags/shared.js';
import { newFile, project } from '../support/cli.js';
import { breaks } from './surface/breaks.js';
import { commandEntry } from './surface/commands.js';
import { currentSurface } from './surface/current.js';
import { type Entry, read, write } from './surface/outline.js';
import { record, RECORD, recorded } from './surface/record.js';
import { schemaEntry } from './surface/schema.js';

let surface: Entry;
beforeAll(async () => void (surface = await currentSurface()));

test('nothing that was recorded is broken', () => {
  expect(recorded().parts.size).toBeGreaterThan(50);
  expect(breaks(recorded(), surface)).toEqual([]);
});

test('the record holds the whole surface, and additions to it are recorded', () => {
  const file = newFile('surface.txt', 'routes\n GET /healthz\n');
  expect(record(surface, file)).toEqual([]);
  expect(recorded(file)).toEqual(surface);
});

test('the command that records refuses a break, and writes nothing', () => {
  const promised = `${readFileSync(RECORD, 'utf8')}operation get_more\n`
    .replace('\nroutes\n', '$& GET /v0\n')
    .replace('\nimport lexpin/client\n', '$& connect: declared value\n');
  const file = newFile('surface.txt', promised);
  const args = ['--import', 'tsx', 'tests/compatibility/record-surface.ts', file];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' });
  expect(stderr.match(/(?<=^ {2}).+/gm)).toEqual([
    'import lexpin/client > connect: is gone',
    'routes > GET /v0: is gone',
    'operation get_more: is gone',
  ]);
  expect([status, readFileSync(file, 'utf8')]).toEqual([1, promised]);
});

/** Through the written form, as the record is. */
function between(before: Entry, after: Entry) {
  const [was, is] = [before, after].map((part) => ({ facts: [], parts: new Map([['it', part]]) }));
  return breaks(read(write(was)), is).join('; ');
}

const [text, kinds] = [z.string(), z.enum(['a', 'b c'])];
const strict = z.strictObject;

test.each([
  [{ a: text }, {}, 'it > a: is gone'],
  [{ a: text }, { a: z.number() }, 'it > a: no longer takes string'],
  [{ a: z.number() }, { a: z.int() }, 'it > a: no longer takes number'],
  [{ a: text.optional() }, { a: text }, 'it > a: is now required'],
  [{}, { a: text }, 'it > a: is new and required'],
  [{ a: z.array(strict({})) }, { a: z.array(strict({ b: text })) }, 'it > a > [] > b: is new and required'],
  [{ a: kinds }, { a: z.enum(['a']) }, 'it > a: no longer takes "b c"'],
  [{ a: text }, { a: kinds }, 'it > a: no longer takes string'],
  [{ a: text.max(9) }, { a: text.max(8) }, 'it > a: is now maxLength=8'],
  [{ a: z.int() }, { a: z.int().min(0) }, 'it > a: is now minimum=0'],
  [{ a: text }, { a: text.regex(/^a b/) }, 'it > a: is now pattern="^a b"'],
  [{ a: z.int().default(1) }, { a: z.int().default(2) }, 'it > a: has lost default=1'],
  [{ a: z.looseObject({}) }, { a: strict({}) }, 'it > a > *: is gone'],
  [{ a: strict({ b: text }) }, { a: z.looseObject({}).pipe(strict({})) }, 'it > a > b: is gone'],
  [{ a: text }, { a: text.optional(), b: strict({ c: text }).optional() }, ''],
  [{ a: kinds, b: kinds }, { a: z.enum(['a', 'b c', 'd']), b: text }, ''],
  [{ a: z.int().min(1).max(5) }, { a: z.number().min(0) }, ''],
  [{ a: text }, { a: z.union([text, strict({ b: text })]) }, ''],
])('arguments %#', (before, after, found) => {
  expect(between(schemaEntry(strict(before), 'input'), schemaEntry(strict(after), 'input'))).toBe(found);
});

test.each([
  [{ a: z.array(z.object({ b: text })) }, { a: z.array(z.object({})) }, 'it > a > [] > b: is gone'],
  [{ a: text }, { a: text.optional() }, 'it > a: is now optional'],
  [{ a: text }, { a: text.nullable() }, 'it > a: may now be null'],
  [{ a: text }, { a: z.number() }, 'it > a: may now be number'],
  [{ a: kinds }, { a: z.enum(['a']) }, 'it > a: no longer gives "b c"'],
  [
    { a: strict({ b: text }) },
    { a: z.union([strict({ b: text }), strict({})]) },
    'it > a > b: is now optional',
  ],
  [{ a: text.nullable().optional() }, { a: text, b: text }, ''],
  [{ a: kinds }, { a: z.enum(['a', 'b c', 'd']) }, ''],
])('results %#', (before, after, found) => {
  expect(between(schemaEntry(z.object(before), 'output'), schemaEntry(z.object(after), 'output'))).toBe(
    found,
  );
});

const command = () => new Command('go');
const flag = (option: Option) => command().addOption(option);
const n = () => new Option('--n <N>');

test.each([
  [flag(n()), command(), 'it > --n: is gone'],
  [flag(n()), flag(n().makeOptionMandatory()), 'it > --n: is now required'],
  [flag(new Option('--n')), flag(n()), 'it > --n: has lost switch'],
  [flag(n().env('N')), flag(n().env('M')), 'it > --n: has lost env=N'],
  [flag(n().choices(['a', 'b'])), flag(n().choices(['a'])), 'it > --n: no longer takes "b"'],
  [
    flag(n().argParser(wholeNumber(0, 9))),
    flag(n().argParser(wholeNumber(0, 8))),
    'it > --n: is now maximum=8',
  ],
  [command(), command().argument('<A>'), 'it > #1: is new and required'],
  [command().argument('[A...]'), command().argument('[A]'), 'it > #1: has lost several'],
  [command().alias('run'), command(), 'it: has lost alias=run'],
  [command().addCommand(command()), command(), 'it > go: is gone'],
  [command().argument('<A>'), flag(n()).argument('[B]').argument('[C]').alias('run'), ''],
])('commands %#', (before, after, found) => {
  expect(between(commandEntry(before), commandEntry(after))).toBe(found);
});
