import type { DiaryEntry } from '../../exports/icalendar.js';
import { type Column, type Note, type Table, tableOf } from '../../exports/table.js';
import { isIsoDate, type IsoDate } from '../../law/dates.js';
import type { Item } from '../calendar/items.js';
import type { UpcomingStart } from '../calendar/starts.js';
import type { Calendar } from './gather.js';

/** An item, or a day on which duties start. */
type Row = Partial<Item> & { readonly standing: string; readonly action: string };

const STANDINGS: Record<Item['status'], string> = {
  owed: 'Owed',
  conditional: 'Conditional',
  reported: 'Not decided',
  lifted: 'Exempted',
  no_occasion: 'No occasion',
  not_yet_applicable: 'Not yet applicable',
};

const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

const COLUMNS: readonly Column<Row>[] = [
  ['Due', 24, (row) => row.due ?? row.due_by],
  ['Standing', 16, (row) => row.standing],
  ['Citation', 26, (row) => row.citation],
  ['Subject', 14, (row) => [row.subject ?? [], row.occasion ?? []].flat()],
  ['Holder', 20, (row) => row.actor],
  ['Action', 56, (row) => row.action],
  ['Recipient', 22, (row) => row.recipient],
  ['Time limit', 36, (row) => row.relative_deadline],
  ['Counted from', 24, (row) => row.counted_from],
  ['Applies from', 13, (row) => row.applies_from],
  ['Depends on', 32, (row) => row.missing_facts],
  ['Lifted by', 24, (row) => row.excluded_by?.map(({ citation }) => citation)],
  ['Assuming', 70, (row) => row.assumptions],
  ['Warnings', 50, (row) => [row.due_unknown ?? [], row.warnings ?? []].flat()],
  [
    'Steps',
    70,
    (row) =>
      row.steps?.map(({ description, citation }) =>
        citation ? `${description} (${citation})` : description,
      ),
  ],
  ['Review', 15, (row) => row.review],
  ['Atom', 30, (row) => row.atom_id],
  ['Pack', 16, (row) => row.pack_id],
];

function itemRow(item: Item): Row {
  const isEarly = item.status === 'owed' && item.applies_from !== undefined;
  return { ...item, standing: isEarly ? 'Upcoming' : STANDINGS[item.status] };
}

/** Those that will bind and those that may are never one row. */
function startRows(start: UpcomingStart, { applicability }: Calendar): Row[] {
  const groups = [
    [applicability === 'decided' ? 'Upcoming' : 'Not decided', start.atom_ids],
    ['Conditional', start.conditional_atom_ids],
  ] as const;
  return groups
    .filter(([, ids]) => ids.length > 0)
    .map(([standing, ids]) => ({
      standing,
      action: `${ids.length} ${ids.length === 1 ? 'duty' : 'duties'} of ${start.pack_id} ${ids.length === 1 ? 'starts' : 'start'} to apply`,
      subject: start.subject,
      applies_from: start.possible_dates?.join(' or ') ?? start.applies_from,
      missing_facts: start.date_depends_on,
      atom_id: ids.join(', '),
      pack_id: start.pack_id,
    }));
}

export function calendarTable(calendar: Calendar): Table {
  return tableOf('Calendar', COLUMNS, [
    ...[...calendar.calendar_items, ...calendar.not_running].map(itemRow),
    ...calendar.upcoming.flatMap((start) => startRows(start, calendar)),
  ]);
}

/** All that has a date, and a line for each duty that has none. `shared` goes into every entry. */
export function diaryOf(
  calendar: Calendar,
  shared: readonly Note[],
): { entries: DiaryEntry[]; leftOut: string[] } {
  const entryOf = (row: Row, when: string, key: unknown[], standing = row.standing): DiaryEntry => {
    const isCertain = standing === 'Owed' || standing === 'Upcoming';
    const notes = COLUMNS.flatMap(([topic, , cell]) =>
      [cell(row) || []].flat().map((text) => [topic, text] as const),
    );
    return {
      key: [row.pack_id, row.subject, row.occasion, ...key],
      when,
      isCertain,
      summary: `${isCertain ? '' : `[${standing}] `}${row.assumed_from ? '[At the latest] ' : ''}${nameOf(row)}`,
      notes: [...notes, ...shared],
    };
  };
  // One incident's deadlines keep their UIDs as its later events are given, and another incident gets others.
  const incident = Math.min(
    ...calendar.calendar_items.flatMap(({ counted_from }) => (counted_from ? Date.parse(counted_from) : [])),
  );
  const entries: DiaryEntry[] = [];
  const leftOut: string[] = [];
  for (const item of calendar.calendar_items) {
    const { atom_id, due, due_by, relative_deadline } = item;
    const row = itemRow(item);
    const yearly = firstYearlyDay(item, calendar.as_of);
    if (due) entries.push(entryOf(row, due, [atom_id, 'due', incident]));
    if (due_by) entries.push(entryOf(row, due_by, [atom_id, 'by']));
    if (yearly) entries.push({ ...entryOf(row, yearly, [atom_id, 'yearly']), isYearly: true });
    const lacksDate = (item.kind === 'deadline' && !due) || (item.recurrence && !yearly);
    if (lacksDate) {
      const why = item.due_unknown ?? 'It has no fixed day and month to repeat.';
      leftOut.push(`${nameOf(row)} [${row.standing}], ${relative_deadline}. ${why}`);
    }
  }
  for (const row of calendar.not_running.map(itemRow)) {
    const by = row.excluded_by?.map(({ citation }) => ` by ${citation}`).join(',') ?? '';
    leftOut.push(`${nameOf(row)} [${row.standing}${by}]. It is not running.`);
  }
  for (const start of calendar.upcoming) {
    for (const row of startRows(start, calendar)) {
      const standing = start.possible_dates ? 'Conditional' : row.standing;
      for (const day of start.possible_dates ?? [start.applies_from])
        entries.push(
          entryOf(row, day, ['start', day, row.standing, row.applies_from, row.missing_facts], standing),
        );
    }
  }
  return { entries, leftOut };
}

function nameOf({ citation, action, subject, occasion }: Row): string {
  const about = [subject ?? [], occasion ?? []].flat().join(', ');
  return `${citation ? `${citation}: ` : ''}${action}${about && ` (${about})`}`;
}

/** `by` is free words. Only a bare day and month, such as `31 March`, of a yearly duty is a date. */
function firstYearlyDay({ recurrence, applies_from, due_by }: Item, asOf: IsoDate): IsoDate | undefined {
  const [, day = '', month = ''] = /^(\d{1,2}) (\w+)$/.exec(recurrence?.by ?? '') ?? [];
  const inYear = (year: number): IsoDate =>
    [
      String(year).padStart(4, '0'),
      ...[MONTHS.indexOf(month) + 1, day].map((part) => String(part).padStart(2, '0')),
    ].join('-');
  // A common year, so that 29 February is left out.
  if (recurrence?.every !== '1 year' || !isIsoDate(inYear(2001))) return undefined;
  const from = applies_from !== undefined && applies_from > asOf ? applies_from : asOf;
  const year = Math.max(...[from, due_by ?? from].map((each) => Number(each.slice(0, 4))));
  return [year, year + 1].map(inYear).find((each) => each >= from && each > (due_by ?? ''));
}
