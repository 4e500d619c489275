import { nameOf } from './labels.js';
import type { Line } from './line.js';

/** A label's place in a list. */
export interface Position {
  readonly name: string | null;
  /** Equal for the items of one list: `(1)`, `1-1.`, `(a)`, `(i)`, `—`. */
  readonly style: string;
  readonly isNumber: boolean;
  readonly isFirst: boolean;
  /** Whether it was put into its list later, as the Russian `16-1)` after `16)`, and is no part of that item. */
  readonly isInserted?: boolean;
}

/** The position of each labelled line. `(i)` is a letter after `(h)`, unless `(ii)` comes next. */
export function positionsOf(lines: readonly Line[]): Map<Line, Position> {
  const positions = new Map<Line, Position>();
  const labelled = lines.filter(({ label, quoted }) => label !== null && !quoted);
  const names = labelled.map(({ label }) => nameOf(label ?? ''));
  const latest = new Map<string, string>();
  for (const [index, current] of labelled.entries()) {
    const name = names[index] ?? null;
    const isInserted = current.isInserted ?? /\d-\d/.test(current.label ?? '');
    const series = name === null ? '—' : seriesOf(isInserted ? '1' : name, names[index + 1] ?? '', latest);
    latest.set(series, name ?? '');
    const brackets = current.label?.endsWith(')') ? ')' : '';
    positions.set(current, {
      name,
      style: series + brackets,
      isNumber: series.startsWith('1'),
      isFirst: name === series || (!isInserted && name?.endsWith('-1') === true),
      isInserted,
    });
  }
  return positions;
}

/** The first label of the series that a name belongs to. */
function seriesOf(name: string, next: string, latest: ReadonlyMap<string, string>): string {
  const levels = '-1'.repeat(name.split('-').length - 1);
  if (/^\d/.test(name)) return `1${levels}`;
  const lower = name.toLowerCase();
  const [letters, numerals] = name === lower ? ['a', 'i'] : ['A', 'I'];
  if (levels !== '' || !/^([ivx]+|[ivx]{2,}[a-h]|xl[ivx]*|l[ivx]+)$/.test(lower)) return letters + levels;
  if (lower.length > 1 || next.toLowerCase() === `${lower}i`) return numerals;
  const letterBefore = String.fromCodePoint((name.codePointAt(0) ?? 0) - 1);
  return latest.get(letters)?.startsWith(letterBefore) ? letters : numerals;
}
