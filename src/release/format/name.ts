import { LexpinError } from '../../law/errors.js';

export interface ReleaseName {
  readonly pack: string;
  readonly tag: string;
}

/** Whether a word is one harmless path segment on every system. Windows opens a device for `nul.txt`. */
export function isSafeSegment(word: string): boolean {
  return (
    /^[a-z0-9][\w.+-]{0,127}$/i.test(word) && !/\.\.|\.$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(word)
  );
}

/** Reads `fixreg@2025.04+ab12`. Both parts become folder names. */
export function parseReleaseName(text: string): ReleaseName {
  const [pack = '', tag = '', ...rest] = text.split('@');
  if (rest.length > 0 || !isSafeSegment(pack) || pack.includes('+') || !isSafeSegment(tag)) {
    throw new LexpinError(
      'invalid_arguments',
      `\`${JSON.stringify(text.slice(0, 300)).slice(1, -1)}\` is not a release name`,
      {
        hint: 'Write NAME@TAG, such as `fixreg@2025.04`, in letters, digits, `.`, `_` and `-`. A tag may hold `+`.',
      },
    );
  }
  return { pack, tag };
}

const DIGEST_IN_TAG = 12;

/** The tag of a release that a root builds for itself, so that one name never means two contents. */
export function contentTag(version: string, contentDigest: string): string {
  return `${version}+${contentDigest.slice(0, DIGEST_IN_TAG)}`;
}

export function releaseName({ pack, tag }: ReleaseName): string {
  return `${pack}@${tag}`;
}
