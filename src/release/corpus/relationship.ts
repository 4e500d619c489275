import type { NamedUnit } from './coverage.js';

export const RELATIONSHIP_KINDS = ['precedence', 'overlap', 'reference'] as const;

/** What one pack's act says of another pack's. */
export interface Relationship {
  readonly kind: (typeof RELATIONSHIP_KINDS)[number];
  /** The pack whose act says so, in `basis`. */
  readonly pack_id: string;
  readonly basis: NamedUnit;
  /** Here and in `other_units`, none means the act as a whole. */
  readonly units: readonly NamedUnit[];
  readonly other_pack_id: string;
  /** `citation` is `null` when the build did not have the other pack's lock, and so did not check the eId. */
  readonly other_units: readonly { readonly eid: string; readonly citation: string | null }[];
  /** For precedence, the id of the pack that prevails. */
  readonly prevails: string | null;
  readonly summary: string;
}
