import { createHash } from 'node:crypto';

// The Merkle tree of RFC 6962, over leaf hashes or stored subtree hashes. It knows nothing of where they are kept.

export interface TreeHead {
  readonly size: number;
  readonly root: Buffer;
}

/** Consecutive leaves. */
export interface Span {
  readonly start: number;
  readonly size: number;
}

export function leafHash(entry: Uint8Array): Buffer {
  return createHash('sha256').update(Buffer.of(0)).update(entry).digest();
}

function nodeHash(left: Buffer, right: Buffer): Buffer {
  return createHash('sha256').update(Buffer.of(1)).update(left).update(right).digest();
}

/** The size of a tree's left subtree: the largest power of two below its own size. */
function leftSize(size: number): number {
  let left = 1;
  while (left * 2 < size) left *= 2;
  return left;
}

/** The full subtrees that a span is made of, largest first. Their hashes never change, so a log can store them. */
export function fullSubtrees({ start, size }: Span): Span[] {
  if (size === 0) return [];
  const first = leftSize(size + 1);
  return [{ start, size: first }, ...fullSubtrees({ start: start + first, size: size - first })];
}

/** The hash of a span, from the hashes of its `fullSubtrees`. */
export function spanHash(subtrees: readonly Buffer[]): Buffer {
  if (subtrees.length === 0) return createHash('sha256').digest();
  return subtrees.reduceRight((right, left) => nodeHash(left, right));
}

/** The right edge of a tree, which is all that it takes to append to it. */
export class Frontier {
  #size: number;
  readonly #subtrees: Buffer[];

  /** `subtrees` are the hashes of the tree's `fullSubtrees`. */
  constructor(size = 0, subtrees: readonly Buffer[] = []) {
    this.#size = size;
    this.#subtrees = [...subtrees];
  }

  get size(): number {
    return this.#size;
  }

  copy(): Frontier {
    return new Frontier(this.#size, this.#subtrees);
  }

  head(): TreeHead {
    return { size: this.#size, root: spanHash(this.#subtrees) };
  }

  /** Returns the hashes of the full subtrees that end with this leaf: of 1 leaf, of 2, of 4 and so on. */
  append(leaf: Buffer): Buffer[] {
    const completed = [leaf];
    let hash = leaf;
    for (let rest = this.#size; rest % 2 === 1; rest = (rest - 1) / 2) {
      const left = this.#subtrees.pop();
      if (!left) throw new RangeError(`Too few subtrees for a tree of ${this.#size}.`);
      completed.push((hash = nodeHash(left, hash)));
    }
    this.#subtrees.push(hash);
    this.#size += 1;
    return completed;
  }
}

export function rootHash(leaves: readonly Buffer[]): Buffer {
  const frontier = new Frontier();
  for (const leaf of leaves) frontier.append(leaf);
  return frontier.head().root;
}

/** The spans whose hashes lead from one leaf to the root, lowest first. */
export function inclusionPath(index: number, size: number, start = 0): Span[] {
  if (!isBelow(index, size)) throw new RangeError(`No leaf ${index} in a tree of ${size}.`);
  if (size === 1) return [];
  const split = leftSize(size);
  return index < split
    ? [...inclusionPath(index, split, start), { start: start + split, size: size - split }]
    : [...inclusionPath(index - split, size - split, start + split), { start, size: split }];
}

export function inclusionProof(leaves: readonly Buffer[], index: number): Buffer[] {
  return inclusionPath(index, leaves.length).map(({ start, size }) =>
    rootHash(leaves.slice(start, start + size)),
  );
}

export function provesInclusion(
  proof: readonly Buffer[],
  leaf: Buffer,
  index: number,
  head: TreeHead,
): boolean {
  const climb = (at: number, size: number, step: number): Buffer | undefined => {
    if (size === 1) return step === -1 ? leaf : undefined;
    const sibling = proof[step];
    if (!sibling) return undefined;
    const split = leftSize(size);
    const below = at < split ? climb(at, split, step - 1) : climb(at - split, size - split, step - 1);
    return below && (at < split ? nodeHash(below, sibling) : nodeHash(sibling, below));
  };
  return isBelow(index, head.size) && climb(index, head.size, proof.length - 1)?.equals(head.root) === true;
}

function isBelow(index: number, size: number): boolean {
  return Number.isSafeInteger(index) && Number.isSafeInteger(size) && index >= 0 && index < size;
}
