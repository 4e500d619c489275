import { expect, it } from 'vitest';
import { refusalOf } from '../refusal.js';
import { read } from './read.js';

it('joins wrapped lines across pages, and drops running headers and page numbers', () => {
  const reading = read(
    'Article 1',
    '1. A ferry that crosses the river at night shall',
    'carry the lamps that are described in paragraph',
    '(2) of the rules and also those that are named in',
    'Article 2 and',
    'Ferry Gazette 1\fFerry Gazette',
    'in the list of the harbour master.',
    'Article 2',
    'A raft shall float.',
    'Ferry Gazette 2\fFerry Gazette',
    'Article 3',
    'That is all.',
    'Ferry Gazette 3',
  );
  expect(reading.units.map(({ eid }) => eid)).toEqual(['art_1', 'art_1__para_1', 'art_2', 'art_3']);
  expect(reading.units[1].text).toMatch(/paragraph \(2\) of .* in Article 2 and in the list/);
  expect(reading.discards).toEqual({ page_header: 13 });
});

it.each([
  ['a letter', 'Dear Bob,\n\nThe ferry was late again.\n', 'not_legislation', 'no articles'],
  ['a shopping list', 'Shopping\n1. Milk\n2. Eggs\n', 'not_legislation', 'no articles'],
  ['an error', '404 Not Found\n', 'not_legislation', 'error message'],
  ['CSV', 'num,text\nArticle 1,Float\nArticle 2,Row\n', 'unknown_format', 'CSV'],
  ['code', '# Article 1\nimport os\ndef row():\n    oars = 2\n', 'unknown_format', 'source code'],
  ['binary data', '\x01\x02\x03\x00Article 1', 'unknown_format', 'binary'],
  ['bad front matter', '---\ntitle: "a\n---\n# A\n## B\nRow.', 'malformed_source', 'front matter'],
  ['deep quoting', `# A\n${'> '.repeat(5000)}b`, 'input_too_large', '200 levels'],
  ['endless emphasis', `# A\n${'*a _b '.repeat(5000)}`, 'input_too_large', 'marks'],
])('refuses %s', (_, source, code, cause) => {
  expect(refusalOf(source)).toMatchObject({ code, message: expect.stringContaining(cause) });
});
