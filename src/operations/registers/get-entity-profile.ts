import * as z from 'zod';
import type { Library } from '../../release/library/library.js';
import { labelIn } from '../../rules/explain/statements.js';
import { PROFILE_LISTS, PROFILE_PREDICATES } from '../../rules/program/profile.js';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import { briefProfileField, type EntityProfile, entityProfile } from '../profile/entity-profile.js';
import { profileKeyOf, profileReads } from '../profile/keys.js';
import { readOrganisation, situationOf } from '../profile/organisation.js';
import { factKey, inputNamed } from '../profile/pack-facts.js';
import { countryCodes, knownValues, type ProfileList } from '../profile/vocabulary.js';
import { dutyPacks, registerWarnings } from '../regulation/atoms/register-packs.js';
import { typedParameters, typedParametersSchema } from '../rules/discovery/typed-parameters.js';
import { hasNorms, type Package, packagesOf } from '../rules/packages.js';
import { countsOf, filtered, having, mentioning, queryField } from './views/filters.js';
import { packFields, packsAsked } from './views/packs.js';
import { paged, pageFields, pageSchema } from './views/page.js';

const STATES = ['given', 'presumed', 'unknown'] as const;

const fieldSchema = z.object({
  pack_id: z.string(),
  key: z.string().describe('A key of the profile, or facts.PACK.NAME'),
  label: z.string().nullable(),
  values: z.array(z.string()).optional().describe('Those that matter to the pack'),
  signature: z.string().optional(),
  ...typedParametersSchema.partial().shape,
  presumed: z.boolean().optional().describe('What is taken when it is not given'),
  state: z.enum(STATES),
});

type Field = z.infer<typeof fieldSchema>;

export const getEntityProfile = defineOperation({
  name: 'get_entity_profile',
  description:
    'What the packs read of an entity profile, with labels. Given a profile, its normalised form and what it leaves unknown.',
  toolset: 'registers',
  scope: 'law:read',
  input: z.strictObject({
    ...packFields,
    entity_profile: briefProfileField,
    state: field.name.optional().describe(STATES.join(', ')),
    query: queryField,
    ...pageFields,
  }),
  output: z.object({
    entity_profile: z.looseObject({}).nullable().describe('As the vocabulary spells it'),
    unknown_keys: z.array(z.string()).describe('The keys that a pack reads and the profile leaves out'),
    fields: z.array(fieldSchema),
    states: z.record(z.string(), z.number()).describe('How many fields are in each, whatever the filters'),
    not_modelled: z.array(z.string()).describe('Packs that have text and no duties'),
    ...pageSchema.shape,
  }),
  offered: hasNorms,
  handle(asked, { library, today }) {
    const releases = packsAsked(library, asked);
    const { modelled, unmodelled } = dutyPacks(releases);
    const packages = packagesOf(modelled);
    const organisation = readOrganisation(library, asked.entity_profile ?? {});
    // A fact of the wrong type is refused here as it would be in a register.
    for (const { law } of packages) situationOf(law, organisation, today());
    const profile = normalised(library, asked.entity_profile ?? {});
    const fields = packages.flatMap((held) => fieldsOf(held, profile));
    const kept = filtered(
      fields,
      {
        state: having('state', asked.state, STATES, ({ state }) => state),
        query: mentioning(asked.query, ({ key, label, values = [] }) => [key, label, ...values]),
      },
      'These packs read nothing of a profile.',
    );
    const unknown = fields.filter(({ key, state }) => state === 'unknown' && key in entityProfile.shape);
    const warnings = [
      ...kept.warnings,
      'A key left out is unknown, and a list given is complete. Not every unknown matters: list_obligations asks for those that do.',
      ...registerWarnings([], unmodelled, []),
    ];
    return paged(
      { ...kept, tool: 'get_entity_profile', asked, releases, day: today(), warnings },
      (page, brief) => ({
        entity_profile: asked.entity_profile ? profile : null,
        unknown_keys: [...new Set(unknown.map(({ key }) => key))],
        fields: brief ? page.map((each) => ({ ...each, values: undefined, parameters: undefined })) : page,
        states: countsOf(fields.map(({ state }) => state)),
        not_modelled: unmodelled,
      }),
    );
  },
});

function normalised(library: Library, profile: EntityProfile): EntityProfile {
  const tidy = (values: string[]): string[] => [...new Set(values)].sort();
  const list = (name: ProfileList, written = profile[PROFILE_LISTS[name].key]): string[] | undefined =>
    written && tidy(knownValues(library, name, written));
  const named = (facts: EntityProfile['facts']): EntityProfile['facts'] =>
    facts &&
    Object.fromEntries(
      Object.entries(facts)
        .filter(([, value]) => value !== null)
        .map(([key, value]) => [factKey(inputNamed(library, key)), value]),
    );
  return {
    ...profile,
    entity_roles: list('role'),
    activities: list('activity'),
    sector_tags: list('sector'),
    processing_characteristics: list('processing'),
    established_in: profile.established_in && tidy(countryCodes(library, profile.established_in)),
    facts: named(profile.facts),
    subjects: profile.subjects?.map(({ id, roles, facts }) => ({
      id,
      roles: roles && list('role', roles),
      facts: named(facts),
    })),
  };
}

function fieldsOf({ law, release: { pack: pack_id } }: Package, profile: EntityProfile): Field[] {
  const { values, facts } = profileReads(law);
  const stated: Readonly<Record<string, unknown>> = profile;
  const { subjects = [] } = profile;
  const isGiven = (key: string): boolean =>
    key in (profile.facts ?? {}) ||
    (subjects.length > 0 && subjects.every((each) => key in (each.facts ?? {})));
  return [
    ...Object.entries(values).map(([key, read]): Field => {
      const labels = PROFILE_PREDICATES.find(({ name }) => profileKeyOf(name) === key)?.labels ?? {};
      const state = stated[key] === undefined ? 'unknown' : 'given';
      return {
        pack_id,
        key,
        label: labelIn(labels) ?? null,
        values: read.length > 0 ? read : undefined,
        state,
      };
    }),
    ...facts.map(({ key, label = null, signature, presumed }): Field => ({
      pack_id,
      key: `facts.${key}`,
      label,
      signature,
      ...typedParameters(law, law.relation(key.replace(/\.(?=[^.]*$)/, '#')).predicate),
      presumed: presumed ?? undefined,
      state: isGiven(key) ? 'given' : presumed === null ? 'unknown' : 'presumed',
    })),
  ];
}
