import { expect, test } from 'vitest';
import { passagesOf, passageStarts } from '../../src/law/passage.js';
import { bracketed, redline } from '../../src/law/redline.js';

const unit = (eid, parent, text, more = {}) => ({
  eid,
  parent,
  text,
  num: `(${eid})`,
  heading: null,
  status: 'in_force',
  closing_text: null,
  ...more,
});

test('each child is found where its words stand in the passage, and a repealed one nowhere', () => {
  const units = [
    unit('top', null, 'A keeper must:', { closing_text: 'each spring.' }),
    unit('a', 'top', null, { heading: 'Hives 🐝' }),
    unit('i', 'a', 'count them;'),
    unit('b', 'top', 'count them;', { status: 'repealed' }),
    unit('c', 'top', 'count them;'),
  ];
  const [passage] = passagesOf(units);
  expect(Object.fromEntries(passageStarts(units))).toEqual({
    top: { start: 0, depth: 0 },
    a: { start: passage.indexOf('(i)'), depth: 1 },
    i: { start: passage.indexOf('count'), depth: 2 },
    c: { start: passage.lastIndexOf('count'), depth: 1 },
  });
});

test('words that change one after another are one replacement', () => {
  const drawn = redline('Report within three whole days to us', 'Report within 48 clock hours to us');
  expect(drawn.map(bracketed).join('')).toBe('Report within [-three whole days-]{+48 clock hours+} to us');
});
