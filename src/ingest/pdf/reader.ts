import { Ledger } from '../ledger.js';
import type { Block } from '../prose/block.js';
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
    const { blocks, warnings } = await printedBlocks(bytes, ledger);
    const reading = readProse(blocks, ledger);
    return { ...reading, warnings: [...warnings, ...reading.warnings] };
  },
};

export function printedBlocks(
  bytes: Uint8Array,
  ledger: Ledger,
): Promise<{ blocks: Block[]; warnings: string[] }> {
  return withPdf(bytes, async (pdf) => {
    const printed: Page[] = [];
    for (let number = 1; number <= pdf.numPages; number++) printed.push(await readPage(pdf, number, ledger));
    const pages = withoutFurniture(printed, ledger);
    const warnings = await checkForScans(pdf, pages);
    return { blocks: blocksOf(withoutMasthead(pages, ledger), ledger), warnings };
  });
}
