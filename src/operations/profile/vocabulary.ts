import { distance } from 'fastest-levenshtein';
import { LexpinError } from '../../law/errors.js';
import { nearest } from '../../law/nearest.js';
import type { Library } from '../../release/library/library.js';
import { PROFILE_LISTS } from '../../rules/program/profile.js';
import { packagesOf } from '../rules/packages.js';

const MOST_SLIPS = 2;

export type ProfileList = keyof typeof PROFILE_LISTS;

/** Values as the vocabulary spells them. A mistyped one would otherwise rule duties out without a word. */
export function knownValues(
  library: Library,
  list: ProfileList,
  written: readonly string[],
  field: string = PROFILE_LISTS[list].key,
  more: readonly string[] = [],
): string[] {
  const { type, values: shared } = PROFILE_LISTS[list];
  const vocabulary = new Set<string>([
    ...shared,
    ...more,
    ...packagesOf(library.releases).flatMap(({ law }) => law.variantsOf(type) ?? []),
  ]);
  return written.map((value) => {
    const spelled = value.toLowerCase().replaceAll(/[\s-]+/g, '_');
    if (vocabulary.has(spelled)) return spelled;
    throw new LexpinError('invalid_arguments', `\`${value}\` is not a known value of \`${field}\`.`, {
      hint: `${list === 'role' ? 'A kind of business goes in `sector_tags`. ' : ''}Choose by meaning from: ${[...vocabulary].toSorted().join(', ')}. get_pack lists the values that each pack reads.`,
      candidates: nearest(
        spelled,
        [...vocabulary].filter((known) => isVariant(spelled, known)),
      ),
    });
  });
}

/** A slip, or the same with a word more. What is merely nearest misleads: a `hospital` is not in `hospitality`. */
function isVariant(written: string, known: string): boolean {
  const holds = (long: string, short: string): boolean => `_${long}_`.includes(`_${short}_`);
  return distance(written, known) <= MOST_SLIPS || holds(known, written) || holds(written, known);
}

const NOT_COUNTRIES: Readonly<Record<string, string>> = {
  UK: 'Send GB.',
  EL: 'Send GR.',
  EU: 'Name the Member States.',
};

export function countryCodes(library: Library, written: readonly string[]): string[] {
  const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  return written.map((value) => {
    const code = value.toUpperCase();
    const isServed = library.releases.some(({ catalogue }) => catalogue.jurisdiction === code);
    if (/^[A-Z]{2}$/.test(code) && !NOT_COUNTRIES[code] && (isServed || names.of(code))) return code;
    throw new LexpinError(
      'invalid_arguments',
      `\`${value}\` in \`established_in\` is not an ISO 3166 country code.`,
      {
        hint: NOT_COUNTRIES[code] ?? 'Send two letters, such as DE.',
      },
    );
  });
}
