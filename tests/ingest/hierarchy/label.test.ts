import { expect, it } from 'vitest';
import { annexNumberIn, labelOf } from '../../../src/ingest/hierarchy/label.js';

it.each([
  ['Article 5a', '5a'],
  ['Art. 5 a', '5a'],
  ['Art. 3-bis.', '3-bis'],
  ['Art. 3 bis', '3-bis'],
  ['1bis', '1bis'],
  ['Article premier', '1'],
  ['Artigo 2.º', '2'],
  ['SEC. 4 .', '4'],
  ['§ 1028A', '1028A'],
  ['s. 12', '12'],
  ['Статья 20-1', '20-1'],
  ['Art. L. 123-4', 'L-123-4'],
  ['2.1.3', '2-1-3'],
  ['1. Kapitel:', '1'],
  ['CHAPTER IV', 'IV'],
  ['Part A', 'A'],
  ['(aaa)', 'aaa'],
  ['(viii)', 'viii'],
  ['s)', 's'],
  ['ANNEX', null],
  ['–', null],
])('labels %s as %s', (num, label) => {
  expect(labelOf(num)).toBe(label);
});

it.each([
  ['Schedule 1A', 'Schedule 1A'],
  ['ANNEX III Fees', 'ANNEX III'],
  ['Annex — Fees', 'Annex'],
  ['Annexure B: Forms', 'Annexure B'],
  ['Annex I applies to boats.', null],
  ['Schedule of fees', null],
])('finds in %s the annex number %s', (heading, num) => {
  expect(annexNumberIn(heading)).toBe(num);
});
