import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import * as z from 'zod';
import { LexpinError } from '../law/errors.js';
import { type DocumentKind, FORMAT, readDocument, writeDocument } from '../trust/document.js';
import { writeWhole } from '../trust/write-whole.js';
import { type Pin, pinKey, pinSchema } from './pin.js';

const lockSchema = z.strictObject({
  format: z.literal(FORMAT),
  releases: z.array(z.string()),
  units: z
    .array(pinSchema)
    .refine((pins) => new Set(pins.map(pinKey)).size === pins.length, 'a unit is pinned twice'),
});

export type Lock = z.infer<typeof lockSchema>;

const LOCK: DocumentKind<Lock> = {
  syntax: 'json',
  schema: lockSchema,
  invalid: 'invalid_lockfile',
  largestMib: 256,
};
const CONFLICT = /^(?:<{7}|>{7})(?: |$)/m;

/** `undefined` if there is none. */
export function readLock(path: string): Lock | undefined {
  if (!existsSync(path)) return undefined;
  if (!statSync(path).isFile())
    throw new LexpinError('invalid_arguments', `The lockfile \`${path}\` is not a file.`);
  const text = new TextDecoder().decode(readFileSync(path));
  const conflict = CONFLICT.exec(text);
  if (conflict) {
    const line = text.slice(0, conflict.index).split('\n').length;
    throw new LexpinError('invalid_lockfile', `\`${path}\` has a merge conflict at line ${line}.`, {
      hint: 'Keep either side, then run `lexpin lock` and read what it changes.',
    });
  }
  try {
    return readDocument(path, Buffer.from(text), LOCK);
  } catch (error) {
    if (!(error instanceof LexpinError) || error.code !== LOCK.invalid) throw error;
    throw new LexpinError(error.code, error.message, {
      hint: 'Restore it from version control. To accept the law as it is now, delete it and run `lexpin lock`.',
    });
  }
}

/** A file that already says this is left alone, with its line ends and its time. */
export function writeLock(path: string, releases: readonly string[], pins: readonly Pin[], was?: Lock): void {
  if (!existsSync(dirname(path)))
    throw new LexpinError('file_not_found', `The folder of the lockfile \`${path}\` does not exist.`);
  const units = pins.toSorted((a, b) => (pinKey(a) < pinKey(b) ? -1 : 1));
  const bytes = writeDocument({ format: FORMAT, releases: releases.toSorted(), units }, LOCK);
  if (!was || !bytes.equals(writeDocument(was, LOCK))) writeWhole(path, bytes);
}
