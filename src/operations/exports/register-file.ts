import { type Note, type Table, tableOf } from '../../exports/table.js';
import { LexpinError } from '../../law/errors.js';
import type { Caller } from '../caller.js';
import type { Context } from '../operation.js';
import { aboutOf, receiptsOf, warningsOf } from './about.js';
import { calendarTable, diaryOf } from './deadlines.js';
import { controlGroups, evidenceTable, obligationTable } from './duties.js';
import type { ExportedFile } from './file.js';
import { type Asked, gather } from './gather.js';
import type { Format } from './kinds.js';

/** An entry of a diary and a row of a CSV travel without the rest of the file, so each has these. */
const WITH_EACH = ['As of', 'Receipt', 'Disclaimer'];

/** A register, or all three, as a file. Each format's library is loaded only here. */
export async function registerFile(
  asked: Asked,
  format: Format,
  context: Context,
  caller: Caller,
): Promise<ExportedFile> {
  if (!asked.entity_profile && asked.pack_id === undefined && asked.register !== 'calendar') {
    throw new LexpinError('invalid_arguments', `\`${asked.register}\` needs a profile or a pack.`, {
      hint: 'Describe the organisation (entity_profile, or --role), or name a pack (pack_id, or --pack).',
    });
  }
  const gathered = await gather(asked, context, caller);
  const { day, releases, obligations, evidence, calendar } = gathered;
  const notes = aboutOf(asked, gathered, context);
  const shared = notes.filter(([topic]) => WITH_EACH.includes(topic));
  const file = {
    name: `${asked.register === 'all' ? 'registers' : asked.register}-${day}`,
    day,
    releases,
    receipts: receiptsOf(gathered),
    warnings: warningsOf(gathered),
  };

  if (format === 'ics' && calendar) {
    const { icalendarOf } = await import('../../exports/icalendar.js');
    const { entries, leftOut } = diaryOf(calendar, shared);
    const all = [...leftOut.map((line): Note => ['Left out', line]), ...notes];
    const omission = `${leftOut.length} time limit(s) have no date or are not running, so they are no events. The calendar as xlsx or csv has them all.`;
    return {
      ...file,
      content: icalendarOf(entries, all, context.today()),
      counts: { events: entries.length },
      leftOut,
      warnings: leftOut.length > 0 ? [omission, ...file.warnings] : file.warnings,
    };
  }
  if (format === 'oscal' && obligations) {
    const { oscalOf } = await import('../../exports/oscal.js');
    const content = oscalOf({ groups: controlGroups(obligations), notes, day, today: context.today() });
    return { ...file, content, counts: { controls: obligations.total } };
  }

  const tables = [
    obligations && asked.register !== 'evidence' ? obligationTable(obligations) : [],
    evidence ? evidenceTable(evidence) : [],
    calendar ? calendarTable(calendar) : [],
  ].flat();
  const counts = Object.fromEntries(tables.map(({ name, rows }) => [name.toLowerCase(), rows.length]));
  if (format === 'csv' && tables[0]) {
    const { csvOf } = await import('../../exports/csv.js');
    const omission =
      "A CSV has no place for the profile, these warnings or the packs' limitations. The xlsx has them.";
    return {
      ...file,
      content: csvOf(withColumns(tables[0], shared)),
      counts,
      warnings: [...file.warnings, omission],
    };
  }
  const { xlsxOf } = await import('../../exports/xlsx.js');
  const about = tableOf<Note>(
    'About',
    [
      ['Topic', 16, ([topic]) => topic],
      ['Detail', 130, ([, text]) => text],
    ],
    notes,
  );
  return { ...file, content: await xlsxOf([...tables, about]), counts };
}

function withColumns({ name, columns, rows }: Table, notes: readonly Note[]): Table {
  return {
    name,
    columns: [...columns, ...notes.map(([title]) => ({ title, width: 0 }))],
    rows: rows.map((row) => [...row, ...notes.map(([, text]) => text)]),
  };
}
