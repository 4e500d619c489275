import fc from 'fast-check';
import { expect, test } from 'vitest';
import { proseOf } from '../../src/claims/draft/prose.js';
import { figuresIn } from '../../src/claims/particulars/figures.js';
import { likeness } from '../../src/claims/particulars/likeness.js';
import { modalsIn } from '../../src/claims/particulars/modals.js';

test.each([
  ['€20m', 'EUR 20 000 000', 'same'],
  ['twenty million euros', '20,000,000 EUR', 'same'],
  ['€7.5 million', 'EUR 7 500 000', 'same'],
  ['$20m', 'EUR 20 000 000', 'different'],
  ['£17.5m', 'EUR 20 000 000', 'near'],
  ['four per cent', '4 %', 'same'],
  ['1.4%', '1,4 %', 'same'],
  ['a seventy-two-hour limit', '72 hours', 'same'],
  ['thirty (30) days', '30 calendar days', 'same'],
  ['12 months', 'annually', 'same'],
  ['three days', '72 hours', 'near'],
  ['30 days', 'within a month', 'near'],
  ['ten working days', '10 days', 'different'],
  ['May 25th, 2018', '25 May 2018', 'same'],
  ['25.5.2018', '2018-05-25', 'same'],
  ['May 2018', '25 May 2018', 'same'],
  ['02/08/2026', '2 August 2026', 'near'],
  ['25 May 2016', '25 May 2018', 'different'],
])('%s against %s: %s', (one, other, expected) => {
  const figures = [...figuresIn(one), ...figuresIn(other)];
  expect(figures).toHaveLength(2);
  expect(likeness(figures[0], figures[1])).toBe(expected);
});

test('a number in contrast takes the unit before it, and a label is no figure', () => {
  expect(figuresIn('72 hours, not 48')).toMatchObject([
    { value: 72 },
    { kind: 'period', value: 48, unit: 'hour' },
  ]);
  expect(figuresIn('one of Articles 5 and 6 of 2016/679, item (3)')).toEqual([]);
});

test.each([
  ['A ferry must sail.', ['duty']],
  ["A ferry doesn't have to sail.", ['no duty']],
  ['Sailing is optional, but a ferry may not race.', ['no duty', 'prohibition']],
  ['The master may draw up a list.', ['liberty']],
  ['A ferry that may sink can be fined.', []],
])('modality of “%s”', (sentence, expected) => {
  expect(modalsIn(sentence).map(({ modality }) => modality)).toEqual(expected);
});

test('Markdown is read without its marks, block by block', () => {
  const { text, blocks } = proseOf(
    '# A\r\n\r\nA **b** [c](http://x.test/1)\r\nd_e _f_\n\n1. g\n> h\n\n| i | j |\n|---|---|\n```js\nk\n\nl\n```\n',
  );
  expect(blocks.map(({ kind, start, end }) => `${kind}: ${text.slice(start, end).trim()}`)).toEqual([
    'heading: A',
    'paragraph: A b c d_e f',
    'item: g',
    'quote: h',
    'row: i | j |',
    'code: k l',
  ]);
});

test('each character of the prose leads back to its place in the draft', () => {
  const unit = fc.constantFrom(...'a 7 * _ ` ``` [ ]( ) > | # - \\ 😀'.split(' '), ' ', '\n', '\r\n');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 60 }), (draft) => {
      const prose = proseOf(draft);
      for (const { 0: sign, index } of prose.text.matchAll(/\S/g)) {
        const { start, end } = prose.inDraft({ start: index, end: index + 1 });
        expect(draft.slice(start, end)).toBe(sign);
      }
    }),
    { seed: 1 },
  );
});
