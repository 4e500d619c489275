import fc from 'fast-check';
import { expect, test } from 'vitest';
import { envelope } from '../../src/operations/envelope/envelope.js';

const context = { disclaimer: { notice: '', disclaimer: '' }, library: { releases: [] } };
const bounded = (data, maxBytes) =>
  envelope({ data, releases: [], smaller: () => [null] }, { tool: 't', traceId: '', maxBytes }, context)
    .document.mcp;

test('a result is cut only when it does not fit, to the byte', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      // Enough copies that a miscount of one byte in each outweighs the envelope round them.
      const data = { padding: 'x'.repeat(1000), copies: Array.from({ length: 400 }, () => value) };
      const guess = bounded(data, 10 ** 9).output_bytes;
      const size = bounded(data, guess).output_bytes;
      fc.pre(String(size - 1).length === String(guess).length);
      expect([bounded(data, size).truncated, bounded(data, size - 1).truncated]).toEqual([false, true]);
    }),
    { seed: 1, numRuns: 40 },
  );
});
