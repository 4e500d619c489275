import { strToU8, Zip, ZipDeflate, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { entriesOf } from '../../../src/ingest/archive/zip.js';

const words = strToU8('The keeper shall light the lamp. '.repeat(2000));
const refusal = (code, message) => expect.objectContaining({ code, message: expect.stringMatching(message) });

/** Rewrites the unpacked size that the directory gives for the first file. */
function declaring(zip, size) {
  const copy = Buffer.from(zip);
  copy.writeUInt32LE(size, copy.indexOf('PK\u0001\u0002') + 24);
  return copy;
}

describe('a zip', () => {
  test('gives its files, packed, stored or empty, without its folders', () => {
    const zip = zipSync({ act: { 'a.xml': words, 'b.xml': [words, { level: 0 }], 'c.xml': strToU8('') } });
    const entries = entriesOf(zip);
    expect([...entries.keys()]).toEqual(['act/a.xml', 'act/b.xml', 'act/c.xml']);
    expect([...entries.values()].map((bytes) => Buffer.compare(bytes, words))).toEqual([0, 0, -1]);
  });

  test('may be written as a stream, with sizes after the data', () => {
    const chunks = [];
    const zip = new Zip((_, chunk) => chunks.push(chunk));
    const file = new ZipDeflate('a.xml');
    zip.add(file);
    file.push(words, true);
    zip.end();
    expect(Buffer.compare(entriesOf(Buffer.concat(chunks)).get('a.xml'), words)).toBe(0);
  });

  test('is refused when it declares too much, or too many files', () => {
    expect(() => entriesOf(declaring(zipSync({ a: words }, { level: 0 }), 2 ** 31))).toThrow(
      refusal('input_too_large', /256 MB/),
    );
    const many = Object.fromEntries(Array.from({ length: 10_001 }, (_, n) => [`f${n}`, strToU8('')]));
    expect(() => entriesOf(zipSync(many, { level: 0 }))).toThrow(refusal('input_too_large', /10000 files/));
  });

  test('is held to the sizes that it declares', () => {
    const zip = zipSync({ a: words });
    expect(() => entriesOf(declaring(zip, 10))).toThrow(refusal('input_too_large', /zip bomb/));
    expect(() => entriesOf(declaring(zip, words.length + 1))).toThrow(
      refusal('malformed_source', /not whole/),
    );
  });

  test('says that it is cut off', () => {
    const zip = zipSync({ a: words });
    for (const length of [4, 100, zip.length - 30]) {
      expect(() => entriesOf(zip.subarray(0, length))).toThrow(refusal('malformed_source', /cut off/));
    }
  });

  test('says that it is encrypted', () => {
    const zip = zipSync({ a: words });
    zip[6] |= 1;
    zip.fill(0xa7, 31, 60);
    expect(() => entriesOf(zip)).toThrow(refusal('malformed_source', /encrypted/));
  });
});
