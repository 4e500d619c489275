import { degrees } from 'pdf-lib';
import { describe, expect, it } from 'vitest';
import { blocksIn, textsIn, wording } from './typeset.js';

const MANY = Array.from({ length: 70 }, (_, at) => wording(at));

describe('paragraphs', () => {
  it.each([
    ['by space between them', { after: 6 }],
    ['by the indent of the first line', { first: 92 }],
  ])('are told %s, across pages', async (_, style) => {
    expect(await textsIn((pen) => MANY.forEach((text) => pen.flow(text, style)))).toEqual(MANY);
  });

  it('are told by labels that hang beside them', async () => {
    const texts = await textsIn((pen) =>
      MANY.forEach((text, at) => pen.flow(text, { first: 100, left: 100, label: `3.${at + 1}` })),
    );
    expect(texts).toEqual(MANY.map((text, at) => `3.${at + 1} ${text}`));
  });

  it('go on where a line begins with a reference', async () => {
    const lines = [
      'The keeper of every ferry that crosses the river by night shall do all that is required of keepers by',
      'Article 5 of this Act, and of deckhands and of all others who work on board by the words of paragraph',
      '(2) of that Article.',
    ];
    const texts = await textsIn((pen) => {
      lines.forEach((line, at) => pen.at(72, 100 + 12 * at, line));
      pen.y = 150;
      MANY.slice(0, 6).forEach((text) => pen.flow(text, { after: 6, right: 480 }));
    });
    expect(texts[0]).toBe(lines.join(' '));
  });

  it('lose a hyphen that only broke a word', async () => {
    const texts = await textsIn((pen) =>
      [
        'A passenger on a night-time crossing is a passen-',
        'ger by day. The night-',
        'time fare covers pre-',
        'and post-season trips.',
      ].forEach((line, at) => pen.at(72, 100 + 12 * at, line)),
    );
    expect(texts).toEqual([
      'A passenger on a night-time crossing is a passenger by day. The night-time fare covers pre- and post-season trips.',
    ]);
  });

  it('are headings in larger or bolder type', async () => {
    const blocks = await blocksIn((pen) => {
      pen.flow('Ferry Policy', { size: 18, after: 10 });
      pen.flow('1 Oars', { size: 13, after: 6 });
      pen.flow('Spare oars', { font: 'bold' });
      pen.flow(wording(5));
    });
    expect(blocks.map(({ heading }) => heading)).toEqual([1, 2, 3, undefined]);
  });
});

describe('page furniture', () => {
  it('is what repeats at the edges, on left and right pages alike', async () => {
    const texts = await textsIn((pen) => {
      [...MANY, ...MANY].forEach((text) => pen.flow(text, { after: 6 }));
      for (const [at, page] of pen.pdf.getPages().entries()) {
        pen.page = page;
        pen.at(
          72,
          50,
          at % 2 ? `L 7/${at + 1} River Journal 4.5.2031` : `4.5.2031 River Journal L 7/${at + 1}`,
        );
        pen.at(72, 790, 'Internal. Printed copies are not controlled.', { size: 8 });
        pen.at(270, 802, `Page ${at + 1} of 9`, { size: 8 });
        pen.at(150, 600, 'DRAFT', { size: 90, rotate: degrees(45) });
      }
    });
    expect(texts).toEqual([...MANY, ...MANY]);
  });

  it('is not an article that opens each page', async () => {
    const texts = await textsIn((pen) => {
      for (const number of [1, 2, 3]) {
        if (number > 1) pen.turn();
        pen.centre(`Article ${number}`);
        pen.flow(wording(number));
      }
    });
    expect(texts).toEqual([1, 2, 3].flatMap((number) => [`Article ${number}`, wording(number)]));
  });

  it("includes a gazette's masthead", async () => {
    const texts = await textsIn((pen) => {
      for (const line of ['vlk/kkj.k', 'PUBLISHED BY AUTHORITY', 'THE FERRY ACT']) pen.centre(line);
      pen.flow(`1. ${wording(4)}`);
    });
    expect(texts).toEqual(['THE FERRY ACT', `1. ${wording(4)}`]);
  });
});

