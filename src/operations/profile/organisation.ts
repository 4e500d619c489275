import type { IsoDate } from '../../law/dates.js';
import { LexpinError } from '../../law/errors.js';
import type { Library } from '../../release/library/library.js';
import { readCase } from '../../rules/ask/read-case.js';
import type { Situation } from '../../rules/evaluate/facts.js';
import type { Fact } from '../../rules/program/case.js';
import type { Law } from '../../rules/program/law.js';
import { PROFILE, PROFILE_FIGURES, PROFILE_LISTS } from '../../rules/program/profile.js';
import type { EntityProfile } from './entity-profile.js';
import { packFacts, type Statements } from './pack-facts.js';
import { countryCodes, knownValues } from './vocabulary.js';

/** An entity profile, as facts that every pack can read. */
export interface Organisation extends Statements {
  readonly subjects: readonly string[];
}

/** Stands for whatever the organisation's roles are about, where the profile does not name it. */
export const UNNAMED_SUBJECT = '(unnamed)';

/** A saved profile was checked when it was saved, and may have values of packs that are not in this library. */
export function readOrganisation(library: Library, profile: EntityProfile, isSaved = false): Organisation {
  const spelled: typeof knownValues = isSaved ? (_, __, written) => [...written] : knownValues;
  const named = (profile.subjects ?? []).map((subject) => ({
    ...subject,
    roles: subject.roles && spelled(library, 'role', subject.roles, 'subjects.roles'),
  }));
  if (new Set(named.map(({ id }) => id)).size < named.length)
    throw new LexpinError('invalid_arguments', 'Two `subjects` have the same `id`.');
  const ownRoles = profile.entity_roles && spelled(library, 'role', profile.entity_roles);
  const subjectRoles = named.flatMap(({ roles }) => roles ?? []);
  // A role that no named subject has is still about something.
  const otherRoles = ownRoles?.filter((role) => !subjectRoles.includes(role));
  const subjects =
    named.length > 0 && !otherRoles?.length
      ? named
      : [...named, { id: UNNAMED_SUBJECT, roles: otherRoles, facts: undefined }];

  const parts: Statements[] = [
    listed('role', ownRoles),
    { facts: listed('role', subjectRoles).facts, closed: [] },
    ...(['activity', 'sector', 'processing'] as const).map((list) => {
      const written = profile[PROFILE_LISTS[list].key];
      return listed(list, written && spelled(library, list, written));
    }),
    listed(
      'established_in',
      isSaved
        ? profile.established_in
        : profile.established_in && countryCodes(library, profile.established_in),
    ),
    { facts: figuresOf(profile), closed: [] },
    listed(
      'subject',
      subjects.map(({ id }) => id),
    ),
    ...subjects.flatMap(({ id, roles, facts }) => [
      listed('subject_role', roles, [id]),
      ...packFacts(library, facts ?? {}, id),
    ]),
    ...packFacts(library, profile.facts ?? {}, named.length === 0 ? UNNAMED_SUBJECT : undefined),
  ];
  return {
    facts: parts.flatMap(({ facts }) => facts),
    closed: parts.flatMap(({ closed }) => closed),
    subjects: subjects.map(({ id }) => id),
  };
}

export function situationOf(law: Law, organisation: Organisation, day: IsoDate): Situation {
  return readCase(law, { legalTime: day, ...seenBy(law, organisation) });
}

/** The organisation as one pack sees it: without the inputs and the values that only other packs have. */
export function seenBy(law: Law, { facts, closed }: Organisation): Statements {
  const isRead = ({ predicate: name, args }: Fact): boolean => {
    const predicate = law.findPredicate(name);
    if (!predicate || !name.startsWith(`${PROFILE}#`)) return predicate !== undefined;
    return predicate.parameters.every(
      ({ type }, at) => law.variantsOf(type)?.includes(String(args[at])) ?? true,
    );
  };
  return {
    facts: facts.filter(isRead),
    closed: closed.filter(({ predicate }) => law.findPredicate(predicate)),
  };
}

function listed(
  name: string,
  values: readonly string[] | undefined,
  prefix: readonly string[] = [],
): Statements {
  const predicate = `${PROFILE}#${name}`;
  return {
    facts: (values ?? []).map((value) => ({ predicate, args: [...prefix, value] })),
    closed: values ? [{ predicate, args: [...prefix, '?'] }] : [],
  };
}

function figuresOf(profile: EntityProfile): Fact[] {
  return (Object.keys(PROFILE_FIGURES) as (keyof typeof PROFILE_FIGURES)[]).flatMap((key) =>
    profile[key] === undefined ? [] : [{ predicate: `${PROFILE}#${key}`, args: [profile[key]] }],
  );
}
