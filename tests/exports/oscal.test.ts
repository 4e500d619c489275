import { expect, test } from 'vitest';
import { oscalOf } from '../../src/exports/oscal.js';

function catalogOf(control, notes = []) {
  const plain = {
    key: ['sample', 'KEEP'],
    title: 'Keep',
    label: 'Article 1',
    statement: 'keep',
    properties: [],
  };
  const groups = [{ id: 'binds', title: 'Binds', controls: [{ ...plain, ...control }] }];
  const { catalog } = JSON.parse(oscalOf({ groups, notes, day: '2026-03-27', today: '2026-03-27' }));
  return { metadata: catalog.metadata, control: catalog.groups[0].controls[0] };
}

test.each([
  [
    'https://example.org/a|b/[é] 100%?q={x}#a#b',
    'https://example.org/a%7Cb/%5B%C3%A9%5D%20100%25?q=%7Bx%7D#a%23b',
  ],
  ['https://example.org/?uri=CELEX:1&p=a%20b#art_1', 'https://example.org/?uri=CELEX:1&p=a%20b#art_1'],
])('the link to %s is a URI', (url, href) => {
  expect(catalogOf({ url }).control.links).toEqual([{ href, rel: 'reference' }]);
});

test('notes that differ only in spacing are one property', () => {
  const notes = ['a b', ' a\n b', 'a c', ' '].map((text) => ['Limitation', text]);
  expect(catalogOf({}, notes).metadata.props.map(({ value }) => value)).toEqual(['a b', 'a c']);
});

test('a quotation keeps its quotation marks and numbers as text', () => {
  const { parts } = catalogOf({ quotation: 'a "ledger"\n    1. kept' }).control;
  expect(parts[1].prose).toBe('a \\"ledger\\"\n\n1\\. kept');
});
