import { EEA_MEMBERS, EU_MEMBERS } from '../../law/places.js';
import type { NamedType, Predicate } from './program.js';

// The package `profile`, which every pack can read: one vocabulary for describing an organisation.
// A pack adds values to its enums with `profile role NAME`, and so on.

export const PROFILE = 'profile';

/** By the word that follows `profile` in a `.law` file: the entity profile's key, and the values every pack has. */
export const PROFILE_LISTS = {
  role: {
    key: 'entity_roles',
    type: 'profile#Role',
    values: [
      'ai_deployer',
      'ai_provider',
      'business_associate',
      'controller',
      'covered_entity',
      'employer',
      'operator',
      'processor',
    ],
  },
  activity: { key: 'activities', type: 'profile#Activity', values: [] },
  sector: {
    key: 'sector_tags',
    type: 'profile#Sector',
    values: ['banking', 'cloud_computing', 'dns', 'healthcare', 'postal', 'trust_services'],
  },
  processing: { key: 'processing_characteristics', type: 'profile#Processing', values: [] },
} as const;

export const PROFILE_FIGURES = {
  employees: 'Integer',
  annual_turnover_eur: 'Number',
  balance_sheet_eur: 'Number',
} as const;

export const SUBJECT_TYPE = 'profile#Subject';

/** The one event that all packs share. A pack reads it without `profile.`, unless it has the name itself. */
export const AWARE_AT = `${PROFILE}#aware_at`;

export const PROFILE_TYPES: readonly NamedType[] = [
  ...Object.values(PROFILE_LISTS).map(({ type, values }) => ({ name: type, variants: values, labels: {} })),
  { name: SUBJECT_TYPE, variants: null, labels: {} },
];

export const PROFILE_PREDICATES: readonly Predicate[] = [
  input('role', 'the organisation has the role {role}', { role: PROFILE_LISTS.role.type }),
  input('activity', 'the organisation carries on {activity}', { activity: PROFILE_LISTS.activity.type }),
  input('sector', 'the organisation is in the sector {sector}', { sector: PROFILE_LISTS.sector.type }),
  input('processing', "the organisation's processing involves {processing}", {
    processing: PROFILE_LISTS.processing.type,
  }),
  input('established_in', 'the organisation is established in {country}', { country: 'Text' }),
  input(
    'employees',
    'the organisation has {employees} employees',
    { employees: PROFILE_FIGURES.employees },
    0,
  ),
  input(
    'annual_turnover_eur',
    'the annual turnover is {amount} euros',
    { amount: PROFILE_FIGURES.annual_turnover_eur },
    0,
  ),
  input(
    'balance_sheet_eur',
    'the balance sheet total is {amount} euros',
    { amount: PROFILE_FIGURES.balance_sheet_eur },
    0,
  ),
  input('subject', "{subject} is one of the organisation's subjects", { subject: SUBJECT_TYPE }),
  input('subject_role', 'the organisation has the role {role} for {subject}', {
    subject: SUBJECT_TYPE,
    role: PROFILE_LISTS.role.type,
  }),
  {
    ...input('aware_at', 'the organisation became aware of the incident', { time: 'Instant' }, 0),
    event: { latest: [] },
  },
  countries('eu_member', '{country} is a Member State of the European Union', EU_MEMBERS),
  countries('eea_member', '{country} is in the European Economic Area', EEA_MEMBERS),
];

function countries(name: string, label: string, codes: readonly string[]): Predicate {
  const rows = codes.toSorted().map((code) => [code]);
  return { ...input(name, label, { country: 'Text' }), kind: 'table', rows };
}

function input(
  name: string,
  label: string,
  types: Record<string, string>,
  one: number | null = null,
): Predicate {
  const parameters = Object.entries(types).map(([parameter, type]) => ({ name: parameter, type }));
  const plain = {
    cite: null,
    presumed: null,
    complete: false,
    rows: [],
    norm: null,
    cycles: [null, null],
  } as const;
  return { name: `${PROFILE}#${name}`, kind: 'input', parameters, labels: { en: label }, one, ...plain };
}
