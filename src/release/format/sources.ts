import * as z from 'zod';
import { FORMAT, readDocument, type DocumentKind } from '../../trust/document.js';
import { requireFile, type ReleaseFiles } from './files.js';
import { sha256Schema, SOURCES_FILE } from './layout.js';

const sourceSchema = z.object({
  work: z.string(),
  language: z.string(),
  date: z.string().nullable(),
  /** The official address, or the name of a user's file. */
  origin: z.string(),
  sha256: sha256Schema,
  /** The digest that the pack pinned. It differs from `sha256` when the publisher's bytes have drifted. */
  pinned_sha256: sha256Schema.nullable(),
  /** False when the release was built without the source's text. */
  fetched: z.boolean(),
  /** The origin is a page from which a person downloads the file. */
  manual_download: z.literal(true).optional(),
});
const lockSchema = z.object({ format: z.literal(FORMAT), sources: z.array(sourceSchema) });

export type LockedSource = z.infer<typeof sourceSchema>;

export const SOURCES: DocumentKind<z.infer<typeof lockSchema>> = {
  syntax: 'json',
  schema: lockSchema,
  invalid: 'invalid_release',
};

export function readLockedSources(files: ReleaseFiles): LockedSource[] {
  return readDocument(SOURCES_FILE, requireFile(files, SOURCES_FILE), SOURCES).sources;
}
