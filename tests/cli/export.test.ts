import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readText } from '../../src/ingest/read.js';
import { lexpin, newFile, newFolder } from '../support/cli.js';
import { fixtureRoot, offlineRoot } from '../support/roots.js';

async function exporting(args, root = fixtureRoot) {
  const cwd = newFolder();
  const outcome = await lexpin(['export', ...args, '--root', await root()], { cwd });
  return { ...outcome, files: readdirSync(cwd), read: (name) => readFileSync(join(cwd, name)) };
}

test('the extension says the kind of file, and without --out it gets a name', async () => {
  const asked = ['calendar', '--role', 'operator', '--event', 'aware_at=2026-03-27T14:30+01:00'];
  const named = await exporting([...asked, '--out', 'due.ICS']);
  expect(named.read('due.ICS').toString()).toMatch(/^BEGIN:VCALENDAR/);
  expect(named.stdout).toContain('fixreg is an invented fixture');
  expect((await exporting(asked)).files).toEqual(['calendar-2026-03-27.xlsx']);
});

test('a file is replaced only with --force', async () => {
  const out = newFile('register.csv', 'mine');
  const asked = ['obligations', '--role', 'operator', '--out', out];
  expect(await exporting(asked)).toMatchObject({ code: 2, stderr: expect.stringContaining('--force') });
  expect(readFileSync(out, 'utf8')).toBe('mine');
  await exporting([...asked, '--force']);
  expect(readFileSync(out, 'utf8')).toContain('FIXREG-Art4.1-Ob1');
});

test.each([
  ['2025-02-01', '2024-06-01'],
  ['2025-06-01', '2025-03-01'],
])('the text on %s is the edition of %s, and standard output has nothing else', async (day, date) => {
  const { stdout } = await exporting(['text', '--as-of', day, '--out', '-']);
  const source = readText(readFileSync(`packs/fixreg/text/fixreg-${date}.akn.xml`));
  const read = readText(Buffer.from(stdout));
  expect(read).toMatchObject({ date, work_iri: source.work_iri, language: 'en' });
  const enacted = ({ units }) =>
    units.flatMap((unit) => (unit.kind === 'recital' ? [] : { ...unit, amended_by: undefined }));
  expect(enacted(read)).toEqual(enacted(source));
  expect(read.units[0].eid).toBe('rec_1');
  expect(stdout.includes('The recitals are those of')).toBe(read.consolidated);
});

test.each([
  [['obligations', '--role', 'operator', '--out', 'a.ics'], 'calendar as xlsx, csv, ics'],
  [['obligations', '--role', 'operator', '--out', 'a.pdf'], '.json (oscal)'],
  [['obligations', '--role', 'operator', '--out', 'a.xlsx', '--as', 'csv'], 'End it in .csv'],
  [['obligations', '--role', 'operator', '--out', 'no/a.csv'], 'no folder'],
  [['obligations', '--role', 'operator', '--event', 'aware_at=2026-01-01'], 'It is for calendar, all'],
  [['evidence'], 'needs a profile or a pack'],
  [['text', '--language', 'fr'], 'not held in `fr`'],
])('%j is refused, and writes nothing', async (args, said) => {
  const { code, stderr, files } = await exporting(args);
  expect(stderr).toContain(said);
  expect([code === 0, files]).toEqual([false, []]);
});

test('a pack without its text says how to get it', async () => {
  const { code, stderr } = await exporting(['text', '--pack', 'eu-gdpr'], offlineRoot);
  expect([code, stderr]).toEqual([1, expect.stringContaining('lexpin add eu-gdpr')]);
});
