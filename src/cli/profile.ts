import { LexpinError } from '../law/errors.js';
import { readDataFile } from './facts.js';

export interface ProfileOptions {
  readonly profile?: string;
  readonly role?: readonly string[];
  readonly sector?: readonly string[];
  readonly establishedIn?: readonly string[];
  readonly employees?: number;
}

/** The flags add to the file, and win over it. Without a file they add to `saved`. */
export function profileOf(
  { profile, role, sector, establishedIn, employees }: ProfileOptions,
  saved?: object,
): unknown {
  const flags = Object.entries({
    entity_roles: role,
    sector_tags: sector,
    established_in: establishedIn,
    employees,
  }).filter(([, value]) => value !== undefined);
  const file = profile === undefined ? undefined : readDataFile(profile);
  // A failed export would otherwise wipe a saved profile.
  if (file === null)
    throw new LexpinError('invalid_arguments', `\`${profile}\` is empty.`, {
      hint: 'For a profile of which nothing is known, write {}.',
    });
  return flags.length === 0 || (file !== undefined && typeof file !== 'object')
    ? file
    : { ...(file ?? saved), ...Object.fromEntries(flags) };
}
