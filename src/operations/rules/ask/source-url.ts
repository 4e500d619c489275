import type { Package } from '../packages.js';

/** The official address of a cited provision, in its edition of that day. */
export function urlOf(
  packages: readonly Package[],
  { citation }: { readonly citation: string },
  day = '9999',
): string | null {
  const anchor = packages.map((held) => anchorsByCitation(held).get(citation)).find(Boolean);
  return (
    (anchor?.spans.findLast(({ since }) => since === null || since <= day) ?? anchor?.spans[0])?.url ?? null
  );
}

type Anchor = Package['anchors'][string];

const indexes = new WeakMap<Package['anchors'], Map<string, Anchor>>();

/** Where several anchors have one citation, the first stands for it. */
function anchorsByCitation({ anchors }: Package): ReadonlyMap<string, Anchor> {
  const index =
    indexes.get(anchors) ??
    new Map(
      Object.values(anchors)
        .toReversed()
        .map((anchor) => [anchor.citation, anchor]),
    );
  indexes.set(anchors, index);
  return index;
}
