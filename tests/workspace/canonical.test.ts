import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonical, unchanging } from '../../src/workspace/journal/canonical.js';

test('it writes what the reference implementation of RFC 8785 does, also around an unchanging value', () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'binary' }), fc.jsonValue(), (outer, inner) => {
      const kept = unchanging({ inner, left_out: undefined });
      const value = { 10: outer, 9: [kept, undefined, kept], at: new Date(0) };
      expect(canonical(value)).toBe(canonicalize(value));
    }),
    { seed: 1 },
  );
});

test('a value that was not promised to stay is read afresh, and a lone surrogate is refused', () => {
  const list = [1];
  expect([canonical(list), list.push(2), canonical(list)]).toEqual(['[1]', 2, '[1,2]']);
  for (const value of [['\ud800'], { '\ud800': 1 }]) expect(() => canonical(value)).toThrow('surrogate');
});
