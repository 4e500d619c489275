import { expect, test } from 'vitest';
import { packsOfFiles } from '../../../src/pack/loose-pack.js';
import { looseFile } from '../../../src/pack/sources/loose-files.js';

const KITES = 'A kite shall fly no higher than the tallest tree in the park';
const FERRIES = 'Every ferry must carry one lifebelt for each person on board';

function file(name, { text = KITES, numbers = ['1'], ...identity } = {}, flags = {}) {
  const units = numbers.map((number) => {
    return {
      eid: `sec_${number}`,
      kind: 'section',
      num: number,
      parent: null,
      heading: null,
      status: 'in_force',
      text,
      closing_text: '',
    };
  });
  const unstated = {
    title: null,
    language: 'en',
    work_iri: null,
    designation: null,
    jurisdiction: null,
    url: null,
    date: null,
  };
  const stated = {
    ...unstated,
    reader: 'text',
    document: 'act',
    consolidated: false,
    amendments: [],
    discards: {},
    warnings: [],
    units,
    ...identity,
  };
  return looseFile({ name, origin: name, stated }, Buffer.from(name), flags);
}
const pair = ([firstName, first], [secondName, second], options = {}) =>
  packsOfFiles(
    [
      file(firstName, { date: '2024-01-01', ...first }, options),
      file(secondName, { date: '2025-01-01', ...second }, options),
    ],
    options,
  ).map(({ sources }) => sources.length);

test.each([
  ['one title', ['a.pdf', { title: 'KITE CODE' }], ['b.txt', { title: 'Kite Code', text: FERRIES }]],
  [
    'titles that differ in the year',
    ['a.md', { title: 'Kite Policy 2024' }],
    ['b.md', { title: 'Kite Policy 2025' }],
  ],
  ['a new title', ['policy-v1.docx', { title: 'Kites' }], ['policy_v2.docx', { title: 'Flying' }]],
  ['no titles and like words', ['a.txt', {}], ['b.txt', { text: `${KITES} today` }]],
  [
    'an identifier in only one',
    ['a.xml', { title: 'Kite Code', work_iri: '/k' }],
    ['b.pdf', { title: 'Kite Code' }],
  ],
])('files with %s are editions', (_, first, second) => {
  expect(pair(first, second)).toEqual([2]);
});

test.each([
  ['other identifiers', ['a.xml', { work_iri: '/a' }], ['b.xml', { work_iri: '/b' }]],
  [
    'other titles, from one template',
    ['a.md', { title: 'Leeds Byelaw' }],
    ['b.md', { title: 'York Byelaw' }],
  ],
  ['the year in their names', ['a.md', { title: 'Kite Act 2024' }], ['b.md', { title: 'Kite Act 2025' }]],
  ['no titles and other words', ['doc1.txt', {}], ['doc2.txt', { text: FERRIES }]],
  ['a bill among them', ['a.xml', { work_iri: '/a' }], ['b.xml', { work_iri: '/a', document: 'bill' }]],
])('files with %s are two acts', (_, first, second) => {
  expect(pair(first, second)).toEqual([1, 1]);
});

test('a title joins files that state no identifier, and never two that do', () => {
  const named = { title: 'Harbour Rules' };
  expect(pair(['a.txt', {}], ['b.txt', { text: FERRIES }], named)).toEqual([2]);
  expect(() => pair(['a.xml', { work_iri: '/a' }], ['b.xml', { work_iri: '/b' }], named)).toThrow(
    'different acts',
  );
});

test('one edition in two formats is kept once, unless nothing says that the texts are one', () => {
  const official = { work_iri: '/k', date: '2024-01-01' };
  const [{ sources, notes }] = packsOfFiles(
    [file('a.html', official), file('b.xml', { ...official, reader: 'formex', numbers: ['1', '2'] })],
    {},
  );
  expect([sources.length, notes]).toEqual([1, [expect.stringContaining('`a.html` is left out')]]);
  expect(packsOfFiles([file('a.md'), file('a.docx', { reader: 'docx' })], {})[0].sources).toHaveLength(1);
  expect(() =>
    packsOfFiles([file('a.md'), file('a.docx', { reader: 'docx', text: `${KITES} too` })], {}),
  ).toThrow('which came first');
});

const portion = (numbers, date = null) =>
  file(`${numbers[0]}.xml`, { work_iri: '/code', designation: '9 X.Y.Z.', portion: true, numbers, date });

test('portions are joined in the order of their numbers', () => {
  const [{ recipe, sources }] = packsOfFiles(
    ['14a', '100', '14-1', '9', '14'].map((number) => portion([number])),
    {},
  );
  expect([recipe.id, sources[0].units.map(({ num }) => num).join()]).toEqual(['9-xyz', '9,14,14-1,14a,100']);
});

test('portions of two dates are editions only if they are the same part of the act', () => {
  const editions = (first, second) =>
    packsOfFiles([portion(first, '2024-01-01'), portion(second, '2025-01-01')], {});
  expect(editions(['1', '2'], ['1', '2', '3'])[0].sources).toHaveLength(2);
  expect(() => editions(['1'], ['2'])).toThrow('say nothing');
  expect(() => editions(['1', '2', '3'], ['2'])).toThrow('say nothing');
});

test.each([
  ['x.pdf', { title: 'Кодекс о воздушных змеях' }, 'kodeks-o-vozdushnykh-zmeyakh'],
  ['Қағида_v2.docx', {}, 'qagida'],
  ['x.xml', { designation: 'Drachengesetz', short_title: 'DrachG' }, 'drachg'],
  ['x.xml', { designation: '45 CFR part 999', short_title: '45 CFR' }, '45-cfr-part-999'],
  ['风筝.txt', { title: '风筝法 2020' }, expect.stringMatching(/^act-[\da-f]{8}$/)],
])('%s with %j gets an id', (name, identity, id) => {
  expect(packsOfFiles([file(name, identity)], {})[0].recipe.id).toEqual(id);
});
