import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TupleMap } from '../../../src/rules/evaluate/tuple-map.js';

const cell = fc.constantFrom(null, '', '0', '1', 'a', 'ab', 0, 1, -1, 2 ** 32, 2 ** 32 + 1);
const steps = fc.array(fc.tuple(fc.constantFrom('add', 'set'), fc.tuple(cell, cell, cell)), {
  maxLength: 600,
  size: 'max',
});

test.each([[undefined], [[1, null, 1]]])('a map by %j agrees with one whose keys are spelled out', (like) => {
  const spelled = (tuple) => JSON.stringify(tuple.filter((_, at) => like?.[at] !== null));
  fc.assert(
    fc.property(steps, (all) => {
      const [map, model] = [new TupleMap(like), new Map()];
      for (const [item, [method, tuple]] of all.entries()) {
        const isNew = !model.has(spelled(tuple));
        expect(map.get(tuple)).toBe(model.get(spelled(tuple)));
        if (method === 'set') map.set(tuple, item);
        else expect(map.add(tuple, item)).toBe(isNew);
        if (isNew || method === 'set') model.set(spelled(tuple), item);
      }
      for (const [, tuple] of all) expect(map.get(tuple)).toBe(model.get(spelled(tuple)));
    }),
    { seed: 1, numRuns: 40 },
  );
});
