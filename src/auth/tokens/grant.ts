import { isIsoDate } from '../../law/dates.js';
import { LexpinError } from '../../law/errors.js';
import { nearest } from '../../law/nearest.js';
import { ANONYMOUS, type Scope, SCOPES } from '../../operations/caller.js';
import { isSafeSegment } from '../../release/format/name.js';

// What an operator may write of a new token.

const UNIT_MS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000, y: 31_536_000_000 };
const LATEST = Date.parse('9999-12-31T00:00:00Z');

export function readScopes(written: readonly string[]): Scope[] {
  const names = written.flatMap((item) => item.split(/\s+/));
  const unknown = names.find((name) => !SCOPES.some((scope) => scope === name));
  if (unknown === undefined && names.length > 0) return SCOPES.filter((scope) => names.includes(scope));
  throw new LexpinError(
    'invalid_arguments',
    unknown === undefined ? '--scope names no scope.' : `There is no scope \`${unknown}\`.`,
    {
      hint: `Choose from ${SCOPES.join(', ')}.`,
      candidates: unknown === undefined ? [] : nearest(unknown, SCOPES, 1),
    },
  );
}

export function readTenant(written: string): string {
  if (written.toLowerCase() === ANONYMOUS.tenant || /^oauth:/i.test(written)) {
    throw new LexpinError('invalid_arguments', `The tenant \`${written}\` is reserved.`, {
      hint: '`anonymous` belongs to requests with no credential, and `oauth:…` to OAuth connections.',
    });
  }
  if (/^[A-Za-z0-9][\w.@-]{0,63}$/.test(written)) return written;
  throw new LexpinError('invalid_arguments', `\`${written}\` cannot be a tenant's name.`, {
    hint: 'Use up to 64 letters, digits, `.`, `_`, `@` and `-`, beginning with a letter or a digit.',
  });
}

/** With `known`, any other pack is taken for a typing error. */
export function readPacks(written: readonly string[], known?: readonly string[]): string[] {
  if (written.length === 0) {
    throw new LexpinError('invalid_arguments', '--pack names no pack.', {
      hint: 'Leave it out to allow every pack.',
    });
  }
  const unknown = written.find((pack) => !(known?.includes(pack.toLowerCase()) ?? isSafeSegment(pack)));
  if (unknown === undefined) return [...new Set(written.map((pack) => pack.toLowerCase()))].toSorted();
  throw new LexpinError('pack_not_found', `There is no pack \`${unknown}\` in this root.`, {
    hint: known && 'Install it with `lexpin add`, or give --force for a pack that is served from elsewhere.',
    candidates: nearest(unknown, known ?? []),
  });
}

export function readName(written: string): string {
  if (/^\P{Cc}{1,100}$/u.test(written)) return written;
  throw new LexpinError('invalid_arguments', "A token's name is one line of 1 to 100 characters.");
}

/** The first instant at which the token no longer works. A day alone means its start, in UTC. */
export function readExpiry(written: string, now: number): string | null {
  if (written === 'never') return null;
  const instant = instantOf(written, now);
  if (!(instant <= LATEST)) {
    throw new LexpinError('invalid_arguments', `\`${written}\` is not an expiry.`, {
      hint: 'Write a span (90d, 12h, 30m, 45s, 2w, 1y), a day (2030-01-31), an instant (2030-01-31T17:00Z) or never.',
    });
  }
  if (instant <= now)
    throw new LexpinError('invalid_arguments', `The expiry \`${written}\` is not in the future.`);
  return new Date(instant).toISOString();
}

function instantOf(written: string, now: number): number {
  const [, count, unit] = /^(\d+)([smhdwy])$/.exec(written) ?? [];
  if (unit) return now + Number(count) * UNIT_MS[unit as keyof typeof UNIT_MS];
  const hasZone = /^.{10}(T[\d:.]+(Z|[+-]\d\d:\d\d))?$/.test(written);
  return hasZone && isIsoDate(written.slice(0, 10)) ? Date.parse(written) : Number.NaN;
}
