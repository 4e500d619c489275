import { LexpinError } from '../../law/errors.js';
import type { Database } from '../tables.js';
import { changesBetween, record } from './history.js';
import type { ItemRow } from './rows.js';

interface Edit<Values> {
  /** The item's id, for a message. */
  readonly id: string;
  readonly by: string;
  readonly expectedVersion: number | undefined;
  /** A field that is `undefined` stays, and `null` empties one. */
  readonly wanted: Partial<Values>;
}

/** Records a person's edit of an item's `current` values, and gives the columns to set, unless it changes nothing. */
export async function recordEdit<Values extends Record<string, string | null>>(
  locked: Database,
  row: ItemRow,
  current: Values,
  { id, by, expectedVersion, wanted }: Edit<Values>,
): Promise<(Values & Pick<ItemRow, 'editors' | 'version' | 'entries'>) | undefined> {
  const fields = Object.keys(current).filter((field) => wanted[field] !== undefined);
  if (fields.length === 0)
    throw new LexpinError('invalid_arguments', `Nothing to change in \`${id}\` was given.`, {
      candidates: Object.keys(current),
    });
  if (expectedVersion !== undefined && expectedVersion !== row.version)
    throw staleVersion(id, expectedVersion, row.version, current);
  const changes = changesBetween(current, wanted, fields);
  const editors = JSON.parse(row.editors ?? '{}') as Record<string, string>;
  const theirs = changes.find(({ field, from }) => from !== null && (editors[field] ?? by) !== by);
  if (theirs && expectedVersion === undefined)
    throw editConflict(
      `\`${theirs.field}\` of \`${id}\` was set by ${editors[theirs.field]}`,
      row.version,
      current,
    );
  if (changes.length === 0) return undefined;

  const { tenant, profile, key: item } = row;
  const entry = row.entries + 1;
  const change = { changed_at: new Date().toISOString(), changed_by: by, changes: JSON.stringify(changes) };
  await record(locked, [{ tenant, profile, item, entry, run: 0, ...change }]);
  return {
    ...current,
    ...Object.fromEntries(changes.map(({ field, to }) => [field, to])),
    editors: JSON.stringify({ ...editors, ...Object.fromEntries(changes.map(({ field }) => [field, by])) }),
    version: row.version + 1,
    entries: entry,
  };
}

export function staleVersion(id: string, expected: number, version: number, current: object): LexpinError {
  return editConflict(`\`${id}\` is at version ${version}, not \`${expected}\``, version, current);
}

export function editConflict(cause: string, version: number, current: object): LexpinError {
  return new LexpinError('edit_conflict', `${cause}. It now has ${JSON.stringify(current)}.`, {
    hint: `Nothing was changed. If your change still stands, send it with \`expected_version: ${version}\`.`,
  });
}
