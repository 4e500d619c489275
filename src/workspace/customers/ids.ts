import { randomBytes } from 'node:crypto';
import { sha256 } from '../../law/digest.js';
import { LexpinError } from '../../law/errors.js';

// An id holds its row's whole key, so a table needs no index of ids.

const KINDS = {
  profile: { prefix: 'cp', code: 'customer_profile_not_found', noun: 'customer profile' },
  instance: { prefix: 'oi', code: 'obligation_instance_not_found', noun: 'obligation instance' },
  impact: { prefix: 'ci', code: 'change_impact_not_found', noun: 'change impact' },
} as const;

export type Kind = keyof typeof KINDS;

let latest = 0;

/** Sorts in the order of creation. */
export function newProfileKey(): string {
  latest = Math.max(latest + 1, Date.now());
  return latest.toString(16).padStart(11, '0') + randomBytes(4).toString('hex');
}

const DIGEST_LENGTH = 16;

export function shortDigest(value: unknown): string {
  return sha256(JSON.stringify(value)).slice(0, DIGEST_LENGTH);
}

/** With its run, since the law or a profile can make the same change twice. */
export function impactKey(change: unknown, run: number): string {
  return shortDigest(change) + run.toString(16);
}

export const changeIn = (key: string): string => key.slice(0, DIGEST_LENGTH);

export function idOf(kind: Kind, { profile, key }: { profile: string; key?: string }): string {
  return [KINDS[kind].prefix, profile, ...(kind === 'profile' ? [] : [key])].join('_');
}

export function runId(profile: string, run: number): string {
  return `run_${profile}_${run}`;
}

export function keysIn(kind: Kind, id: string): { profile: string; key: string } {
  const [, profile = '', key = ''] = /^[a-z]+_([\da-f]+)(?:_([\da-f]+))?$/.exec(id) ?? [];
  if (idOf(kind, { profile, key }) !== id) throw notFound(kind, id);
  return { profile, key };
}

/** The same for an id that is another tenant's, or of a pack that the caller may not use. */
export function notFound(kind: Kind, id: string): LexpinError {
  const { code, noun } = KINDS[kind];
  return new LexpinError(code, `There is no ${noun} \`${id}\`.`, {
    hint: `list_customer_${noun.replace('customer ', '').replace(' ', '_')}s gives the ids.`,
  });
}
