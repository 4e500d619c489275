import type Database from 'better-sqlite3';
import { LexpinError } from '../../law/errors.js';
import { CORPUS_FILE } from './schema.js';
import type { UnitDetails } from './stored-unit.js';

/** A larger corpus starts again, which bounds the memory. */
const REMEMBERED_DETAILS = 16_384;

/** Puts units' details together from the rows that they share, and parses each row once. */
export function detailsReader(database: Database.Database): (ids: string) => UnitDetails {
  const select = database
    .prepare<[number], [string, string]>('SELECT name, json FROM details WHERE id = ?')
    .raw();
  const remembered = new Map<number, [string, unknown]>();

  function detail(id: number): [string, unknown] {
    let entry = remembered.get(id);
    if (entry) return entry;
    const row = select.get(id);
    if (!row) throw new LexpinError('invalid_release', `\`${CORPUS_FILE}\` lacks the detail \`${id}\`.`);
    if (remembered.size >= REMEMBERED_DETAILS) remembered.clear();
    remembered.set(id, (entry = [row[0], JSON.parse(row[1])]));
    return entry;
  }

  return (ids) => Object.fromEntries((JSON.parse(ids) as number[]).map(detail));
}
