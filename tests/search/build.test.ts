import { expect, test } from 'vitest';
import { buildIndex } from '../../src/search/build.js';
import { openIndex } from '../../src/search/open.js';
import { edition, HARBOUR, HARBOUR_VOCABULARY, NO_VOCABULARY, search, unit } from './editions.js';

const input = { language: 'en', units: HARBOUR, vocabulary: HARBOUR_VOCABULARY };

test('the order in which summaries are written does not change a byte', () => {
  const summaries = Object.fromEntries(Object.entries(HARBOUR_VOCABULARY.summaries).reverse());
  const [first, second] = [input, { ...input, vocabulary: { ...HARBOUR_VOCABULARY, summaries } }].map(
    (each) => buildIndex(each),
  );
  expect([second.header, ...second.postings]).toEqual([first.header, ...first.postings]);
});

test('progress is reported up to the last unit, and far positions survive storage', () => {
  const units = Array.from({ length: 2500 }, (_, n) =>
    unit(`p${n}`, n === 2499 ? `${'quay '.repeat(3000)} last light` : 'quay'),
  );
  const reports = [];
  buildIndex({ language: 'en', units, vocabulary: NO_VOCABULARY }, (done) => reports.push(done));
  expect(reports).toEqual(units.map((_, position) => position + 1));
  expect(search('last light', [edition(units)]).eids).toEqual(['p2499']);
});

test('an index opens from unaligned bytes, and reads no postings until it is searched', () => {
  const { header, postings } = buildIndex(input);
  const shifted = (bytes) => bytes && Uint8Array.from([0, ...bytes]).subarray(1);
  const read = [];
  const index = openIndex(shifted(header), (term) => (read.push(term), shifted(postings.get(term))));
  expect(read).toEqual([]);
  expect(search('oil leak report', [{ index, units: HARBOUR }])).toEqual(
    search('oil leak report', [edition(HARBOUR, HARBOUR_VOCABULARY)]),
  );
});

test('an edition without units has no hits', () => {
  expect(search('quay', [edition([])]).hits).toEqual([]);
});

test.each([
  ['unsupported_version', new TextEncoder().encode('{"analyser":99}\n')],
  ['invalid_release', buildIndex(input).header.subarray(0, -1)],
  ['invalid_release', new Uint8Array(0)],
])('a header that cannot be read is `%s`', (code, header) => {
  expect(() => openIndex(header, () => undefined)).toThrow(expect.objectContaining({ code }));
});
