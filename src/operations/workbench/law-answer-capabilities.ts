import * as z from 'zod';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import { request } from '../rules/ask/request.js';
import { packageLabel, packageLabelSchema } from '../rules/discovery/entries.js';
import { hasRules, packagesOf } from '../rules/packages.js';
import { packWarnings, select } from '../selection.js';

const KINDS = request.shape.kind.options;

const NOTE =
  'Every answer has a receipt_id for get_receipt. `lexpin receipts replay` decides it again against its own release, and `lexpin receipts export` writes it with its proof.';

export const lawAnswerCapabilities = defineOperation({
  name: 'law_answer_capabilities',
  description: 'For each kind of law_ask answer: whether it has a proof, a receipt, replay and export.',
  toolset: 'workbench',
  scope: 'law:read',
  input: z.strictObject({ release: field.release }),
  output: z.object({
    capabilities: z.array(
      z.object({
        kind: z.enum(KINDS),
        proof: z.boolean().describe('With proof: true'),
        steps: z.boolean().describe('The count, step by step'),
        resultHash: z.boolean(),
        replay: z.boolean().describe('Asking again gives a resultHash to compare'),
        receipt: z.boolean(),
        export: z.boolean(),
      }),
    ),
    note: z.string(),
    packages: z.array(packageLabelSchema),
    warnings: z.array(z.string()),
  }),
  offered: hasRules,
  handle(input, { library, today }) {
    const packages = packagesOf(select(library, input).unnamed);
    const releases = packages.map(({ release }) => release);
    const capabilities = KINDS.map((kind) => ({
      kind,
      proof: kind !== 'deadline',
      steps: kind === 'deadline',
      resultHash: true,
      replay: true,
      receipt: true,
      export: true,
    }));
    const warnings = packWarnings(releases, today());
    return { data: { capabilities, note: NOTE, packages: packages.map(packageLabel), warnings }, releases };
  },
});
