import * as z from 'zod';
import { readingOrder } from '../../law/reading-order.js';
import { defineOperation } from '../operation.js';
import { hasNorms } from '../rules/packages.js';
import { countsOf, filtered } from './views/filters.js';
import {
  type Listed,
  normFilters,
  normRow,
  normRowSchema,
  registerInput,
  registerOf,
  registerSchema,
  withoutExempted,
} from './views/norms.js';
import { paged, pageSchema } from './views/page.js';

export const getEvidenceRegister = defineOperation({
  name: 'get_evidence_register',
  description:
    'The records to keep, by evidence type, each with a duty that calls for it. With a profile, only for duties that do or may bind.',
  toolset: 'registers',
  scope: 'law:read',
  input: registerInput.extend({
    include_exempted: z.boolean().optional().describe('Also the records of duties that an exemption lifts'),
  }),
  output: z.object({
    ...registerSchema.shape,
    evidence_items: z.array(normRowSchema.extend({ evidence_type: z.string() })),
    evidence_types: z.record(z.string(), z.number()).describe('How many items each has, on all pages'),
    ...pageSchema.shape,
  }),
  offered: hasNorms,
  handle(asked, { library, today }) {
    const day = asked.as_of ?? today();
    const { releases, context, ...register } = registerOf(library, asked, day);
    const evidenced = register.norms.filter(({ norm }) => norm.evidence.length);
    const { norms, warnings } = asked.include_exempted
      ? { norms: evidenced, warnings: [] }
      : withoutExempted(evidenced);
    const rows = norms
      .flatMap((listed) => listed.norm.evidence.map((type) => ({ ...listed, type })))
      .toSorted((a, b) => readingOrder(a.type, b.type));
    const filters = normFilters(library, releases, asked);
    const isOfType = filters['evidence_type'];
    const kept = filtered<Listed & { type: string }>(
      rows,
      {
        ...filters,
        // A duty that calls for several records has a row for each, and only one is wanted.
        evidence_type:
          isOfType && ((row) => isOfType({ ...row, norm: { ...row.norm, evidence: [row.type] } })),
      },
      'No modelled duty here names any evidence. That does not show that no records are needed.',
    );
    const evidence_types = countsOf(kept.items.map(({ type }) => type));
    return paged(
      {
        ...kept,
        tool: 'get_evidence_register',
        asked: { ...asked, as_of: day },
        releases,
        day,
        warnings: [
          ...kept.warnings,
          "Evidence types are the pack author's reading of what shows compliance. The law may ask for other records.",
          ...warnings,
          ...register.warnings,
        ],
      },
      (page) => ({
        ...context,
        evidence_items: page.map((row) => ({ ...normRow(row, day), evidence_type: row.type })),
        evidence_types,
      }),
    );
  },
});
