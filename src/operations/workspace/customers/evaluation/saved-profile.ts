import { LexpinError } from '../../../../law/errors.js';
import type { Library } from '../../../../release/library/library.js';
import type { Law } from '../../../../rules/program/law.js';
import { PROFILE, PROFILE_LISTS } from '../../../../rules/program/profile.js';
import type { EntityProfile } from '../../../profile/entity-profile.js';
import { type Organisation, readOrganisation, situationOf } from '../../../profile/organisation.js';
import { factKey, inputNamed } from '../../../profile/pack-facts.js';
import { countryCodes, knownValues, type ProfileList } from '../../../profile/vocabulary.js';
import { packagesOf } from '../../../rules/packages.js';
import { isStorable } from '../fields.js';

/** The values that each list offered when a profile was saved. */
export type Vocabulary = Record<ProfileList, string[]>;

const LISTS = Object.keys(PROFILE_LISTS) as ProfileList[];
const LARGEST_PROFILE_BYTES = 32 * 1024;

export function vocabularyOf({ releases }: Library): Vocabulary {
  const valuesOf = (list: ProfileList): string[] => {
    const { type, values } = PROFILE_LISTS[list];
    return [
      ...new Set([...values, ...packagesOf(releases).flatMap(({ law }) => law.variantsOf(type) ?? [])]),
    ];
  };
  return Object.fromEntries(LISTS.map((list) => [list, valuesOf(list).sort()])) as Vocabulary;
}

/** Checks a profile, and spells it so that it means the same whichever packs are served later. */
export function savable(library: Library, given: EntityProfile, day: string): EntityProfile {
  const written = JSON.stringify(given, (key, value: unknown) => {
    if (isStorable(key) && (typeof value !== 'string' || isStorable(value))) return value;
    throw new LexpinError('invalid_arguments', '`entity_profile` must be well-formed Unicode without NUL.');
  });
  const bytes = Buffer.byteLength(written);
  if (bytes > LARGEST_PROFILE_BYTES)
    throw new LexpinError(
      'input_too_large',
      `\`entity_profile\` has ${bytes} bytes, and a saved one may have ${LARGEST_PROFILE_BYTES}.`,
    );
  const organisation = readOrganisation(library, given);
  // A fact of the wrong type is refused now, and not by each later run.
  for (const { law } of packagesOf(library.releases)) situationOf(law, organisation, day);

  const profile = withFacts(given, (key) => factKey(inputNamed(library, key)));
  for (const list of LISTS) {
    const { key } = PROFILE_LISTS[list];
    if (profile[key]) profile[key] = knownValues(library, list, profile[key]);
  }
  for (const subject of profile.subjects ?? []) subject.roles &&= knownValues(library, 'role', subject.roles);
  profile.established_in &&= countryCodes(library, profile.established_in);
  return profile;
}

/** A copy whose facts have the keys that `keyFor` gives. A fact for which it gives none is left out. */
export function withFacts(
  profile: EntityProfile,
  keyFor: (key: string) => string | undefined,
): EntityProfile {
  const rekeyed = (facts: EntityProfile['facts']): EntityProfile['facts'] =>
    facts &&
    Object.fromEntries(
      Object.entries(facts).flatMap(([written, value]) => {
        const key = keyFor(written);
        return key === undefined ? [] : [[key, value]];
      }),
    );
  return {
    ...profile,
    facts: rekeyed(profile.facts),
    subjects: profile.subjects?.map((subject) => ({ ...subject, facts: rekeyed(subject.facts) })),
  };
}

/** A saved profile may speak of packs that are not here. The packs that are here do not read those facts. */
export function savedOrganisation(library: Library, profile: EntityProfile): Organisation {
  const laws = packagesOf(library.releases).map(({ law }) => law);
  const isRead = (key: string): boolean => laws.some((law) => law.findPredicate(key)?.kind === 'input');
  return readOrganisation(
    library,
    withFacts(profile, (key) => (isRead(key) ? key : undefined)),
    true,
  );
}

/** A list was complete only for the values then on offer. Of one that a pack has added since, nothing is known. */
export function asAnswered(
  law: Law,
  organisation: Organisation,
  vocabulary: Vocabulary,
): { organisation: Organisation; unasked: string[] } {
  const unasked = new Set<string>();
  const closed = organisation.closed.flatMap((range) => {
    const list = LISTS.find((name) =>
      [`${PROFILE}#${name}`, `${PROFILE}#subject_${name}`].includes(range.predicate),
    );
    if (!list) return range;
    const values = law.variantsOf(PROFILE_LISTS[list].type) ?? [];
    const added = values.filter((value) => !vocabulary[list].includes(value));
    if (added.length === 0) return range;
    for (const value of added) unasked.add(value);
    return values
      .filter((value) => !added.includes(value))
      .map((value) => ({ ...range, args: [...range.args.slice(0, -1), value] }));
  });
  return { organisation: { ...organisation, closed }, unasked: [...unasked] };
}
