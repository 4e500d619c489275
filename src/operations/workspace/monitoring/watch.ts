import * as z from 'zod';
import type { Library } from '../../../release/library/library.js';
import type { Database } from '../../../workspace/tables.js';
import type { WatchRow } from '../../../workspace/watches/rows.js';
import { comparedNow, standingOf, standingSchema } from './standing.js';

export const watchSchema = standingSchema
  .pick({
    source_watch_id: true,
    pack_id: true,
    source_url: true,
    status: true,
    state: true,
    last_checked_at: true,
    next_check_at: true,
  })
  .extend({
    kind: z.enum(['address', 'pack', 'file']),
    compared_with: z.enum(['served_release', 'first_reading']),
    interval_seconds: z.number(),
    sources: z.array(z.object({ url: z.string(), work_iri: z.string().nullable(), language: z.string() })),
    source_count: z.number().describe('`sources` has the first ten'),
    created_at: z.string(),
    updated_at: z.string(),
  });

const MOST_SOURCES_SHOWN = 10;

export async function shownWatches(
  database: Database,
  watches: readonly WatchRow[],
  library: Library,
): Promise<z.infer<typeof watchSchema>[]> {
  const now = new Date().toISOString();
  return (await comparedNow(database, watches, library)).map((compared) => {
    const { watch, sources } = compared;
    return watchSchema.parse({
      ...watch,
      ...standingOf(compared, library, now),
      kind: watch.origin === 'file' ? 'file' : watch.source_url === null ? 'pack' : 'address',
      compared_with: watch.pack_id === null ? 'first_reading' : 'served_release',
      sources: sources
        .slice(0, MOST_SOURCES_SHOWN)
        .map(({ target: { url, act, language } }) => ({ url, work_iri: act?.work ?? null, language })),
      source_count: sources.length,
    });
  });
}
