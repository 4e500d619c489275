import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { breaks } from './breaks.js';
import { type Entry, read, write } from './outline.js';

export const RECORD = join(import.meta.dirname, '../surface.txt');

export const recorded = (file = RECORD) => read(readFileSync(file, 'utf8'));

/** Writes the record, unless the surface breaks it. Gives the breaks. */
export function record(surface: Entry, file = RECORD): string[] {
  const found = breaks(recorded(file), surface);
  if (found.length === 0) writeFileSync(file, write(surface));
  return found;
}
