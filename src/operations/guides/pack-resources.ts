import * as z from 'zod';
import type { ReadinessLabel } from '../../release/corpus/catalogue.js';
import { Library } from '../../release/library/library.js';
import { reviewKindOf } from '../../rules/program/review.js';
import { packSummary, packSummarySchema } from '../catalog/pack-summary.js';
import * as field from '../fields.js';
import { jsonSchemaOf } from '../json-schema.js';
import { defineOperation } from '../operation.js';
import { loadOperations } from '../registry.js';
import { packagesOf } from '../rules/packages.js';
import { packLabel, packLabelSchema, packWarnings, select, soleRelease } from '../selection.js';

// These two are served as resources only.

const input = z.strictObject({ pack_id: field.name });

const READINESS: Readonly<Record<ReadinessLabel, string>> = {
  verified_published: 'Every text is the one that the pack pins. That is no legal review of its rules.',
  citations_only: 'It was built without all of its texts, so it cites provisions that it cannot quote.',
  user_supplied: 'It was built from files that nothing pins.',
};

export const packReadiness = defineOperation({
  name: 'pack_readiness',
  description: 'How far a pack can be relied on: its readiness, reviews, scope and limitations.',
  toolset: 'catalog',
  scope: 'law:read',
  input,
  output: packSummarySchema.extend({
    meaning: z.string(),
    duties: z.enum(['modelled', 'not_modelled']),
    reviews: z.record(z.string(), z.number()),
    scope: z.array(z.string()).nullable(),
    warnings: z.array(z.string()),
  }),
  handle(asked, { library, today }) {
    const release = soleRelease(select(library, asked));
    const kinds = packagesOf([release])
      .flatMap(({ law }) => law.norms)
      .map(reviewKindOf);
    const data = {
      ...packSummary(release),
      meaning: READINESS[release.catalogue.readiness_label],
      duties: kinds.length > 0 ? ('modelled' as const) : ('not_modelled' as const),
      reviews: Object.fromEntries(
        [...new Set(kinds)].map((kind) => [kind, kinds.filter((each) => each === kind).length]),
      ),
      scope: release.coverage?.scope.map(({ citation }) => citation) ?? null,
      warnings: packWarnings([release], today()),
    };
    return { data, releases: [release] };
  },
});

const routeSchema = z.object({
  operation: z.string(),
  route: z.string(),
  toolset: z.string(),
  summary: z.string(),
  pack_argument: z.string(),
  required: z.unknown(),
});

export const packRoutes = defineOperation({
  name: 'pack_openapi_summary',
  description: 'The REST routes that take a pack and can answer from it.',
  toolset: 'catalog',
  scope: 'law:read',
  input,
  output: packLabelSchema.extend({ openapi: z.string(), operations: z.array(routeSchema) }),
  async handle(asked, { library }) {
    const release = soleRelease(select(library, asked));
    const alone = new Library([release]);
    const operations = (await loadOperations()).flatMap((operation) => {
      const { name, toolset, description } = operation;
      const argument = ['pack_id', 'pack_ids', 'package'].find((key) => key in operation.input.shape);
      if (argument === undefined || operation.offered?.(alone) === false) return [];
      return {
        operation: name,
        route: `POST /v1/${name}`,
        toolset,
        summary: description,
        pack_argument: argument,
        required: jsonSchemaOf(operation.input)['required'] ?? [],
      };
    });
    return { data: { ...packLabel(release), openapi: '/openapi.json', operations }, releases: [release] };
  },
});
