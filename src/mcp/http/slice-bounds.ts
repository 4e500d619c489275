import { type ErrorCode, LexpinError } from '../../law/errors.js';
import { entitledContext } from '../../operations/entitlement.js';
import type { Library } from '../../release/library/library.js';
import { tagMatches } from '../../release/library/served-release.js';
import { type Bounds, type McpOptions, offeredOperations } from '../server.js';

const PACK_ARGUMENTS = ['pack_id', 'pack_ids', 'package'];
const RELEASE_ARGUMENTS = ['release', 'to'];
/** Longer than any citation or list of names. The operation itself refuses the rest. */
const LONGEST_ARGUMENT = 5000;

/** Makes a slice say what it lacks of all that this caller has at `/mcp`. What it cannot use anywhere is never named. */
export function bounded(
  { name, description }: { readonly name: string; readonly description?: string },
  slice: McpOptions,
  whole: McpOptions,
): McpOptions {
  if (!slice.caller.scopes.includes('law:read')) return slice;
  const here = entitledContext(slice.context, slice.caller).library;
  const there = entitledContext(whole.context, whole.caller).library;
  const offered = offeredOperations(slice);
  const tools = offeredOperations(whole).flatMap((tool) => (offered.includes(tool) ? [] : tool.name));
  const packs = there.releases.flatMap(({ pack }) =>
    here.releases.some((own) => own.pack === pack) ? [] : pack,
  );
  const releases = there.served.filter((release) => !here.served.includes(release));
  const older = here.releases.flatMap((release) => (there.releases.includes(release) ? [] : release.name));
  const lacks = (code: ErrorCode, what: string): LexpinError =>
    new LexpinError(code, `The slice \`${name}\` lacks ${what}.`, {
      hint: 'It is served at `/mcp`. Connect there, or say that it is not available here.',
    });

  const sliceNotice = sentences(
    older.length > 0 &&
      `The slice \`${name}\` is pinned to ${older.join(', ')}, and not to the current release.`,
    packs.length > 0 &&
      `The slice \`${name}\` lacks ${packs.join(', ')}. That law is left out, and may still apply.`,
  );

  const bounds: Bounds = {
    instructions: sentences(
      `This is the slice \`${name}\` of a larger service.`,
      description,
      sliceNotice,
      tools.length > 0 && `Tools that it lacks: ${tools.join(', ')}.`,
      packs.length + tools.length > 0 &&
        'What it lacks is at `/mcp`. Plan no such call here, and do not do its work yourself.',
    ),
    refusal(tool, given = {}) {
      if (tools.includes(tool)) return lacks('unknown_operation', `the tool \`${tool}\``);
      if (!offered.some((operation) => operation.name === tool)) return undefined;
      const pack = [
        ...namesIn(given, PACK_ARGUMENTS).map((id) => id.toLowerCase()),
        ...citedPacks(given.eid, here, there),
      ].find((id) => packs.includes(id));
      if (pack !== undefined) return lacks('pack_not_found', `the pack \`${pack}\``);
      const pin = namesIn(given, RELEASE_ARGUMENTS).find(
        (written) => fitsOne(written, releases) && !fitsOne(written, here.served),
      );
      return pin === undefined ? undefined : lacks('release_not_served', `the release \`${pin}\``);
    },
  };
  return { ...slice, bounds, context: { ...slice.context, sliceNotice } };
}

function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** The arguments are not parsed yet: each may be a name, a list, or a list written as a string. */
function namesIn(given: Readonly<Record<string, unknown>>, keys: readonly string[]): string[] {
  return keys
    .flatMap((key) => given[key])
    .flatMap((value) => (isShortText(value) ? (value.match(/[^\s,"[\]]+/g) ?? []) : []));
}

/** `Article 5 GDPR` names a pack too, unless an act of the slice has that name. */
function citedPacks(citation: unknown, here: Library, there: Library): string[] {
  if (!isShortText(citation) || here.acts.find(citation).length > 0) return [];
  const keys = there.acts.find(citation).flatMap((mention) => mention.keys);
  return there.works.flatMap(({ key, release }) => (keys.includes(key) ? release.pack : []));
}

function fitsOne(written: string, releases: Library['releases']): boolean {
  return releases.some(({ pack, tag }) => tagMatches(written.replace(`${pack}@`, ''), tag));
}

function isShortText(value: unknown): value is string {
  return typeof value === 'string' && value.length <= LONGEST_ARGUMENT;
}
