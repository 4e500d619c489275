import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { LexpinError } from '../law/errors.js';
import { nearest } from '../law/nearest.js';
import { type Context, type Toolset, TOOLSETS } from '../operations/operation.js';
import { parseReleaseName, type ReleaseName, releaseName } from '../release/format/name.js';
import { Library } from '../release/library/library.js';
import type { ReleaseLocation } from '../release/library/open.js';
import type { Open, Opener } from '../release/library/opener.js';
import { type ServedRelease, tagMatches } from '../release/library/served-release.js';
import { currentOf, currentReleases, releaseFolder, tagsOf } from '../release/library/shelf.js';
import { readSlices, type Slices, slicesPath } from '../release/library/slices.js';
import { readRoster } from '../trust/roster.js';

export interface ReleaseOptions {
  readonly release?: readonly string[];
  readonly path?: readonly string[];
  readonly insecureSkipVerify?: boolean;
  /** A file of slices, `none`, or `true` for the root's own if it has one. */
  readonly slices?: string | true;
  /** Over stdio there are no addresses, and so no slices. */
  readonly mcp?: boolean;
}

export type Offered = Pick<Context, 'library' | 'slices'>;

/** Opens the releases that are asked for, or else the root's current ones, and those that a slice pins. */
export function openLibrary(root: string, options: ReleaseOptions, opener: Opener): Promise<Offered> {
  return opener.round(readRoster(root), (open) => choose(root, options, open));
}

async function choose(root: string, options: ReleaseOptions, open: Open): Promise<Offered> {
  const slices = slicesOf(root, options);
  const asked = distinct(await open(locations(root, options)));
  const packs = [...new Set(asked.map(({ pack }) => pack))];
  const current = packs.flatMap((id) =>
    currentAmong(
      root,
      asked.filter(({ pack }) => pack === id),
    ),
  );
  const pinned = await open(pinnedLocations(root, slices, asked), true);
  const alternatives = distinct([...asked, ...pinned]).filter((release) => !current.includes(release));
  return { library: new Library(current, alternatives), slices };
}

function slicesOf(root: string, { slices, mcp }: ReleaseOptions): Slices<Toolset> | undefined {
  if (mcp || slices === undefined || slices === 'none' || (slices === true && !existsSync(slicesPath(root))))
    return undefined;
  return readSlices(slices === true ? slicesPath(root) : slices, z.enum(TOOLSETS));
}

function locations(root: string, { release = [], path: paths = [] }: ReleaseOptions): ReleaseLocation[] {
  const names = release.map(parseReleaseName);
  if (paths.length === 0)
    return (names.length > 0 ? names : currentReleases(root)).map((name) => shelved(root, name));
  if (names.length === 0 || names.length === paths.length)
    return paths.map((path, index) => ({ path, name: names[index] }));
  const [folder] = paths;
  if (folder !== undefined && paths.length === 1) {
    const pulled = names.map((name) => ({ path: join(folder, name.pack, name.tag), name }));
    if (pulled.every(({ path }) => existsSync(path))) return pulled;
  }
  throw new LexpinError('invalid_arguments', `--release names ${names.length}, and --path ${paths.length}.`, {
    hint: 'Give a --path for each release, in the same order, or the one folder that `lexpin pull --into` filled.',
  });
}

function shelved(root: string, name: ReleaseName, hint = 'Give its folder with --path.'): ReleaseLocation {
  const tags = tagsOf(root, name.pack);
  const tag = [currentOf(root, name.pack)?.tag ?? [], tags].flat().find((held) => tagMatches(name.tag, held));
  if (tag !== undefined) return { path: releaseFolder(root, { ...name, tag }), name: { ...name, tag } };
  throw new LexpinError(
    'release_not_found',
    `The release \`${releaseName(name)}\` is not in the library at \`${root}\`.`,
    {
      hint,
      candidates: tags.map((held) => releaseName({ ...name, tag: held })),
    },
  );
}

/** Those that a slice pins and that are not open yet. A pin must fit one release alone. */
function pinnedLocations(
  root: string,
  slices: Slices | undefined,
  open: readonly ServedRelease[],
): ReleaseLocation[] {
  return [...(slices ?? [])].flatMap(([slice, { packs = [], retired }]) =>
    (retired ? [] : packs).flatMap(({ pack, tag }) => {
      const served = open.flatMap((release) => (release.pack === pack ? release.tag : []));
      if (served.length === 0) {
        throw new LexpinError(
          'invalid_config',
          `The slice \`${slice}\` names \`${pack}\`, which is not served.`,
          {
            hint: 'Add the pack, take it out of the slice, or serve with --slices none.',
            candidates: nearest(
              pack,
              open.map((release) => release.pack),
            ),
          },
        );
      }
      if (tag === undefined || served.includes(tag)) return [];
      const fitting = [...new Set([...served, ...tagsOf(root, pack)])].filter((held) =>
        tagMatches(tag, held),
      );
      if (fitting.length > 1) {
        throw new LexpinError(
          'ambiguous',
          `The slice \`${slice}\` pins \`${pack}@${tag}\`, which fits several releases.`,
          {
            candidates: fitting.map((held) => `${pack}@${held}`),
          },
        );
      }
      if (served.some((held) => fitting.includes(held))) return [];
      return shelved(
        root,
        { pack, tag },
        `The slice \`${slice}\` pins it. Serve it with --release and --path.`,
      );
    }),
  );
}

/** Of one pack's releases: the root's current one, or else the highest tag that no other records as earlier. */
function currentAmong(root: string, releases: readonly ServedRelease[]): readonly ServedRelease[] {
  if (releases.length === 1) return releases;
  const current = releases.filter(({ pack, tag }) => currentOf(root, pack)?.tag === tag);
  const isEarlier = ({ tag }: ServedRelease): boolean =>
    releases.some(({ diffManifest }) => diffManifest.releases.some((earlier) => earlier.tag === tag));
  const highestFirst = releases.toSorted((a, b) => b.tag.localeCompare(a.tag, 'en', { numeric: true }));
  return [...current, ...highestFirst.filter((release) => !isEarlier(release)), ...highestFirst].slice(0, 1);
}

/** A release that is named twice is served once, but one name never means two contents. */
function distinct(releases: readonly ServedRelease[]): ServedRelease[] {
  return [...new Set(releases)].filter((release) => {
    const first = releases.find(({ name }) => name === release.name);
    if (first?.report?.meta?.content_digest === release.report?.meta?.content_digest)
      return first === release;
    throw new LexpinError('invalid_arguments', `Two folders hold different content as \`${release.name}\`.`);
  });
}
