import type { getDocumentProxy } from 'unpdf';
import { LexpinError, messageOf } from '../../law/errors.js';
import type { Ledger } from '../ledger.js';
import { commonest, linesOf, type Page, type Piece } from './line.js';

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** The longest codes in print have about 4,000 pages. */
const MOST_PAGES = 10_000;
const TRAILER_BYTES = 4096;
const QUARTER_TURN = Math.PI / 2;

/** Opens a PDF for as long as `use` runs, and names the cause if it cannot be read. */
export async function withPdf<Result>(
  bytes: Uint8Array,
  use: (pdf: Pdf) => Promise<Result>,
): Promise<Result> {
  // pdf.js would rebuild a cut-off file from the pages that are left.
  if (!Buffer.from(bytes.subarray(-TRAILER_BYTES)).includes('%%EOF')) {
    throw new LexpinError('malformed_source', 'The PDF is cut off: its end is missing.', {
      hint: 'Download the file again.',
    });
  }
  // Node 20 lacks both. Without the second, pdf.js silently lists no picture on a page that has text.
  await import('core-js/actual/iterator/index.js');
  await import('core-js/actual/array-buffer/transfer-to-fixed-length.js');
  const { getDocumentProxy } = await import('unpdf');
  let pdf: Pdf | undefined;
  try {
    // It empties the bytes that it is given, and prints its warnings to stdout at any other verbosity.
    pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, stopAtErrors: true });
    if (pdf.numPages > MOST_PAGES) throw tooManyPages(pdf.numPages);
    return await use(pdf);
  } catch (cause) {
    throw cause instanceof LexpinError ? cause : unreadable(cause);
  } finally {
    await pdf?.loadingTask.destroy();
  }
}

function tooManyPages(pages: number): LexpinError {
  return new LexpinError('input_too_large', `The PDF has ${pages} pages; the limit is ${MOST_PAGES}.`, {
    hint: 'Give one act a file.',
  });
}

function unreadable(cause: unknown): LexpinError {
  if (cause instanceof Error && cause.name === 'PasswordException') {
    return new LexpinError('malformed_source', 'The PDF is encrypted, and opens only with a password.', {
      hint: 'Save a copy without the password.',
      cause,
    });
  }
  return new LexpinError('malformed_source', `The PDF is damaged: ${messageOf(cause)}`, {
    hint: 'Download the file again.',
    cause,
  });
}

/** A page's lines, turned so that most of them run from left to right. All its text is entered in the ledger. */
export async function readPage(pdf: Pdf, number: number, ledger: Ledger): Promise<Page> {
  const page = await pdf.getPage(number);
  const drawn = (await page.getTextContent()).items.flatMap((item) => {
    if (!('str' in item) || !item.str.trim()) return [];
    const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = item.transform as number[];
    const turns = (Math.round((10 * Math.atan2(b, a)) / QUARTER_TURN) / 10 + 4) % 4;
    // Slanted type is sheared, so its height is the area of its square over the width.
    const size = Math.round((10 * Math.abs(a * d - b * c)) / (Math.hypot(a, b) || 1)) / 10;
    return [{ text: item.str, font: item.fontName, width: item.width, x, y, turns, size }];
  });
  const straight = drawn.filter(({ turns }) => Number.isInteger(turns));
  const upright = commonest(straight, ({ turns }) => turns) ?? 0;
  const view = page.getViewport({ scale: 1, rotation: 90 * upright });
  const pieces: Piece[] = [];
  const places = new Set<string>();
  for (const { text, font, width, size, turns, ...origin } of drawn) {
    ledger.source(text);
    const [left = 0, y = 0] = view.convertToViewportPoint(origin.x, origin.y) as number[];
    // Some programs make bold type by drawing it twice.
    const isOverprint = [-1, 0, 1].some((shift) => places.has(placeOf(text, left + shift, y)));
    places.add(placeOf(text, left, y));
    if (turns !== upright) ledger.discard('turned_text', text);
    else if (isOverprint) ledger.discard('overprint', text);
    else pieces.push({ text, left, right: left + width, y, size, font });
  }
  page.cleanup();
  return { number, width: view.width, height: view.height, lines: linesOf(pieces) };
}

function placeOf(text: string, left: number, y: number): string {
  return `${Math.round(left)} ${Math.round(y)} ${text}`;
}
