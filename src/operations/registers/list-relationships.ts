import * as z from 'zod';
import { LexpinError } from '../../law/errors.js';
import { RELATIONSHIP_KINDS } from '../../release/corpus/relationship.js';
import { withheldRelationships } from '../entitlement.js';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import { filtered, having, mentioning, queryField } from './views/filters.js';
import { packFields, packsAsked } from './views/packs.js';
import { paged, pageFields, pageSchema } from './views/page.js';
import { citedRelationships, citedRelationshipSchema, NO_INDEPENDENCE } from './views/relationships.js';

export const listRelationships = defineOperation({
  name: 'list_relationships',
  description:
    'Precedence, overlaps and references that the named packs state, or that served packs state of them, each with its provision.',
  toolset: 'registers',
  scope: 'law:read',
  input: z.strictObject({
    ...packFields,
    kind: field.name.optional().describe(RELATIONSHIP_KINDS.join(', ')),
    query: queryField,
    ...pageFields,
  }),
  output: z.object({ relationships: z.array(citedRelationshipSchema), ...pageSchema.shape }),
  handle(asked, { library, today }, caller) {
    if (!asked.pack_id && !asked.pack_ids) {
      throw new LexpinError('invalid_arguments', 'list_relationships: `pack_ids` or `pack_id` is required.', {
        hint: 'list_packs shows the served packs.',
      });
    }
    const named = packsAsked(library, asked);
    const isNamed = (id: string): boolean => named.some(({ pack }) => pack === id);
    const all = citedRelationships(library.releases, caller).filter(
      ({ pack_id, other_pack_id }) => isNamed(pack_id) || isNamed(other_pack_id),
    );
    const withheld = withheldRelationships(named, caller);
    const kept = filtered(
      all,
      {
        kind: having('kind', asked.kind, RELATIONSHIP_KINDS, ({ kind }) => kind),
        query: mentioning(asked.query, (each) => [each.summary, each.citation, each.other_pack_id]),
      },
      withheld[0] ??
        'Relationships are not modelled for these packs: none states one, and no served pack states one of them.',
    );
    const releases = library.releases.filter(
      ({ pack }) => isNamed(pack) || all.some(({ pack_id }) => pack_id === pack),
    );
    const warnings = [...kept.warnings, ...withheld, NO_INDEPENDENCE];
    return paged(
      { ...kept, tool: 'list_relationships', asked, releases, day: today(), warnings },
      (page) => ({
        relationships: page,
      }),
    );
  },
});
