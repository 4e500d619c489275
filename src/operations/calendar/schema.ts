import * as z from 'zod';
import { nextSchema } from '../envelope/paging.js';
import * as field from '../fields.js';
import type { Unreceipted } from '../operation.js';
import { briefProfileField } from '../profile/entity-profile.js';
import { unlistedFields } from '../regulation/atoms/decide-packs.js';
import { limitedPackSchema } from '../regulation/atoms/register-packs.js';
import { itemSchema } from './items.js';
import { startSchema } from './starts.js';

export const input = z.strictObject({
  entity_profile: briefProfileField,
  events: z
    .record(z.string(), field.name)
    .optional()
    .describe('Such as {"aware_at": "2026-03-27T14:30+01:00"}; get_pack lists more'),
  timezone: field.name.optional(),
  calendar: field.name.optional(),
  pack_id: field.name.optional(),
  pack_ids: z.array(field.name).max(100).optional(),
  as_of: field.day.optional(),
  offset: field.offset,
  release: field.release,
});

export const output = z.object({
  as_of: z.string(),
  applicability: z.enum(['reported', 'decided']),
  calendar_items: z.array(itemSchema).describe('Deadlines, earliest first; then dated and recurring duties'),
  not_running: z
    .array(itemSchema)
    .describe("Lifted, without an occasion, or not applicable on the event's day"),
  upcoming: z.array(startSchema),
  ...unlistedFields,
  total: z.number().describe('Of the three lists, which are paged as one'),
  packs: z.array(limitedPackSchema),
  warnings: z.array(z.string()),
  next: nextSchema.nullable(),
  receipt_id: field.receiptId,
});

export type Input = z.infer<typeof input>;
export type Data = Unreceipted<z.infer<typeof output>>;
