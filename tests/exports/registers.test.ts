import { createHash } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import ExcelJS from 'exceljs';
import { unzipSync } from 'fflate';
import ICAL from 'ical.js';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lexpin } from '../support/cli.js';
import { rootWithRules } from '../support/sample-pack.js';
import { httpServer, overStdio } from '../support/server.js';

const LAW = `
import eu-periods
effective from 2025-01-01
input harmless
input dormant presumed false cite art_9 label en "it does no business"
input risky(s: Subject)
input seasonal label en "it works only in summer"
event notified_at latest NOTICE

duty KEEP cite art_1 controller must "=1+1" evidence ledger
exemption asleep cite art_9 lifts KEEP when dormant
duty SMALL cite art_1 controller must "audit" every 1 year by "30 June" evidence audit_report
exemption tiny cite art_9 lifts SMALL when profile.employees < 50
duty MAYBE cite art_1 controller must "post *hours* {{ here }};=2+2" when seasonal every 6 months evidence poster
duty NOTICE cite art_2 controller must "notify" within 72 hours of aware_at "learning of it" under elapsed
exemption no_harm cite art_9 lifts NOTICE upon harmless
duty FINAL cite art_4 controller must "report" within 1 month of notified_at "notifying" under elapsed
duty TELL cite art_5 controller must "tell" within "without delay" of aware_at "learning of it"
duty ENROL cite art_6 controller must "enrol" by 2026-09-17
duty YEARLY cite art_6 controller must "file a return" every 1 year by "1 March"
duty LATER cite art_7 from 2027-01-01 controller must "label"
duty EACH cite art_8 ai_provider of s must "assess" when risky(s) by 2026-10-01
${Array.from({ length: 1001 }, (_, at) => `duty CHORE${at} cite art_3 processor must "do chore ${at}"`).join('\n')}`;

const SUBJECTS = ['=HYPERLINK("x")', '@a b', '@a,b', '-1\r\nEND:VEVENT', '_x0041_ é'];
const profile = {
  entity_roles: ['controller'],
  employees: 10,
  subjects: SUBJECTS.map((id) => ({ id, roles: ['ai_provider'], facts: { 'sample.risky': true } })),
};
const events = { aware_at: '2026-03-27T14:30+01:00' };

let root, rest;
beforeAll(async () => {
  root = await rootWithRules(
    LAW,
    'Invented: 50, 72 hours, 1 month, 6 months, 1 year, 17 September 2026, 1 October 2026.',
  );
  rest = await httpServer(['--root', root, '--toolset', 'all']);
});
afterAll(() => rest?.stop());

async function exported(register, format, more = {}) {
  const asked = { register, format, entity_profile: profile, as_of: '2026-03-27', ...more };
  const { data, error } = await (await rest.post('export_register', asked)).json();
  expect(error).toBeUndefined();
  return { ...data, file: Buffer.from(data.content, data.encoding) };
}

const rowsOf = ({ file }) => parse(file, { bom: true, columns: true });
const standings = (rows) => Object.fromEntries(rows.map((row) => [row.Atom, row.Standing]));

