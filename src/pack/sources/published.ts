import type { Identity } from '../../ingest/reading.js';
import type { IsoDate } from '../../law/dates.js';
import type { SourceRequest } from '../../net/publishers.js';
import { namesOf } from '../recipe/names.js';
import type { EditionSource } from './edition-source.js';
import { differingUnits } from './skeleton.js';
import type { SourceCache } from './source-cache.js';
import type { SourceFolder } from './source-folder.js';
import { fromFiles, fromPin, originsOf, sourceChanged, type Wanted } from './wanted.js';

/** Where a build may look for a publisher's file, in this order. */
export interface SourceAccess {
  readonly folder?: SourceFolder;
  readonly cache?: Pick<SourceCache, 'find' | 'later' | 'keep'>;
  /** The folder of the bundled packs, for imports. */
  readonly bundled?: string;
  /** Left out when the build is offline. */
  readonly fetch?: (request: SourceRequest) => Promise<Buffer>;
}

/** An edition whose address serves one text for good. It has its words only if every portion is at hand. */
export async function publishedEdition(wanted: Wanted, access: SourceAccess): Promise<EditionSource> {
  const { edition, pin } = wanted;
  const files: Buffer[] = [];
  for (const [position, { source, sha256 }] of originsOf(edition).entries()) {
    const pinned = pin?.files[position];
    const digest = pinned ?? (sha256 === undefined ? undefined : { sha256 });
    const bytes =
      (digest && access.folder?.withDigest(digest)) ??
      (await savedCopy(wanted, access, (date) => date === edition.date)) ??
      (pinned && access.cache?.find(pinned)) ??
      (await fetched(wanted, source, access));
    if (!bytes) return fromPin(wanted);
    files.push(bytes);
  }
  const read = await fromFiles(wanted, files);
  if (!pin) return read;
  const hasDrifted = read.locked.some(({ sha256, pinned_sha256 }) => sha256 !== pinned_sha256);
  const eids = hasDrifted ? differingUnits(pin.skeleton, read.skeleton) : [];
  if (eids.length > 0) throw sourceChanged(wanted, eids);
  for (const [position, bytes] of files.entries()) {
    const pinned = pin.files[position];
    if (pinned) access.cache?.keep(pinned, bytes);
  }
  return read;
}

/** A file under `--sources` that says it is the act, in the edition's language, of a fitting date. */
export async function savedCopy(
  { recipe, work, edition }: Wanted,
  { folder }: SourceAccess,
  fits: (date: IsoDate | null) => boolean,
): Promise<Buffer | undefined> {
  // Portions of one edition all say the same of themselves.
  if (edition.sources) return undefined;
  const speaks = ({ language }: Identity): boolean => language === edition.language;
  return edition.manual_download
    ? folder?.titled(namesOf(work, recipe), speaks)
    : folder?.selfDescribed(work.iri, (identity) => speaks(identity) && fits(identity.date));
}

export async function fetched(
  { edition }: Wanted,
  url: string,
  access: SourceAccess,
): Promise<Buffer | undefined> {
  return edition.manual_download ? undefined : access.fetch?.({ url, language: edition.language });
}
