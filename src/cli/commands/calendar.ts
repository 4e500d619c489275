import { LexpinError } from '../../law/errors.js';
import { getFilingCalendar } from '../../operations/calendar/get-filing-calendar.js';
import type { Item } from '../../operations/calendar/items.js';
import type { UpcomingStart } from '../../operations/calendar/starts.js';
import { answer } from '../answer.js';
import { colours } from '../output/colours.js';
import { limitationLines } from '../output/limitations.js';
import type { Globals } from '../output/print.js';
import { profileOf, type ProfileOptions } from '../profile.js';

interface CalendarOptions extends Globals, ProfileOptions {
  readonly event?: readonly string[];
  readonly timezone?: string;
  readonly calendar?: string;
  readonly pack?: readonly string[];
  readonly asOf?: string;
}

export function calendar(options: CalendarOptions): Promise<void> {
  const { timezone, pack: pack_ids, asOf: as_of } = options;
  const events = options.event && Object.fromEntries(options.event.map(eventOf));
  const input = {
    entity_profile: profileOf(options),
    events,
    timezone,
    calendar: options.calendar,
    pack_ids,
    as_of,
  };
  return answer(options, getFilingCalendar, input, (data) => {
    const items = (test: (item: Item) => unknown): string[] =>
      data.calendar_items.filter(test).flatMap(itemLines);
    return [
      `As of ${data.as_of}:`,
      data.total === 0 && '  No modelled duty has a time limit here.',
      ...section(
        'Deadlines',
        items(({ counted_from }) => counted_from),
      ),
      ...section(
        'Deadlines that wait for an event',
        items(({ kind, counted_from }) => kind === 'deadline' && !counted_from),
      ),
      ...section(
        'Dated and recurring',
        items(({ kind }) => kind !== 'deadline'),
      ),
      ...section('Not running', data.not_running.flatMap(itemLines)),
      ...section('Starting later', data.upcoming.map(startLine)),
      ...section(
        'To settle the rest, add to the profile',
        data.questions.map(({ fact, question }) => `  ${fact}: ${question}`),
      ),
      ...data.packs.flatMap(limitationLines),
    ];
  });
}

export function eventOf(written: string): [string, string] {
  const at = written.indexOf('=');
  if (at > 0) return [written.slice(0, at).trim(), written.slice(at + 1)];
  throw new LexpinError('invalid_arguments', `\`${written}\` is not an event and its time.`, {
    hint: 'Write it as --event aware_at=2026-03-27T14:30+01:00.',
  });
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ['', colours.bold(title), ...lines];
}

function itemLines(item: Item): string[] {
  const { due, citation, action, status, steps = [], warnings = [] } = item;
  const about = [item.subject ?? [], item.occasion ?? []].flat().join(', ');
  const notes = [
    item.relative_deadline,
    item.recipient && `to ${item.recipient}`,
    status !== 'owed' && status !== 'reported' && status.replaceAll('_', ' '),
    item.missing_facts && `depends on ${item.missing_facts.join(', ')}`,
    item.excluded_by?.map((exemption) => `by ${exemption.citation}`).join(', '),
    item.applies_from && `from ${item.applies_from}`,
    item.assumptions && `assuming ${item.assumptions.join(', ')}`,
  ].filter(Boolean);
  const details = [
    notes.join('; '),
    ...steps.map(({ description }) => description),
    item.due_unknown ?? [],
    warnings,
  ].flat();
  return [
    `  ${due ? `${colours.bold(due)}  ` : ''}${citation}: ${action}${about && ` (${about})`}  ${colours.dim(`[${item.atom_id}]`)}`,
    ...details.map((line) => colours.dim(`    ${line}`)),
  ];
}

function startLine({
  applies_from,
  pack_id,
  subject,
  possible_dates,
  atom_ids,
  conditional_atom_ids,
}: UpcomingStart): string {
  const day = possible_dates?.join(' or ') ?? applies_from;
  return `  ${day}  ${pack_id}${subject ? ` (${subject})` : ''}: ${atom_ids.length} that bind, ${conditional_atom_ids.length} undetermined`;
}
