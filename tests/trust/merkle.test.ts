import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { inclusionProof, leafHash, provesInclusion, rootHash } from '../../src/trust/merkle.js';

const leaves = Array.from({ length: 24 }, (_, n) => leafHash(Buffer.from(`entry ${n}`)));
const head = (size) => ({ size, root: rootHash(leaves.slice(0, size)) });
const other = leafHash(Buffer.from('other'));
const hash = (...parts) => createHash('sha256').update(Buffer.concat(parts)).digest();
const node = (left, right) => hash(Buffer.of(1), left, right);
const spoiled = (proof) => [
  [...proof, other],
  [other, ...proof],
  ...proof.flatMap((_, at) => [proof.with(at, other), proof.toSpliced(at, 1)]),
];

test('a tree of seven has the shape and the proofs that RFC 6962 defines', () => {
  const seven = leaves.slice(0, 7);
  const [a, b, c, d, e, f, j] = seven;
  const [g, h, i] = [node(a, b), node(c, d), node(e, f)];
  const [k, l] = [node(g, h), node(i, j)];
  expect(a).toEqual(hash(Buffer.of(0), Buffer.from('entry 0')));
  expect(rootHash([])).toEqual(hash());
  expect(rootHash(seven)).toEqual(node(k, l));
  expect(inclusionProof(seven, 3)).toEqual([c, g, l]);
  expect(inclusionProof(seven, 6)).toEqual([i, k]);
});

test('every leaf is proven in every tree, and by no other proof, leaf or index', () => {
  for (let size = 1; size <= leaves.length; size++) {
    const tree = head(size);
    for (let index = 0; index < size; index++) {
      const proof = inclusionProof(leaves.slice(0, size), index);
      expect(provesInclusion(proof, leaves[index], index, tree)).toBe(true);
      expect(provesInclusion(proof, other, index, tree)).toBe(false);
      expect(provesInclusion(proof, leaves[index], index + 1, tree)).toBe(false);
      expect(spoiled(proof).some((bad) => provesInclusion(bad, leaves[index], index, tree))).toBe(false);
    }
  }
});

test('there is no proof for a place outside the tree', () => {
  expect(() => inclusionProof(leaves, leaves.length)).toThrow(RangeError);
});
