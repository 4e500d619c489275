import { LexpinError } from '../../law/errors.js';
import type { Context } from '../../operations/operation.js';
import { loadOperations } from '../../operations/registry.js';
import { Library } from '../../release/library/library.js';
import { type ServedRelease, tagMatches } from '../../release/library/served-release.js';
import type { SlicePack } from '../../release/library/slices.js';
import type { McpOptions } from '../server.js';
import { bounded } from './slice-bounds.js';

/** Narrows what `/mcp` offers a caller to what `/mcp/NAME` does. */
export async function sliceOf(whole: Context, name: string): Promise<(offered: McpOptions) => McpOptions> {
  const slice = whole.slices?.get(name);
  if (!slice) {
    throw new LexpinError('slice_not_found', `There is no slice \`${name.slice(0, 100)}\`.`, {
      hint: 'Check the address. The whole service is at `/mcp`.',
    });
  }
  if (slice.retired) {
    const { moved_to = '/mcp' } = slice;
    const address = whole.slices?.has(moved_to) ? `/mcp/${moved_to}` : moved_to;
    throw new LexpinError('slice_retired', `The slice \`${name}\` is retired. Use \`${address}\`.`, {
      hint: slice.description,
    });
  }
  // Only a withdrawal leaves a slice without what it names. It must not answer from less, or from another release.
  if (slice.packs?.some((named) => releasesFor(named, whole.library).length === 0)) {
    throw new LexpinError('slice_unavailable', `A release of the slice \`${name}\` has been withdrawn.`, {
      hint: "The server's log says which. What is still served is at `/mcp`.",
    });
  }
  const context = slice.packs ? { ...whole, library: libraryOf(whole.library, slice.packs) } : whole;
  const operations = slice.toolsets && (await loadOperations(slice.toolsets));
  return (offered) => {
    const narrowed = { ...offered, context, operations: operations ?? offered.operations };
    return bounded({ name, description: slice.description }, narrowed, offered);
  };
}

function releasesFor({ pack, tag }: SlicePack, { served }: Library): ServedRelease[] {
  return served.filter((release) => release.pack === pack && tagMatches(tag ?? release.tag, release.tag));
}

/** A pack that is pinned is there in that release alone. */
function libraryOf(whole: Library, packs: readonly SlicePack[]): Library {
  const pinned = packs.flatMap(({ pack, tag }) => {
    if (tag === undefined) return [];
    const fitting = releasesFor({ pack, tag }, whole);
    return fitting.find((release) => release.tag === tag) ?? fitting;
  });
  const { releases, alternatives } = whole.only(packs.map(({ pack }) => pack)).pinning(pinned);
  return new Library(
    releases,
    alternatives.filter((other) => !pinned.some(({ pack }) => pack === other.pack)),
  );
}