describe('what stands beside the text', () => {
  it('is read column by column, under a title across both', async () => {
    const paragraphs = MANY.slice(0, 16);
    const texts = await textsIn((pen) => {
      pen.centre('An Act on the ferries of the river and on those who keep them');
      for (const [at, text] of paragraphs.entries()) {
        if (at % 8 === 0) pen.y = 140;
        pen.flow(text, at < 8 ? { right: 288, after: 6 } : { first: 307, left: 307, after: 6 });
      }
    });
    expect(texts.slice(1)).toEqual(paragraphs);
  });

  it('is a heading when it is in the margin', async () => {
    const blocks = await blocksIn((pen) => {
      for (const [at, lines] of [['Counting of', 'oars.'], ['Lanterns.']].entries()) {
        lines.forEach((line, down) => pen.at(at ? 20 : 485, pen.y + 1 + 9 * down, line, { size: 8 }));
        pen.flow(`${at + 1}. ${wording(at + 4)}`, { first: 140, left: 118, right: 478, after: 6 });
      }
    });
    expect(blocks).toEqual([
      { text: `1. ${wording(4)}`, marginal: 'Counting of oars.' },
      { text: `2. ${wording(5)}`, marginal: 'Lanterns.' },
    ]);
  });

  it('is a footnote when the text calls it, and an exponent when none answers', async () => {
    const blocks = await blocksIn((pen) => {
      pen.at(pen.at(pen.at(72, 100, 'The Oar Act ('), 97, '1', { size: 6 }), 100, ') applies.');
      pen.at(pen.at(pen.at(72, 120, 'A ferry may make 10'), 117, '25', { size: 6 }), 120, ' strokes.');
      pen.y = 140;
      pen.flow(wording(5));
      pen.at(pen.at(pen.at(72, 730, '(', { size: 8 }), 728, '1', { size: 5 }), 730, ') River Journal 7,', {
        size: 8,
      });
      pen.at(84, 739, 'page 3.', { size: 8 });
    });
    expect(blocks).toEqual([
      { text: 'The Oar Act applies.', notes: ['(¹) River Journal 7, page 3.'] },
      { text: 'A ferry may make 10²⁵ strokes.' },
      { text: wording(5) },
    ]);
  });

  it('is a table when gaps divide its lines at the same places', async () => {
    const blocks = await blocksIn((pen) => {
      const lines = [
        [100, 'Record', 'Kept for'],
        [118, 'Log of crossings and', 'Six years from the'],
        [130, 'of fares', 'last entry'],
        [148, 'Rope tests', 'One year'],
      ];
      for (const [y, ...cells] of lines) cells.forEach((cell, at) => pen.at(72 + 230 * at, y, cell));
      pen.y = 180;
      pen.flow('4. Lanterns');
    });
    expect(blocks.map(({ text, cells }) => cells ?? text)).toEqual([
      ['Record', 'Kept for'],
      ['Log of crossings and of fares', 'Six years from the last entry'],
      ['Rope tests', 'One year'],
      '4. Lanterns',
    ]);
  });
});

it('reads a table whose cells are only their padding apart', async () => {
  const blocks = await blocksIn((pen) => {
    const second = pen.at(72, 100, 'Approved by') + 10;
    pen.at(second, 100, 'The Harbour Master');
    pen.at(72, 118, 'Review');
    pen.at(second, 118, 'Yearly');
  });
  expect(blocks.map(({ cells }) => cells)).toEqual([
    ['Approved by', 'The Harbour Master'],
    ['Review', 'Yearly'],
  ]);
});

it('reads a page that is turned, and type that is drawn twice', async () => {
  const texts = await textsIn((pen) => {
    for (const shift of [0, 0.3]) pen.at(100 + shift, 700, 'Oars are counted.', { rotate: degrees(90) });
    pen.at(130, 700, 'Ropes are tested.', { rotate: degrees(90) });
  });
  expect(texts).toEqual(['Oars are counted.', 'Ropes are tested.']);
});
