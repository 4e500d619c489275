import * as z from 'zod';

const values = z.array(z.string().trim().min(1).max(100)).max(300).optional();
const facts = z.record(z.string().max(200), z.unknown()).optional();
const amount = z
  .union([
    z.number().min(0),
    z.string().regex(/^\d+(\.\d+)?$/, 'expected an amount in figures, such as "1500000.50"'),
  ])
  .optional();

/** One vocabulary for all packs. A key that is left out is unknown, and a list that is given is complete. */
export const entityProfile = z.strictObject({
  entity_roles: values,
  activities: values,
  sector_tags: values,
  processing_characteristics: values,
  established_in: values,
  employees: z.int().min(0).optional(),
  annual_turnover_eur: amount,
  balance_sheet_eur: amount,
  facts,
  subjects: z
    .array(z.strictObject({ id: z.string().trim().min(1).max(200), roles: values, facts }))
    .max(100)
    .optional(),
});

export type EntityProfile = z.infer<typeof entityProfile>;

export const profileField = entityProfile
  .optional()
  .describe(
    'The organisation. A key left out is unknown; a list given is complete. get_pack lists the values.',
  );

/** The same, checked alike, without a schema that every conversation would pay for once more. */
export const briefProfileField = z
  .looseObject({})
  .pipe(entityProfile)
  .optional()
  .describe('As in list_obligations');