describe('CSV', () => {
  test('each duty has its own standing, with the reason', async () => {
    const rows = rowsOf(await exported('obligations', 'csv'));
    expect(standings(rows)).toMatchObject({
      KEEP: 'Binds',
      SMALL: 'Exempted',
      MAYBE: 'Undetermined',
      LATER: 'Upcoming',
    });
    expect(rows.find(({ Atom }) => Atom === 'KEEP').Assuming).toBe(
      'it is not so that it does no business [not dormant]',
    );
    expect(rows.map(({ Why }) => Why).filter(Boolean)).toEqual([
      'Depends on facts.sample.seasonal',
      expect.stringMatching(/^Lifted by Article 9/),
    ]);
  });

  test('evidence of a duty that is exempted or undetermined is marked', async () => {
    const file = await exported('evidence', 'csv');
    const rows = rowsOf(file);
    expect(rows.map((row) => `${row.Evidence} ${row.Standing}`)).toEqual([
      'audit_report Exempted',
      'ledger Binds',
      'poster Undetermined',
    ]);
    expect(rows[0].Why).toMatch(/^Lifted by Article 9/);
    expect(file.warnings.join()).not.toContain('Exemptions lift');
  });

  test('a register longer than the longest page is whole, and without a profile nothing binds', async () => {
    const rows = rowsOf(
      await exported('obligations', 'csv', { entity_profile: undefined, pack_id: 'sample' }),
    );
    expect([rows.length, new Set(rows.map(({ Atom }) => Atom)).size]).toEqual([1011, 1011]);
    expect(new Set(rows.map(({ Standing }) => Standing))).toEqual(new Set(['Not decided']));
  });

  test.each(['obligations', 'evidence', 'calendar'])(
    'no cell of %s is a formula, at whatever sign it is split',
    async (register) => {
      const cells = rowsOf(await exported(register, 'csv')).flatMap(Object.values);
      expect(cells.flatMap((cell) => cell.split(/[;\n\t]/)).filter((cell) => /^[=+\-@]/.test(cell))).toEqual(
        [],
      );
      expect(cells).toContain("post *hours* {{ here }};'=2+2");
    },
  );
});

test('the workbook has a sheet for each register and one about it, all of it text', async () => {
  const { file, sha256, receipt_ids } = await exported('all', 'xlsx', { events });
  expect(createHash('sha256').update(file).digest('hex')).toBe(sha256);
  const { worksheets } = await new ExcelJS.Workbook().xlsx.load(file);
  expect(worksheets.map(({ name, views }) => [name, views[0].state, views[0].ySplit])).toEqual(
    ['Obligations', 'Evidence', 'Calendar', 'About'].map((name) => [name, 'frozen', 1]),
  );
  const [duties, , calendar, about] = worksheets.map((sheet) => sheet.getSheetValues().filter(Boolean));
  expect(duties.flat()).toEqual(expect.arrayContaining(['=1+1', SUBJECTS[0], SUBJECTS[4]]));
  expect(calendar[1].slice(1, 3)).toEqual(['2026-03-30T14:30+01:00', 'Conditional']);
  expect(Object.values(unzipSync(file)).some((part) => /<f[ >]/.test(Buffer.from(part).toString()))).toBe(
    false,
  );
  expect(about.map((row) => row[1])).toEqual(
    expect.arrayContaining(['As of', 'Profile', 'Event', 'Release', 'Open question', 'Disclaimer']),
  );
  expect(about.filter((row) => row[1] === 'Receipt').map((row) => row[2])).toEqual(receipt_ids);
  expect(receipt_ids).toHaveLength(2);
  for (const id of receipt_ids)
    expect((await lexpin(['receipts', 'replay', id, '--root', root])).code).toBe(0);
});

test('a sheet can be filtered and printed, and its rows are as tall as their text', async () => {
  const workbook = await new ExcelJS.Workbook().xlsx.load((await exported('evidence', 'xlsx')).file);
  const [evidence, about] = workbook.worksheets;
  expect(evidence.autoFilter).toBe('A1:M4');
  expect(evidence.pageSetup).toMatchObject({
    orientation: 'landscape',
    fitToPage: true,
    fitToHeight: 0,
    printTitlesRow: '1:1',
  });
  expect([about.getRow(2).height, about.lastRow.height]).toEqual([15, 30]);
});

