import * as z from 'zod';
import { nextSchema, shrinking } from '../envelope/paging.js';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import { select } from '../selection.js';
import { packSummary, packSummarySchema } from './pack-summary.js';

const output = z.object({
  packs: z.array(packSummarySchema),
  total: z.number(),
  warnings: z.array(z.string()),
  next: nextSchema.nullable(),
});

export const listPacks = defineOperation({
  name: 'list_packs',
  description: 'The packs of law that are served, each with its release, readiness and limitations.',
  toolset: 'catalog',
  scope: 'law:read',
  input: z.strictObject({
    jurisdiction: field.name.optional().describe('EU, or an ISO 3166 code'),
    limit: z.int().min(1).max(200).default(50),
    offset: field.offset,
    release: field.release,
  }),
  output,
  handle(input, { library }) {
    const wanted = input.jurisdiction?.toUpperCase();
    const pinned = input.release?.length ? select(library, input).releases : library.releases;
    const all = pinned.filter(({ catalogue }) => !wanted || catalogue.jurisdiction?.toUpperCase() === wanted);
    const served = new Set(pinned.flatMap(({ catalogue }) => catalogue.jurisdiction ?? []));
    const none = wanted
      ? `No ${pinned === library.releases ? 'served' : 'pinned'} pack has the jurisdiction \`${input.jurisdiction}\`; they have ${[...served].join(', ') || 'none'}. That says nothing of its law.`
      : 'No pack is installed. Run `lexpin add --all`.';
    const releases = all.slice(input.offset, input.offset + input.limit);

    const page = (size: number): z.infer<typeof output> => {
      const offset = input.offset + size;
      return {
        packs: releases.slice(0, size).map(packSummary),
        total: all.length,
        warnings: all.length === 0 ? [none] : [],
        next: offset < all.length ? { tool: 'list_packs', arguments: { ...input, offset } } : null,
      };
    };
    return {
      data: page(releases.length),
      releases,
      *smaller() {
        for (const size of shrinking(releases.length)) yield page(size);
      },
    };
  },
});
