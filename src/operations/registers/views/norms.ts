import * as z from 'zod';
import type { IsoDate } from '../../../law/dates.js';
import { LexpinError } from '../../../law/errors.js';
import type { Library } from '../../../release/library/library.js';
import type { ServedRelease } from '../../../release/library/served-release.js';
import { reviewKindOf } from '../../../rules/program/review.js';
import * as field from '../../fields.js';
import { briefProfileField, type EntityProfile } from '../../profile/entity-profile.js';
import { readOrganisation } from '../../profile/organisation.js';
import { candidateWarnings } from '../../regulation/atoms/atom.js';
import { decidedAtom, decidedAtomSchema, type Decision } from '../../regulation/atoms/decide.js';
import { decidePacks, unlistedFields } from '../../regulation/atoms/decide-packs.js';
import { filterOf } from '../../regulation/atoms/filter.js';
import { inLegalOrder, type List, LISTS, sortedInto } from '../../regulation/atoms/register.js';
import { dutyPacks } from '../../regulation/atoms/register-packs.js';
import { packagesOf } from '../../rules/packages.js';
import { citedBy, citedSchema } from './citation-id.js';
import { type Filters, given, having, inInstrument, instrumentField, queryField } from './filters.js';
import { type AskedPacks, packFields, packsAsked } from './packs.js';
import { pageFields } from './page.js';
import { workflowOf, WORKFLOWS } from './workflow.js';

export const normFields = {
  duty_holder: field.name.optional().describe('Only this role'),
  evidence_type: field.name.optional().describe('Only norms that call for this'),
  instrument: instrumentField,
  workflow: field.name.optional().describe(WORKFLOWS.join(', ')),
  query: queryField,
};

export const registerInput = z.strictObject({
  ...packFields,
  entity_profile: briefProfileField,
  as_of: field.asOf,
  ...normFields,
  ...pageFields,
});

/** A norm, with the list of list_obligations that it is in. */
export interface Listed extends Decision {
  readonly list: List;
}

export interface Register {
  readonly releases: ServedRelease[];
  /** In the order of the law. What is out of scope is not here. */
  readonly norms: Listed[];
  readonly context: z.infer<typeof registerSchema>;
  readonly warnings: string[];
}

export const registerSchema = z.object({
  as_of: z.string(),
  applicability: z.enum(['reported', 'decided']),
  not_modelled: unlistedFields.not_modelled,
});

/** The evaluation of list_obligations, for a view of it. */
export function registerOf(
  library: Library,
  asked: AskedPacks & { readonly entity_profile?: EntityProfile },
  day: IsoDate,
): Register {
  if (!asked.entity_profile && !asked.pack_id && !asked.pack_ids) {
    throw new LexpinError('invalid_arguments', 'The call names no pack and has no profile.', {
      hint: 'Give a pack_id from list_packs.',
    });
  }
  const releases = packsAsked(library, asked);
  const { modelled, unmodelled } = dutyPacks(releases);
  const organisation = asked.entity_profile && readOrganisation(library, asked.entity_profile);
  const { decisions: all, warnings } = decidePacks({ modelled, unmodelled }, organisation, day);
  const lists = sortedInto(all);
  const listOf = new Map(LISTS.flatMap((list) => lists[list].map((each) => [each, list] as const)));
  return {
    releases: releases.filter((each) => modelled.includes(each) || unmodelled.includes(each.pack)),
    norms: inLegalOrder(all).flatMap((decision) => {
      const list = listOf.get(decision);
      return list ? { ...decision, list } : [];
    }),
    context: { as_of: day, applicability: organisation ? 'decided' : 'reported', not_modelled: unmodelled },
    warnings: [...warnings, ...candidateWarnings(all.map(({ norm }) => reviewKindOf(norm)))],
  };
}

export function normFilters(
  library: Library,
  releases: readonly ServedRelease[],
  asked: z.infer<z.ZodObject<typeof normFields>>,
): Filters<Decision> {
  const evidence = packagesOf(releases).flatMap((held) => held.law.norms.flatMap((norm) => norm.evidence));
  return {
    duty_holder: given(asked.duty_holder, (duty_holder) => filterOf(library, { duty_holder })),
    evidence_type: having('evidence_type', asked.evidence_type, evidence, ({ norm }) => norm.evidence),
    instrument: inInstrument(releases, asked.instrument, workIriOf),
    workflow: having('workflow', asked.workflow, WORKFLOWS, ({ norm }) => workflowOf(norm)),
    query: given(asked.query, (query) => filterOf(library, { query })),
  };
}

function workIriOf({ held, norm }: Decision): string | undefined {
  return held.law.anchorOf(norm.cite)?.work_iri;
}

export const normRowSchema = decidedAtomSchema
  .pick({
    pack_id: true,
    release: true,
    modality: true,
    action: true,
    review: true,
    status: true,
    applies_from: true,
    possible_dates: true,
    applicability: true,
    reason: true,
    subject: true,
    excluded_by: true,
    missing_facts: true,
    assumptions: true,
  })
  .extend({
    atom_id: z.string(),
    ...citedSchema.shape,
    duty_holder: z.string(),
    workflow: z.enum(WORKFLOWS),
    list: z.enum(LISTS).describe('Where list_obligations has it'),
  });

export function normRow(listed: Listed, day: IsoDate): z.infer<typeof normRowSchema> {
  const { held, norm, list } = listed;
  const atom = decidedAtom(listed, day);
  return normRowSchema.parse({
    ...atom,
    ...citedBy(held.law, norm.cite),
    atom_id: atom.id,
    duty_holder: atom.actor,
    workflow: workflowOf(norm),
    list,
  });
}

/** Leaves out what an exemption lifts, and says so. */
export function withoutExempted(norms: readonly Listed[]): { norms: Listed[]; warnings: string[] } {
  const kept = norms.filter(({ list }) => list !== 'excluded');
  const lifted = norms.length - kept.length;
  const warning = `Exemptions lift ${lifted} more, which list_obligations has under \`excluded\`.`;
  return { norms: kept, warnings: lifted > 0 ? [warning] : [] };
}
