import * as z from 'zod';
import { idOf } from '../../../../workspace/customers/ids.js';
import type { ProfileRow } from '../../../../workspace/customers/rows.js';
import type { EntityProfile } from '../../../profile/entity-profile.js';
import { pinsOf } from '../evaluation/pins.js';
import { withFacts } from '../evaluation/saved-profile.js';
import { PROFILE_STATUSES } from '../fields.js';
import { sees, type Sight } from '../sight.js';

export const profileSchema = z.object({
  customer_profile_id: z.string(),
  name: z.string(),
  status: z.enum(PROFILE_STATUSES),
  version: z.number(),
  entity_profile: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('Left out only where it does not fit'),
  vocabulary_version: z.string(),
  pack_ids: z.array(z.string()).nullable(),
  evaluated: z
    .array(
      z.object({ pack_id: z.string(), release: z.string(), as_of: z.string(), profile_version: z.number() }),
    )
    .describe('Where its instances of each pack stand'),
  created_at: z.string(),
  updated_at: z.string(),
});

export type Profile = z.infer<typeof profileSchema>;

/** What people write of a profile. */
export interface Written {
  readonly name: string;
  readonly status: string;
  readonly entity_profile: EntityProfile;
  readonly vocabulary_version: string;
  readonly pack_ids: string[] | null;
}

export function writtenIn(row: ProfileRow): Written {
  return {
    name: row.name,
    status: row.status,
    entity_profile: JSON.parse(row.entity_profile) as EntityProfile,
    vocabulary_version: row.vocabulary,
    pack_ids: JSON.parse(row.pack_ids ?? 'null') as string[] | null,
  };
}

/** One of those fields, without the names and facts of packs that the caller does not see. */
export function seenValue(sight: Sight, field: string, value: unknown): unknown {
  if (value === null) return value;
  if (field === 'pack_ids') return (value as string[]).filter((pack) => sees(sight, pack));
  if (field !== 'entity_profile') return value;
  return withFacts(value as EntityProfile, (key) =>
    sees(sight, key.slice(0, key.indexOf('.'))) ? key : undefined,
  );
}

export function profileView(row: ProfileRow, sight: Sight): Profile {
  const written = Object.entries(writtenIn(row)).map(([field, value]) => [
    field,
    seenValue(sight, field, value),
  ]);
  return {
    ...(Object.fromEntries(written) as Written & Pick<Profile, 'status'>),
    customer_profile_id: idOf('profile', row),
    version: row.version,
    evaluated: Object.entries(pinsOf(row)).flatMap(([pack_id, pin]) =>
      pin && sees(sight, pack_id)
        ? { pack_id, release: pin.release, as_of: pin.as_of, profile_version: pin.version }
        : [],
    ),
    created_at: row.created_at,
    updated_at: row.updated_at,
  };
}
