import { describe, expect, it } from 'vitest';
import { paragraphs, read, section, tree } from './invented.js';

const of = (...texts) => tree(section(paragraphs(...texts)));
const upTo = (last) => 'abcdefghijklmnopqrstuvwxyz'.split(last)[0].split('');

/** `*1` is an italic (1). */
function nested(markers) {
  const texts = markers.map((name) => `(${name.replace(/\*(.*)/, '<I>$1</I>')}) Row.`);
  return Object.keys(of(...texts));
}

describe('the nesting of flat paragraphs', () => {
  it.each([
    ['h i j', 'h i j'],
    ['h 1 2 i', 'h h.1 h.2 i'],
    ['h 1 2 i ii', 'h h.1 h.2 h.2.i h.2.ii'],
    ['h 1 2 i 1 2', 'h h.1 h.2 i i.1 i.2'],
    ['h 1 i A B ii i', 'h h.1 h.1.i h.1.i.A h.1.i.B h.1.ii i'],
    ['h 1 i 2', 'h h.1 h.1.i h.2'],
    ['u 1 i ii iii iv v vi', 'u u.1 u.1.i u.1.ii u.1.iii u.1.iv u.1.v u.1.vi'],
    ['u 1 i ii iii iv v w', 'u u.1 u.1.i u.1.ii u.1.iii u.1.iv v w'],
    ['z aa bb', 'z aa bb'],
    ['a 1 i A *1 *i *ii *2 2', 'a a.1 a.1.i a.1.i.A a.1.i.A.1 a.1.i.A.1.i a.1.i.A.1.ii a.1.i.A.2 a.2'],
    ['a 1 2 i A *1 *2 3', 'a a.1 a.2 a.2.i a.2.i.A a.2.i.A.1 a.2.i.A.2 a.3'],
    ['a 1 A B 2', 'a a.1 a.1.A a.1.B a.2'],
  ])('reads %s as %s', (markers, expected) => {
    const before = upTo(markers[0]);
    expect(nested([...before, ...markers.split(' ')])).toEqual([...before, ...expected.split(' ')]);
  });

  it('warns where a number is out of sequence, and only there', () => {
    const units = of('(a) Row.', '(1) Row.', '(3) Row.', '(b) Row.');
    expect(Object.keys(units).filter((key) => units[key].warnings)).toEqual(['a.3']);
  });

  it('bounds the depth of markers that never stop opening lists', () => {
    expect(Object.keys(of(...Array.from({ length: 500 }, () => '(a)(1)(i) Row:')))).toHaveLength(1500);
  });
});

describe('one printed paragraph', () => {
  it('opens several units, after a heading or a dash too', () => {
    expect(
      of(
        '(a) <I>Oars</I>—(1)(i) <I>Length (Required).</I> Two yards.',
        '(ii) <I>Wood</I> (Addressable). (A) Ash.',
      ),
    ).toMatchObject({
      a: { heading: 'Oars', text: '' },
      'a.1': { heading: null, text: '' },
      'a.1.i': { num: '(i)', heading: 'Length (Required)', text: 'Two yards.' },
      'a.1.ii': { heading: 'Wood (Addressable)' },
      'a.1.ii.A': { text: 'Ash.' },
    });
  });

  it('keeps a list within a sentence, a reference and a defined term as text', () => {
    const texts = [
      'Carry: (1) Oars; (2) Rope.',
      'See paragraph (c) of this section.',
      '<I>Oar</I> means a pole.',
    ];
    const units = of(...texts.map((text, index) => `(${'abc'[index]}) ${text}`));
    expect(Object.values(units).map(({ text }) => text)).toEqual(
      texts.map((text) => text.replaceAll(/<.?I>/g, '')),
    );
  });

  it('is divided where the next sibling runs on', () => {
    expect(of('(a) Carry oars. (b) Carry rope.', '(c) Row.')).toMatchObject({
      a: { text: 'Carry oars.' },
      b: { text: 'Carry rope.' },
    });
  });

  it('gets back a lost (1), with a warning', () => {
    const units = of('(a) <I>Oars</I>— <I>In general.</I> Carry two.', '(2) Or three.');
    expect(units['a.1']).toMatchObject({
      heading: 'In general',
      warnings: [expect.stringContaining('no number')],
    });
    expect(units['a.2'].warnings).toBeUndefined();
  });

  it('reserves each number of a range', () => {
    const units = of('(a) Row.', '(b)-(d) [Reserved]', '(e) Row.');
    expect(Object.keys(units)).toEqual(['a', 'b', 'c', 'd', 'e']);
    expect(units.c).toMatchObject({ status: 'repealed', warnings: [expect.stringContaining('reserved')] });
  });
});

describe('unnumbered content', () => {
  it('names definitions by their terms, with their own paragraphs', () => {
    const units = of(
      '(a) <I>Definitions.</I> In this section:',
      '<I>Small boat</I> means: (1) A skiff; or',
      '(2) A punt.',
      '<I>Oar.</I> A pole.',
      '(b) Row.',
    );
    expect(Object.keys(units)).toEqual([
      'a',
      'a__def_small-boat',
      'a__def_small-boat.1',
      'a__def_small-boat.2',
      'a__def_oar',
      'b',
    ]);
    expect(units.a__def_oar.text).toBe('Oar. A pole.');
  });

  it('keeps the numbers of an example apart from those of the section', () => {
    const units = of(
      '(a) Row.',
      '(1) Hard.',
      '<I>Example 1.</I> (i) Ann rows.',
      '(ii) Bo steers.',
      '(2) Fast.',
    );
    expect(Object.keys(units)).toEqual([
      'a',
      'a.1',
      'a.1__subpara_2',
      'a.1__subpara_2.i',
      'a.1__subpara_2.ii',
      'a.2',
    ]);
  });

  it('closes a list with a flush paragraph, and keeps an extract as text', () => {
    const content = `${paragraphs('(a) If:', '(1) it rains; or', '(2) it snows,')}<FP>stay ashore.</FP><P>(b) Post:</P><EXTRACT><P>(c) No diving.</P></EXTRACT>`;
    const units = tree(section(content));
    expect(units.a.closing_text).toBe('stay ashore.');
    expect(units.b.text).toBe('Post:\n(c) No diving.');
    expect(units.c).toBeUndefined();
  });

  it('keeps the flush lines that a paragraph announces', () => {
    const units = tree(section('<P>(a)(1) The fare is:</P><FP>F = 2m</FP><FP>where m is miles.</FP>'));
    expect(units['a.1'].text).toBe('The fare is:\nF = 2m\nwhere m is miles.');
  });

  it('makes rows of a table, and keeps what follows it in order', () => {
    const table =
      '<GPOTABLE><TTITLE>Fares</TTITLE><BOXHD><CHED>Who</CHED><CHED>Fare</CHED></BOXHD><ROW><ENT>Dog</ENT><ENT>1<FR>1/2</FR></ENT></ROW><TNOTE>In cents.</TNOTE></GPOTABLE>';
    const units = Object.values(tree(section(`<P>(a) Pay:</P>${table}`)));
    expect(units.map(({ text }) => text)).toEqual(['Pay:\nFares', 'Who | Fare', 'Dog | 1 1/2', 'In cents.']);
  });

  it('keeps the words of an unknown element', () => {
    expect(read(section('<NOVEL>Row <ODD>hard</ODD></NOVEL>')).units[0].text).toBe('Row\nhard');
  });
});
