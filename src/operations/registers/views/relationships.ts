import * as z from 'zod';
import type { NamedUnit } from '../../../release/corpus/coverage.js';
import type { Relationship } from '../../../release/corpus/relationship.js';
import type { ServedRelease } from '../../../release/library/served-release.js';
import type { Caller } from '../../caller.js';
import { relationshipSchema } from '../../catalog/pack-coverage.js';
import { relationshipsOf } from '../../entitlement.js';
import { citationId, citedSchema } from './citation-id.js';

export const NO_INDEPENDENCE =
  'Only what the packs record is here. A missing edge or relationship does not show that two laws or provisions are independent.';

export const citedRelationshipSchema = relationshipSchema.extend(citedSchema.shape);

export type CitedRelationship = Relationship & z.infer<typeof citedSchema>;

/** What these releases say of other packs, each with the citation of its basis. */
export function citedRelationships(releases: readonly ServedRelease[], caller: Caller): CitedRelationship[] {
  return releases.flatMap((release) =>
    relationshipsOf([release], caller).map((relationship) => ({
      ...relationship,
      citation: relationship.basis.citation,
      citation_id: citationId(release.pack, workOf(release, relationship.basis), relationship.basis.eid),
    })),
  );
}

/** A relationship does not name its act, but the citation of its basis belongs to one. */
function workOf({ catalogue: { works }, corpus }: ServedRelease, { eid, citation }: NamedUnit): string {
  const work = works.find(({ editions }) =>
    editions.some((edition) => corpus.textOf(edition).unit(eid)?.citation === citation),
  );
  return (work ?? works[0])?.iri ?? '';
}