describe('iCalendar', () => {
  async function diary(more) {
    const { content, left_out } = await exported('calendar', 'ics', more);
    const found = new ICAL.Component(ICAL.parse(content)).getAllSubcomponents('vevent');
    return { left_out, entries: found.map((entry) => new ICAL.Event(entry)) };
  }
  const action = ({ summary }) => summary.replace(/Article [^:]*: /, '');

  test('has each date that is known, and names what has none', async () => {
    const { entries, left_out } = await diary({ events });
    const shown = entries.map((entry) =>
      [entry.startDate.toString(), entry.component.getFirstPropertyValue('status'), action(entry)].join(' '),
    );
    expect(shown.filter((line) => !line.includes('assess'))).toEqual([
      '2026-03-30T13:30:00Z TENTATIVE [Conditional] notify',
      '2026-04-30 CONFIRMED [At the latest] report',
      '2026-09-17 CONFIRMED enrol',
      '2027-03-01 CONFIRMED file a return',
      '2027-01-01 CONFIRMED 1 duty of sample starts to apply',
    ]);
    expect(new Set(entries.map(({ uid }) => uid)).size).toBe(5 + SUBJECTS.length);
    expect(entries.filter((entry) => entry.isRecurring()).map(action)).toEqual(['file a return']);
    expect(left_out).toEqual([
      expect.stringMatching(/tell \[Owed\].*without delay/),
      expect.stringMatching(/post.*\[Conditional\], every 6 months/),
      expect.stringMatching(/audit \[Exempted by Article 9/),
    ]);
  });

  test('a UID stays as more is known of an incident, and another incident has others', async () => {
    const uidOf = async (more) =>
      (await diary(more)).entries.find(({ summary }) => summary.endsWith('report')).uid;
    const first = await uidOf({ events });
    expect(
      await uidOf({ events: { ...events, notified_at: '2026-03-28T09:00+01:00' }, as_of: '2026-04-02' }),
    ).toBe(first);
    expect(await uidOf({ events: { aware_at: '2026-05-04T10:00Z' } })).not.toBe(first);
  });
});

test('the OSCAL catalog keeps apart what does not bind, with valid and stable identifiers', async () => {
  const catalogOf = async (more) =>
    JSON.parse((await exported('obligations', 'oscal', more)).content).catalog;
  const { uuid, groups, metadata } = await catalogOf({});
  expect(groups.map(({ id }) => id)).toEqual(['binds', 'undetermined', 'upcoming', 'exempted']);
  expect(groups[1].controls).toMatchObject([
    { id: 'sample_MAYBE', title: String.raw`Undetermined: post \*hours\* \{\{ here \}\};=2+2` },
  ]);
  const controls = groups.flatMap((group) => group.controls);
  const ids = controls.flatMap(({ id, parts }) => [id, ...parts.map((part) => part.id)]);
  const props = [metadata, ...controls].flatMap((each) => each.props);
  expect(new Set(ids).size).toBe(ids.length);
  for (const token of [...ids, ...props.map(({ name }) => name)]) expect(token).toMatch(/^[A-Za-z_][\w.-]*$/);
  for (const { value } of props) expect(value).toMatch(/^\S(.*\S)?$/);
  expect((await catalogOf({})).uuid).toBe(uuid);
  expect((await catalogOf({ entity_profile: { ...profile, employees: 60 } })).uuid).not.toBe(uuid);
});

test('over MCP a file is whole or absent, with the way to it', async () => {
  const server = await overStdio(['--root', root, '--toolset', 'registers']);
  try {
    const small = await server.data('export_register', { register: 'text' });
    expect(small.content).toContain('</akomaNtoso>');
    const { data, mcp } = await server.call('export_register', {
      register: 'obligations',
      format: 'csv',
      pack_id: 'sample',
    });
    expect(mcp.truncated).toBe(true);
    expect(data).toMatchObject({
      content: null,
      counts: { obligations: 1011 },
      whole: { route: 'POST /v1/export_register' },
    });
  } finally {
    await server.close();
  }
});

test('where facts choose the start of a duty, its evidence has each possible day', async () => {
  const law = `
input listed(s: Subject)
input built_in(s: Subject)
derived starts(s: Subject, on: Date)
rule early cite art_9 starts(s, 2027-12-02) when listed(s)
rule late cite art_9 starts(s, 2028-08-02) when built_in(s)
duty WATCH cite art_4 ai_deployer of s must "monitor" applies from starts evidence log`;
  const dated = await rootWithRules(law, 'Invented: 2 December 2027, 2 August 2028.');
  const asked = ['evidence', '--role', 'ai_deployer', '--as-of', '2026-03-27', '--as', 'csv', '--out', '-'];
  const { stdout } = await lexpin(['export', ...asked, '--root', dated]);
  expect(rowsOf({ file: stdout })).toMatchObject([{ 'Applies from': '2027-12-02 or 2028-08-02' }]);
});
