import * as z from 'zod';
import * as field from '../../fields.js';

// Arguments and values that the customer operations share.

export const PROFILE_STATUSES = ['active', 'archived'] as const;
export const INSTANCE_STATUSES = [
  'candidate',
  'accepted',
  'not_applicable',
  'monitoring',
  'retired',
] as const;
export const IMPACT_STATUSES = ['open', 'acknowledged', 'resolved', 'dismissed'] as const;
export const PRIORITIES = ['low', 'medium', 'high', 'critical'] as const;
/** What the law says of a duty. The last is for one that applied once. */
export const STANDINGS = ['binding', 'upcoming', 'undetermined', 'exempted', 'out_of_scope'] as const;
export const IMPACT_KINDS = [
  'duty_added',
  'duty_removed',
  'duty_exempted',
  'standing_changed',
  'text_changed',
  'figures_changed',
  'deadline_changed',
  'application_date_moved',
  'starts_to_apply',
] as const;

/** Neither database gives back a NUL or half a surrogate pair as it was sent. */
export const isStorable = (text: string): boolean => !text.includes('\0') && !/\p{Surrogate}/u.test(text);

const words = (longest: number): z.ZodString =>
  z.string().trim().min(1).max(longest).refine(isStorable, 'expected well-formed Unicode without NUL');

export const label = words(200);
export const id = words(100);
export const note = words(2000).nullable().optional().describe('null empties it');
export const owner = label.nullable().optional().describe('null empties it');
export const packIds = z.array(field.name).min(1).max(100);
export const expectedVersion = z
  .int()
  .min(1)
  .optional()
  .describe("The version that you read. Without it, another editor's value is not overwritten");
export const allowRewind = z
  .boolean()
  .default(false)
  .describe('Take the profile back to an earlier day or an older release than its last run');

export const pageFields = { limit: z.int().min(1).max(1000).default(100), offset: field.offset };
export const historyFields = {
  include_history: z.boolean().default(false),
  history_offset: field.offset.describe('Entries to skip, where a history is too long for one result'),
};
