import { LexpinError } from '../../law/errors.js';
import type { Pdf } from './file.js';
import type { Page } from './line.js';

/** A cover or a chart has a few words beside its picture, and so has a scan with a stamp. */
const FEW_LETTERS = 120;
/** The share of a page that a picture covers when it is more than a logo or a seal. */
const LARGE_PICTURE = 0.2;
/** Letters that were turned into outlines are drawn as this many shapes and more. */
const MANY_SHAPES = 300;
const UNMAPPED = /[\p{Cc}\p{Co}\uFFFD]/gu;
const HINT = 'Run text recognition (OCR) on it and check the result, or use another format of the same act.';

/** Refuses a file with a page whose words cannot be read. Returns a warning for each that may hide some. */
export async function checkForScans(pdf: Pdf, pages: readonly Page[]): Promise<string[]> {
  if (pages.every(({ lines }) => lines.length === 0)) {
    throw new LexpinError('not_legislation', 'The PDF has no text: it is a scan, or its pages are blank.', {
      hint: HINT,
    });
  }
  const warnings: string[] = [];
  for (const { number, lines, width, height } of pages) {
    const text = lines.map((line) => line.text).join('');
    const place = `Page ${number} of ${pages.length}`;
    if ((text.match(UNMAPPED)?.length ?? 0) > Math.max(20, text.length / 3))
      throw lost(`${place} of the PDF is set in a font that does not say which letters it draws.`);
    if (text.length >= FEW_LETTERS || !(await isPicture(pdf, number, width * height))) continue;
    if (!text) throw lost(`${place} of the PDF is a scan without text, so part of the act would be missing.`);
    warnings.push(`${place} is mostly a picture. Any words in the picture were not read.`);
  }
  return warnings;
}

function lost(message: string): LexpinError {
  return new LexpinError('text_lost', message, { hint: HINT });
}

async function isPicture(pdf: Pdf, number: number, pageArea: number): Promise<boolean> {
  const { OPS } = await (await import('unpdf')).getResolvedPDFJS();
  const page = await pdf.getPage(number);
  const { fnArray: operations, argsArray: operands } = await page.getOperatorList();
  // An image is drawn into the unit square, so its area is the determinant of the transformation in force.
  const saved: number[] = [];
  let [scale, covered, shapes] = [1, 0, 0];
  const images = new Set([OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject]);
  for (const [at, operation] of operations.entries()) {
    if (operation === OPS.save || operation === OPS.paintFormXObjectBegin) saved.push(scale);
    if (operation === OPS.restore || operation === OPS.paintFormXObjectEnd) scale = saved.pop() ?? 1;
    if (operation === OPS.transform) scale *= determinant(operands[at] as number[]);
    if (operation === OPS.paintFormXObjectBegin) scale *= determinant((operands[at] as number[][])[0]);
    if (operation === OPS.constructPath) shapes += 1;
    if (images.has(operation)) covered += scale;
  }
  page.cleanup();
  return covered > LARGE_PICTURE * pageArea || shapes > MANY_SHAPES;
}

function determinant(matrix: readonly number[] | null | undefined): number {
  const [a = 1, b = 0, c = 0, d = 1] = matrix ?? [];
  return Math.abs(a * d - b * c);
}
