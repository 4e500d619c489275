import * as z from 'zod';
import { nextSchema } from '../../envelope/paging.js';
import * as field from '../../fields.js';
import type { Unreceipted } from '../../operation.js';
import { profileField } from '../../profile/entity-profile.js';
import { classificationSchema } from '../atoms/classifications.js';
import { unlistedFields } from '../atoms/decide-packs.js';
import { LISTS } from '../atoms/register.js';
import { limitedPackSchema } from '../atoms/register-packs.js';
import { listedAtomSchema } from '../atoms/register-page.js';

export const input = z.strictObject({
  entity_profile: profileField,
  pack_id: field.packId,
  as_of: field.asOf,
  query: field.name.optional().describe('Only atoms with these words'),
  duty_holder: field.name.optional().describe('Only this role'),
  limit: z.int().min(1).max(1000).default(100).describe('For each list'),
  offset: field.offset,
  release: field.release,
});

const atoms = z.array(listedAtomSchema);

export const output = z.object({
  as_of: z.string(),
  applicability: z.enum(['reported', 'decided']),
  obligations: atoms,
  excluded: atoms,
  undetermined: atoms,
  upcoming: atoms,
  entitlements: atoms.describe('Powers, liberties and immunities'),
  classifications: z.array(classificationSchema),
  ...unlistedFields,
  total: z.number(),
  totals: z.record(z.enum(LISTS), z.number()),
  assumptions: z.record(z.string(), z.array(z.string())).describe('By pack: what was presumed'),
  packs: z.array(limitedPackSchema.extend({ totals: z.partialRecord(z.enum(LISTS), z.number()).optional() })),
  warnings: z.array(z.string()),
  next: nextSchema.nullable(),
  receipt_id: field.receiptId,
});

export type Input = z.infer<typeof input>;
export type Data = Unreceipted<z.infer<typeof output>>;
