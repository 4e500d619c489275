import { expect, it } from 'vitest';
import { eids, read, unit } from './read.js';

it('tells numbered sections from the lists in them', () => {
  const reading = read(
    'PASSWORD POLICY',
    'Contents',
    '1. Purpose 2',
    '2. Passwords 2',
    '3. Breaches 3',
    '1. Purpose',
    'This policy protects our data.',
    '2. Passwords',
    'Staff must:',
    '1. Use a manager.',
    '2. Never share them.',
    '3. Change them when leaked.',
    '3. Breaches',
    '3.1 Report a breach at once.',
    '3.1.1 Name the data.',
  );
  expect(eids(reading).join(' ')).toBe(
    'sec_1 sec_2 sec_2__para_1 sec_2__para_2 sec_2__para_3 sec_3 sec_3__subsec_3-1 sec_3__subsec_3-1__para_3-1-1',
  );
  expect(unit(reading, 'sec_3').heading).toBe('Breaches');
  expect(reading.discards.contents).toBe(10);
});

it('reads a Markdown policy with its opening words, lists and table', () => {
  const reading = read(
    '# Remote Work Policy\n',
    'This policy says how staff may work from home.\n',
    '- [1. Scope](#1-scope)\n',
    '## 1. Scope',
    '### 1.1 Staff',
    'It covers, as [the handbook](https://example.com/h) &amp; the law say:\n',
    '1. employees;',
    '1. interns.\n',
    '### 1.2 Places',
    '- trains',
    '  - sleepers\n',
    '## 2. Records\n',
    '| Record | Years |\n|---|---|\n| Logs | 2 |\n',
    '## Contact',
    'Write to us.',
  );
  expect(eids(reading).join(' ')).toBe(
    'preamble_1 sec_1 sec_1__subsec_1-1 sec_1__subsec_1-1__para_1 sec_1__subsec_1-1__para_2 sec_1__subsec_1-2 ' +
      'sec_1__subsec_1-2__indent_1 sec_1__subsec_1-2__indent_1__indent_1 sec_2 sec_2__row_1 sec_2__row_2 sec_contact',
  );
  expect(unit(reading, 'sec_1__subsec_1-1').text).toBe('It covers, as the handbook & the law say:');
  expect(reading).toMatchObject({ reader: 'markdown', title: 'Remote Work Policy' });
});

it('names sections by their headings where they have no numbers', () => {
  const marked = read(
    '# Travel',
    '## Booking',
    'Book early.',
    '### Flights',
    'Fly economy.',
    '## Approval',
    '1. Ask.',
    '2. Wait.',
  );
  expect(eids(marked).join(' ')).toBe(
    'sec_booking sec_booking__subsec_flights sec_approval sec_approval__subsec_1 sec_approval__subsec_2',
  );
  const plain = read(
    'Leave Policy',
    'Purpose',
    'We rest.',
    'Who may rest',
    'All may.',
    'How long',
    'Twenty days.',
  );
  expect(eids(plain)).toEqual(['sec_purpose', 'sec_who-may-rest', 'sec_how-long']);
});

it.each([
  ['Effective date: 1 March 2025', '2025-03-01'],
  ['Effective: March 5th, 2024', '2024-03-05'],
  ['Last updated: 13/02/2024', '2024-02-13'],
  ['Effective: 2020-01-01 | Last updated: 2024-06-01', '2024-06-01'],
  ['Last updated: 01/02/2024', null],
  ['Adopted on 1 March 2025', null],
  ['Next review: 1 March 2027', null],
])('dates a text that says %s', (words, date) => {
  expect(
    read('Boat Policy', words, '1. Purpose', 'We row the boats.', '2. Scope', 'All of the staff row.').date,
  ).toBe(date);
});

it('takes identity from front matter, and footnotes as notes', () => {
  const reading = read(
    '---\ntitle: Fährgesetz\nlang: de-CH\nid: ferry\nurl: https://example.com/f\nversion_date: 2024-01-01\nlast_updated: 1990-01-01\n---',
    '#### **Art. 1***a*[^1] Zweck\n',
    '<sup>1bis</sup> Die Fähre misst 2 m<sup>2</sup>.\n',
    '[^1]: Eingefügt [1999](https://example.com/g).',
  );
  expect(reading).toMatchObject({
    title: 'Fährgesetz',
    language: 'de',
    work_iri: 'ferry',
    url: 'https://example.com/f',
    date: '2024-01-01',
  });
  expect(reading.units).toMatchObject([
    { eid: 'art_1a', heading: 'Zweck', notes: ['Eingefügt 1999.'] },
    { eid: 'art_1a__para_1bis', text: 'Die Fähre misst 2 m².' },
  ]);
});
