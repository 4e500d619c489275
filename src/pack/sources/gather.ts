import { existsSync, realpathSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { sha256 } from '../../law/digest.js';
import { LexpinError } from '../../law/errors.js';
import type { LockedSource } from '../../release/format/sources.js';
import type { EditionRecipe, Recipe, WorkRecipe } from '../recipe/recipe.js';
import { describeEdition, type EditionSource, editionsOf } from './edition-source.js';
import type { Pin } from './lock.js';
import { readNamed, sourceBytes } from './read-file.js';
import { differingUnits, type Skeleton, skeletonOf } from './skeleton.js';
import type { SourceCache } from './source-cache.js';
import type { SourceFolder } from './source-folder.js';

/** Where a build may look for a publisher's file, in this order. */
export interface SourceAccess {
  readonly folder?: SourceFolder;
  readonly cache?: SourceCache;
  /** The folder of the bundled packs, for imports. */
  readonly bundled?: string;
  /** Left out when the build is offline. */
  readonly fetch?: (request: { url: string; language: string }) => Promise<Buffer>;
}

interface Wanted {
  readonly work: WorkRecipe;
  readonly edition: EditionRecipe;
  readonly pin: Pin | undefined;
}

/** Each edition that has a source, with its words where they can be had and from its pin alone where they cannot. */
export async function gatherSources(
  pack: { recipe: Recipe; folder: string; pins: readonly Pin[] },
  access: SourceAccess,
): Promise<EditionSource[]> {
  const sources: EditionSource[] = [];
  for (const { work, edition } of editionsOf(pack.recipe)) {
    const pin = pack.pins.find(
      (pinned) =>
        pinned.work === work.iri && pinned.language === edition.language && pinned.date === edition.date,
    );
    const wanted = { work, edition, pin };
    if (edition.file !== undefined) sources.push(await ownSource(wanted, pack.folder, edition.file));
    else if (edition.source !== undefined) sources.push(await publishedSource(wanted, access));
  }
  return sources;
}

/** The author may edit a file of the pack's own. It then just stops counting as pinned. */
function ownSource(wanted: Wanted, folder: string, file: string): Promise<EditionSource> {
  const path = resolve(folder, file);
  if (existsSync(path) && !realpathSync(path).startsWith(realpathSync(folder) + sep)) {
    throw new LexpinError('invalid_pack', `The file \`${file}\` is outside the pack's folder.`);
  }
  const bytes = sourceBytes(path);
  return fromBytes({ ...wanted, pin: wanted.pin?.sha256 === sha256(bytes) ? wanted.pin : undefined }, bytes);
}

async function publishedSource(wanted: Wanted, access: SourceAccess): Promise<EditionSource> {
  const { work, edition, pin } = wanted;
  const bytes =
    (pin && access.folder?.pinned(pin)) ??
    access.folder?.selfDescribed({ work_iri: work.iri, language: edition.language, date: edition.date }) ??
    (pin && access.cache?.find(pin)) ??
    (await access.fetch?.({ url: originOf(edition), language: edition.language }));
  if (!bytes) return fromPin(wanted);
  const source = await fromBytes(wanted, bytes);
  if (pin && source.locked?.sha256 !== pin.sha256) refuseChangedText(wanted, pin.skeleton, source.skeleton);
  if (pin) access.cache?.keep(pin, bytes);
  return source;
}

async function fromBytes(wanted: Wanted, bytes: Buffer): Promise<EditionSource> {
  const { work, edition } = wanted;
  const reading = await readNamed(originOf(edition), bytes);
  if (reading.document === 'corrigendum') {
    throw new LexpinError(
      'not_legislation',
      `\`${originOf(edition)}\` is a corrigendum, not the text of an act.`,
    );
  }
  const locked = lockedSource(wanted, sha256(bytes), true);
  return { work, edition, skeleton: skeletonOf(reading), units: reading.units, bytes: bytes.length, locked };
}

function fromPin(wanted: Wanted): EditionSource {
  const { work, edition, pin } = wanted;
  if (!pin) {
    throw new LexpinError(
      'source_missing',
      `The text of ${describeEdition(work, edition)} is neither at hand nor in pack.lock.`,
      {
        hint: `Build with a network, or save ${originOf(edition)} in a folder and pass it as --sources.`,
      },
    );
  }
  const locked = lockedSource(wanted, pin.sha256, false);
  return { work, edition, skeleton: pin.skeleton, units: null, bytes: pin.bytes, locked };
}

function lockedSource({ work, edition, pin }: Wanted, digest: string, fetched: boolean): LockedSource {
  const { language, date } = edition;
  const origin = originOf(edition);
  return {
    work: work.iri,
    language,
    date,
    origin,
    sha256: digest,
    pinned_sha256: pin?.sha256 ?? null,
    fetched,
  };
}

function refuseChangedText({ work, edition }: Wanted, pinned: Skeleton, read: Skeleton): void {
  const eids = differingUnits(pinned, read);
  if (eids.length === 0) return;
  const named = eids.slice(0, 5).map((eid) => `\`${eid}\``);
  const more = eids.length > named.length ? ` and ${eids.length - named.length} more` : '';
  throw new LexpinError(
    'source_changed',
    `The text of ${describeEdition(work, edition)} differs from the pinned one at ${named.join(', ')}${more}.`,
    {
      hint: "Check the file. If the publisher did change it, the pack's author pins it again with `lexpin pin`.",
    },
  );
}

function originOf(edition: EditionRecipe): string {
  return edition.source ?? edition.file ?? '';
}
