import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The words that a folder of src/ looks for, as a fuzzer's dictionary: its short string literals, keys and attributes. */
export function wordsOf(...folders) {
  const sources = folders.flatMap((folder) =>
    readdirSync(join('src', folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.ts'))
      .toSorted()
      .map((name) => readFileSync(join('src', folder, name), 'utf8')),
  );
  const literal = /(?<=')[\p{L}\d§][\p{L}\d .:§-]{0,30}(?=')|(?<=attributes\.)\w+|(?<=^ {2})\w+(?=: )/gmu;
  return [...new Set(sources.join('').match(literal))];
}
