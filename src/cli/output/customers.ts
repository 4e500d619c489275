import type * as z from 'zod';
import type { historyOutput } from '../../operations/workspace/customers/views/history.js';
import type { plainInstanceSchema } from '../../operations/workspace/customers/views/items.js';
import { VERBS } from '../../rules/program/norm.js';
import { colours } from './colours.js';
import { table } from './table.js';

type Duty = z.infer<typeof plainInstanceSchema>;
type Cell = string | number | null;

const LONGEST_CELL = 70;

export function shortened(text: string): string {
  const line = Array.from(text.replaceAll(/\s+/g, ' '));
  return line.length > LONGEST_CELL ? `${line.slice(0, LONGEST_CELL - 1).join('')}…` : line.join('');
}

export const minuteOf = (instant: string): string => `${instant.slice(0, 10)} ${instant.slice(11, 16)}Z`;

/** A stored value on one line. One of a duty's figures reads as `5000 EUR`. */
export function wordsOf(value: unknown): string {
  if (value === null || value === undefined) return 'none';
  if (Array.isArray(value)) return value.map(wordsOf).join(', ') || 'none';
  if (typeof value !== 'object') return typeof value === 'string' ? value : JSON.stringify(value);
  const { value: figure, unit = '' } = value as { value?: unknown; unit?: string | null };
  return figure === undefined ? JSON.stringify(value) : [wordsOf(figure), unit].join(' ').trim();
}

export function provisionOf({ citation, subject }: Pick<Duty, 'citation' | 'subject'>): string {
  return subject === null ? citation : `${citation} (${subject})`;
}

export function dutyWords({ actor, modality, action }: Duty): string {
  return `${actor} ${VERBS[modality]} ${action}`;
}

export function standingWords({ standing, applies_from, possible_dates }: Duty): string {
  const dates = possible_dates?.join(' or ') ?? applies_from;
  return standing === 'upcoming' && dates ? `from ${dates}` : standing;
}

/** Named values, one a line, without those that are not set. */
export function fieldLines(fields: Readonly<Record<string, unknown>>): string[] {
  const set = Object.entries(fields).filter(([, value]) => value !== null && value !== undefined);
  const width = Math.max(0, ...set.map(([name]) => name.length));
  return set.map(([name, value]) => `  ${colours.dim(name.padEnd(width))}  ${wordsOf(value)}`);
}

/** A table for each customer. The rows come in the order of their customers. */
export function byCustomer<Row extends { customer_profile_id: string; customer_name: string }>(
  rows: readonly Row[],
  head: readonly string[],
  cells: (row: Row) => Cell[],
): string[] {
  const names = new Map(rows.map((row) => [row.customer_profile_id, row.customer_name]));
  return [...names].flatMap(([id, name], at) => [
    `${at > 0 ? '\n' : ''}${colours.bold(name)}  ${colours.dim(id)}`,
    table(head, rows.filter((row) => row.customer_profile_id === id).map(cells)),
  ]);
}

export function restLine({
  total,
  next,
}: {
  total: number;
  next: { arguments: Record<string, unknown> } | null;
}): string | null {
  return next && `There are ${total} in all. Add --offset ${String(next.arguments.offset)} for more.`;
}

export function historyLines(history: z.infer<typeof historyOutput.history> = []): string[] {
  const rows = history.flatMap(({ changed_at, changed_by, applicability_run_id: run, changes }) =>
    changes.map(({ field, from, to }) => [
      minuteOf(changed_at),
      run === null ? changed_by : `a run by ${changed_by}`,
      field,
      ...[from, to].map((value) => (value === null ? null : shortened(wordsOf(value)))),
    ]),
  );
  return ['', table(['When', 'Who', 'Field', 'From', 'To'], rows)];
}
