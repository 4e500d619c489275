import { Ledger } from '../ledger.js';
import { readProse } from '../prose/reader.js';
import type { BinaryReader } from '../reading.js';
import { blocksOf } from './blocks.js';
import { readPage, withPdf } from './file.js';
import { withoutFurniture } from './furniture.js';
import type { Page } from './line.js';
import { withoutMasthead } from './masthead.js';
import { checkForScans } from './scans.js';

export const pdfReader: BinaryReader = {
  name: 'pdf',
  recognises: (bytes) =>
    /^[\s\xEF\xBB\xBF]*%PDF-/.test(Buffer.from(bytes.subarray(0, 1024)).toString('latin1')),
  async read(bytes) {
    const ledger = new Ledger();
    const { pages, warnings } = await withPdf(bytes, async (pdf) => {
      const printed: Page[] = [];
      for (let number = 1; number <= pdf.numPages; number++)
        printed.push(await readPage(pdf, number, ledger));
      const bodies = withoutFurniture(printed, ledger);
      return { pages: bodies, warnings: await checkForScans(pdf, bodies) };
    });
    const reading = readProse(blocksOf(withoutMasthead(pages, ledger), ledger), ledger);
    return { ...reading, warnings: [...warnings, ...reading.warnings] };
  },
};
