import * as z from 'zod';
import type { Law } from '../../../rules/program/law.js';
import type { Cite } from '../../../rules/program/program.js';

export const citedSchema = z.object({
  citation: z.string(),
  citation_id: z.string().describe('For get_citation_context'),
});

export type Cited = z.infer<typeof citedSchema>;

/** `PACK:WORK_IRI~EID`. It names no release, edition or language, so it outlasts them. */
export function citationId(pack: string, workIri: string, eid: string): string {
  return `${pack}:${workIri}~${eid}`;
}

export function readCitationId(id: string): { pack: string; workIri: string; eid: string } | undefined {
  const [, pack, workIri, eid] = /^([^\s:]+):(.+)~([^~]+)$/.exec(id) ?? [];
  return pack && workIri && eid ? { pack, workIri, eid } : undefined;
}

export function citedBy(law: Law, cite: Cite): Cited {
  return {
    citation: law.cited(cite).citation,
    citation_id: citationId(cite.pack, law.anchorOf(cite)?.work_iri ?? '', cite.eid),
  };
}
