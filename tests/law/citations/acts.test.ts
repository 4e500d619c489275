import { expect, test } from 'vitest';
import { ActFinder } from '../../../src/law/citations/acts.js';
import { acts } from '../invented-act.js';

const found = (text) => acts.find(text).map(({ start, end, keys }) => [text.slice(start, end), ...keys]);

test.each([
  ['gdpr', 'gdpr'],
  ['EU GDPR', 'gdpr'],
  ['2016/679', 'gdpr'],
  ['Regulation 2016/679', 'gdpr'],
  ['règlement (UE)\u00a02016/679', 'gdpr'],
  ['32016R0679', 'gdpr'],
  ['(EU) No 910/2014', 'eidas'],
  ['32014R0910', 'eidas'],
  ['nis 2', 'nis2'],
  ['NIS2 Directive', 'nis2'],
  ['UK DPA', 'uk'],
])('%s names a known act', (name, key) => {
  expect(found(`see ${name} here`)).toEqual([[name, key]]);
});

test.each([
  'Directive 95/46/EC',
  'Directive 2016/679',
  '32016L0679',
  'UK GDPR',
  'uk-gdpr',
  'GDPR (UK)',
  'Colorado AI Act',
  'New York State AI Act',
])('%s is an act that is not known', (name) => {
  expect(found(`see ${name} here`)).toEqual([[name]]);
});

test('a shared name gives each act', () => {
  expect(found('the DPA')).toEqual([['DPA', 'uk', 'ch']]);
});

test('parts of words, dates and fractions name nothing', () => {
  expect(found('gdprs, NIS22, Thai action, 24/7, 12/2016/679')).toEqual([]);
  expect(found('tell us GDPR rules')).toEqual([['GDPR', 'gdpr']]);
});

test('leaves a part out of the name of a title that is held whole', () => {
  const finder = new ActFinder([
    { key: 'title', names: ['98 CFR'] },
    { key: 'part', names: ['99 CFR', '99 CFR part 7'] },
  ]);
  expect(finder.find('98 CFR part 7')).toMatchObject([{ end: 6, keys: ['title'] }]);
  expect(finder.find('99 CFR part 8')).toMatchObject([{ end: 13, keys: [] }]);
});
