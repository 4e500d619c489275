import { LexpinError } from '../law/errors.js';
import type { Library } from '../release/library/library.js';
import { type ServedRelease, tagMatches } from '../release/library/served-release.js';
import type { Context } from './operation.js';

/** Where a pack is served in several releases, the context in which those that a call names are the only ones that answer. */
export function pinnedContext(context: Context, input: Readonly<Record<string, unknown>>): Context {
  const { library } = context;
  if (library.alternatives.length === 0) return context;
  const named = input.pack_id ?? input.package;
  const within = typeof named === 'string' ? named.toLowerCase() : undefined;
  const pinned = [...new Set(pinsOf(input).flatMap((pin) => releasesNamed(library, pin, within)))];
  const twice = rivals(pinned);
  if (twice.length > 0) {
    throw new LexpinError('invalid_arguments', `\`release\` names both \`${twice.join('` and `')}\`.`, {
      hint: 'One call is answered from one release of a pack. Make a call for each, or use diff_releases.',
    });
  }
  const answering = library.pinning(pinned);
  return answering === library ? context : { ...context, library: answering };
}

/** The `to` of a comparison is a day or the release that answers it. */
function pinsOf({ release, to }: Readonly<Record<string, unknown>>): readonly string[] {
  if (Array.isArray(release) && release.length > 0) return release as string[];
  return typeof to === 'string' && !/^\d{4}-\d\d-\d\d$/.test(to) ? [to] : [];
}

/** A tag alone can fit several packs, which `select` then settles. A name that fits nothing is refused there too. */
function releasesNamed(library: Library, pin: string, within: string | undefined): ServedRelease[] {
  const [pack, tag = ''] = pin.includes('@') ? pin.split('@', 2) : [within, pin];
  const fitting = library.served.filter(
    (release) => (pack === undefined || release.pack === pack) && tagMatches(tag, release.tag),
  );
  const found = fitting.filter(
    (release) =>
      release.tag === tag || !fitting.some((other) => other.pack === release.pack && other.tag === tag),
  );
  const candidates = rivals(found);
  if (candidates.length === 0) return found;
  throw new LexpinError('ambiguous', `Several served releases fit \`${pin}\`.`, { candidates });
}

function rivals(releases: readonly ServedRelease[]): string[] {
  return releases
    .filter((release) => releases.some((other) => other !== release && other.pack === release.pack))
    .map(({ name }) => name);
}
