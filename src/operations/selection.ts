import * as z from 'zod';
import type { IsoDate } from '../law/dates.js';
import { LexpinError } from '../law/errors.js';
import { nearest } from '../law/nearest.js';
import { NATURES, READINESS_LABELS } from '../release/corpus/catalogue.js';
import type { Library } from '../release/library/library.js';
import { type ServedRelease, tagMatches } from '../release/library/served-release.js';

/** Which releases a call may be answered from. */
export interface Selection {
  readonly releases: readonly ServedRelease[];
  /** Those that answer without being named: all but fixtures, unless the call chose them or nothing else is served. */
  readonly unnamed: readonly ServedRelease[];
}

export function select(
  library: Library,
  asked: { pack_id?: string; release?: readonly string[] },
): Selection {
  if (library.releases.length === 0) {
    throw new LexpinError('pack_not_found', 'No pack is installed.', {
      hint: 'Install the bundled packs with `lexpin add --all`.',
    });
  }
  const pack = asked.pack_id === undefined ? undefined : packNamed(library, asked.pack_id);
  const pinned = asked.release?.length
    ? [...new Set(asked.release.map((tag) => releaseNamed(library, tag, pack)))]
    : undefined;
  if (pack && pinned && !pinned.includes(pack)) {
    throw new LexpinError('invalid_arguments', `\`release\` names no release of the pack \`${pack.pack}\`.`, {
      candidates: [pack.name],
    });
  }
  const chosen = pack ? [pack] : pinned;
  if (chosen) return { releases: chosen, unnamed: chosen };
  const real = library.releases.filter((release) => release.catalogue.nature !== 'fixture');
  return { releases: library.releases, unnamed: real.length > 0 ? real : library.releases };
}

function packNamed(library: Library, id: string): ServedRelease {
  const found = library.releases.find((release) => release.pack === id.toLowerCase());
  if (found) return found;
  throw new LexpinError('pack_not_found', `No pack \`${id}\` is served.`, {
    hint: 'list_packs shows the served packs.',
    candidates: nearest(
      id,
      library.releases.map((release) => release.pack),
    ),
  });
}

/** `fixreg@2025.04`, or the tag alone where that is clear. */
export function releaseNamed(library: Library, asked: string, within?: ServedRelease): ServedRelease {
  const [pack, tag] = asked.includes('@') ? asked.split('@', 2) : [within?.pack, asked];
  const ofPack = library.releases.filter((release) => pack === undefined || release.pack === pack);
  const found = ofPack.filter((release) => tagMatches(tag ?? '', release.tag));
  if (found[0] && found.length === 1) return found[0];
  const others = library.alternatives.filter((release) => pack === undefined || release.pack === pack);
  const candidates = (found.length > 0 ? found : [...ofPack, ...others]).map((release) => release.name);
  if (found.length > 1)
    throw new LexpinError('ambiguous', `Several packs have a release \`${asked}\`.`, { candidates });
  if (others.some((release) => tagMatches(tag ?? '', release.tag)))
    throw new LexpinError('invalid_arguments', `\`${asked}\` is not the release that \`release\` names.`);
  throw new LexpinError('release_not_served', `The release \`${asked}\` is not served here.`, {
    hint: `Serve it with \`lexpin serve --release ${pack ?? 'PACK'}@${tag} --path DIR\`.`,
    candidates,
  });
}

/** The one release of a selection. No pack is picked silently. */
export function soleRelease({ unnamed }: Selection): ServedRelease {
  if (unnamed[0] && unnamed.length === 1) return unnamed[0];
  throw new LexpinError('ambiguous', 'Several packs are served, and the call does not say which it means.', {
    hint: 'Give one as pack_id.',
    candidates: unnamed.map((release) => release.pack),
  });
}

export const packLabelSchema = z.object({
  pack_id: z.string(),
  release: z.string(),
  jurisdiction: z.string().nullable(),
  nature: z.enum(NATURES),
  readiness_label: z.enum(READINESS_LABELS),
});

export function packLabel({ name, catalogue }: ServedRelease): z.infer<typeof packLabelSchema> {
  const { pack_id, jurisdiction, nature, readiness_label } = catalogue;
  return { pack_id, release: name, jurisdiction, nature, readiness_label };
}

/** What a reader must know of the packs that answered for a day. */
export function packWarnings(releases: readonly ServedRelease[], day: IsoDate): string[] {
  const packs = (test: (release: ServedRelease) => boolean): string =>
    releases
      .filter(test)
      .map(({ pack }) => pack)
      .join(', ');
  const [fixtures, unchecked, skipped, drafts] = [
    packs(({ catalogue }) => catalogue.nature === 'fixture'),
    packs(({ catalogue }) => catalogue.sources_checked === null),
    packs(({ verification }) => verification === 'skipped'),
    packs(({ verification }) => verification === 'digests'),
  ];
  const checkedBefore = new Set(
    releases.flatMap(({ catalogue: { sources_checked: checked } }) =>
      checked !== null && checked < day ? checked : [],
    ),
  );
  return [
    skipped && `Verification was skipped for ${skipped}: do not rely on this result.`,
    drafts && `${drafts} is an unsigned draft: nobody vouches for it yet.`,
    fixtures && `${fixtures} is an invented fixture, not law.`,
    unchecked &&
      `The sources of ${unchecked} were never checked against a publisher; later changes may exist.`,
    ...[...checkedBefore].map((checked) => {
      const stale = packs(({ catalogue }) => catalogue.sources_checked === checked);
      return `${day} is later than ${checked}, when the sources of ${stale} were last checked; the law may have changed since.`;
    }),
  ].filter(Boolean);
}
