import { useEffect } from 'react';
import type { ArgumentsOf } from '../../src/client/index.js';
import { changeAddress, jsonIn, useAddress } from '../shell/address.js';

export type Profile = NonNullable<ArgumentsOf<'list_obligations'>['entity_profile']>;

/** Yes or no, a single value, or a list that is complete. `undefined` is unknown. */
export type Value = boolean | string | number | readonly string[];

const LATEST = 'lexpin-profile';

/** As written in the last address that had one, so that the menu can carry it to another view. */
export function useLatestProfile(): string | null {
  const { profile } = useAddress().parameters;
  useEffect(() => {
    if (profile) sessionStorage.setItem(LATEST, profile);
  }, [profile]);
  return profile ?? sessionStorage.getItem(LATEST);
}

export function useProfile(): Profile {
  return jsonIn<Profile>(useAddress().parameters['profile'], {});
}

export function setProfile(profile: Profile): void {
  changeAddress({ profile: JSON.stringify(profile) }, { replace: true });
}

export function isBlank(profile: Profile): boolean {
  return Object.keys(profile).length === 0;
}

/** A key of the profile or `facts.PACK.NAME`, and the subject that such a fact is about. */
export interface Place {
  readonly key: string;
  readonly subject?: string | undefined;
}

export function valueAt(profile: Profile, { key, subject }: Place): Value | undefined {
  if (!key.startsWith('facts.')) return profile[key as keyof Profile] as Value | undefined;
  const holder = subject === undefined ? profile : profile.subjects?.find(({ id }) => id === subject);
  return holder?.facts?.[key.slice('facts.'.length)] as Value | undefined;
}

export function withValue(profile: Profile, { key, subject }: Place, value: Value | undefined): Profile {
  if (!key.startsWith('facts.')) return { ...profile, [key]: value };
  const changed = <Holder extends Pick<Profile, 'facts'>>(holder: Holder): Holder => {
    const { [key.slice('facts.'.length)]: _, ...others } = holder.facts ?? {};
    const facts = value === undefined ? others : { ...holder.facts, [key.slice('facts.'.length)]: value };
    return { ...holder, facts: Object.keys(facts).length > 0 ? facts : undefined };
  };
  if (subject === undefined) return changed(profile);
  const { subjects = [] } = profile;
  const all = subjects.some(({ id }) => id === subject) ? subjects : [...subjects, { id: subject }];
  return { ...profile, subjects: all.map((each) => (each.id === subject ? changed(each) : each)) };
}

/** The facts that the profile states. */
export function placesOfFacts({ facts = {}, subjects = [] }: Profile): Place[] {
  return [{ id: undefined, facts }, ...subjects].flatMap((holder) =>
    Object.keys(holder.facts ?? {}).map((name) => ({ key: `facts.${name}`, subject: holder.id })),
  );
}
