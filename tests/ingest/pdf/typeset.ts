import { PDFDocument, StandardFonts } from 'pdf-lib';
import { Ledger } from '../../../src/ingest/ledger.js';
import { printedBlocks } from '../../../src/ingest/pdf/reader.js';

export const A4: [number, number] = [595, 842];

/** Makes an invented PDF. `draw` gets a pen whose `y` runs from the top of the page. */
export async function typeset(draw) {
  const pdf = await PDFDocument.create();
  const fonts = {
    plain: await pdf.embedFont(StandardFonts.TimesRoman),
    bold: await pdf.embedFont(StandardFonts.TimesRomanBold),
  };
  const pen = {
    pdf,
    page: pdf.addPage(A4),
    y: 100,
    turn() {
      pen.page = pdf.addPage(A4);
      pen.y = 100;
    },
    at(x, y, text, { size = 10, font = 'plain', ...more } = {}) {
      pen.page.drawText(text, { x, y: A4[1] - y, size, font: fonts[font], ...more });
      return x + fonts[font].widthOfTextAtSize(text, size);
    },
    centre(text, { size = 10, font = 'plain' } = {}) {
      pen.at((A4[0] - fonts[font].widthOfTextAtSize(text, size)) / 2, pen.y, text, { size, font });
      pen.y += 2.2 * size;
    },
    /** A paragraph with a ragged right edge, which runs over the page if it must. */
    flow(
      text,
      { first = 72, left = 72, right = 523, after = 0, label = '', size = 10, font = 'plain' } = {},
    ) {
      const words = text.split(' ');
      for (let x = first; words.length > 0; x = left) {
        if (pen.y > 740) pen.turn();
        if (label) pen.at(x - 28, pen.y, label);
        label = '';
        let line = words.shift();
        while (words[0] && x + fonts[font].widthOfTextAtSize(`${line} ${words[0]}`, size) <= right)
          line += ` ${words.shift()}`;
        pen.at(x, pen.y, line, { size, font });
        pen.y += 1.2 * size;
      }
      pen.y += after;
    },
  };
  await draw(pen);
  return pdf.save();
}

export async function blocksIn(draw) {
  return (await printedBlocks(await typeset(draw), new Ledger())).blocks;
}

export const textsIn = async (draw) => (await blocksIn(draw)).map(({ text }) => text);

const CLAUSES = [
  'the keeper of a ferry shall count the oars before each crossing',
  'no passenger may stand while the Harbour Master is on board',
  'a lantern must burn at the bow from dusk until the boat is moored',
  'the fare is paid to the deckhand. It is returned if the river is closed',
  'every rope is tested as Article 4 requires',
];

/** An invented paragraph of so many clauses. Each seed gives another. */
export function wording(seed, clauses = 1 + (seed % 6)) {
  const text = Array.from({ length: clauses }, (_, at) => CLAUSES[(seed + at * 2) % 5]).join(', and ');
  return `On ${['fair', 'wet', 'market', 'feast', 'foggy', 'calm', 'frosty'][seed % 7]} days ${text}.`;
}
