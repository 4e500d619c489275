import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import type { IsoDate } from '../../law/dates.js';
import { LexpinError, messageOf } from '../../law/errors.js';
import { writeWhole } from '../../trust/write-whole.js';
import { packRows, unpackRows } from './lock-rows.js';
import type { Skeleton } from './skeleton.js';

export interface PinnedFile {
  readonly sha256: string;
  readonly bytes: number;
}

/** What `pack.lock` pins for one edition. */
export interface Pin {
  readonly work: string;
  readonly language: string;
  readonly date: IsoDate | null;
  /** One for each portion. */
  readonly files: readonly PinnedFile[];
  readonly skeleton: Skeleton;
}

const fileSchema = z.object({ sha256: z.hash('sha256'), bytes: z.number() });

const lockSchema = z.object({
  format: z.literal(1),
  editions: z.array(
    z.object({
      work: z.string(),
      language: z.string(),
      date: z.string().nullable(),
      ...fileSchema.shape,
      further_portions: z.array(fileSchema).default([]),
      consolidated: z.boolean(),
      portion: z.literal(true).optional(),
      bill: z.literal(true).optional(),
      amendments: z.array(
        z.object({
          key: z.string(),
          kind: z.enum(['amendment', 'corrigendum']),
          name: z.string(),
          date: z.string().nullable(),
          effective: z.string().optional(),
        }),
      ),
      deletions: z.array(z.object({ after: z.string(), key: z.string() })),
      units: z.array(z.string()),
    }),
  ),
});

/** The pins of a pack folder: none if it has no lock. */
export function readLock(folder: string): Pin[] {
  const path = join(folder, 'pack.lock');
  if (!existsSync(path)) return [];
  try {
    const pins: Pin[] = [];
    for (const edition of lockSchema.parse(JSON.parse(new TextDecoder().decode(readFileSync(path))))
      .editions) {
      const { work, language, date, sha256, bytes, further_portions, units: rows, ...skeleton } = edition;
      const units = unpackRows(rows, pins.at(-1)?.skeleton.units ?? []);
      const files = [{ sha256, bytes }, ...further_portions];
      pins.push({ work, language, date, files, skeleton: { ...skeleton, units } });
    }
    return pins;
  } catch (error) {
    const cause = error instanceof z.ZodError ? 'it is not a lock of format 1' : messageOf(error);
    throw new LexpinError('invalid_pack', `\`${path}\` cannot be read: ${cause}.`, {
      hint: 'If a later lexpin wrote it, upgrade. Otherwise write it again with `lexpin pin`.',
    });
  }
}

export function writeLock(folder: string, pins: readonly Pin[]): string {
  const editions = pins.map(({ skeleton, files: [first, ...further], ...edition }, position) => ({
    ...edition,
    ...first,
    ...(further.length > 0 && { further_portions: further }),
    ...skeleton,
    units: packRows(skeleton.units, pins[position - 1]?.skeleton.units ?? []),
  }));
  const path = join(folder, 'pack.lock');
  writeWhole(path, `${JSON.stringify({ format: 1, editions }, null, 1)}\n`);
  return path;
}
