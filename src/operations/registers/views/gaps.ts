import * as z from 'zod';
import type { ServedRelease } from '../../../release/library/served-release.js';
import { citationId, citedSchema } from './citation-id.js';

export const gapSchema = citedSchema.extend({ pack_id: z.string(), reason: z.string(), partly: z.boolean() });

/** The provisions that a pack lists as not modelled. */
export function gapsOf({ pack, coverage }: ServedRelease): z.infer<typeof gapSchema>[] {
  if (!coverage) return [];
  return coverage.not_modelled.map(({ eid, citation, reason, partly = false }) => ({
    pack_id: pack,
    citation,
    citation_id: citationId(pack, coverage.work_iri, eid),
    reason,
    partly,
  }));
}
