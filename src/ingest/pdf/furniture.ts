import type { Ledger } from '../ledger.js';
import type { Line, Page } from './line.js';
import { opensProvision, opensWithLabel } from '../line-ends.js';

/** The share of a page's height, at its top and at its foot, where running lines stand. */
const EDGE = 0.16;
const MOST_LINES = 4;
const MOST_NUMBERS = 20;
const PAGE_NUMBER =
  /^[-–—[ ]{0,2}(?:(?:page|seite|стр\.?|страница|p\.) ?)?(?:\d{1,5}|[ivx]{1,5})(?: ?(?:of|von|sur|de|из|\/) ?\d{1,5})?[-–—\] ]{0,2}$/iu;

interface Candidate {
  readonly line: Line;
  /** The height on the page, and the size of the type. */
  readonly slot: string;
  /** A running line shares one of these with those of other pages. */
  readonly marks: readonly string[];
}

/** Takes out running headers, footers and page numbers: what stands apart at the same place on many pages. */
export function withoutFurniture(pages: readonly Page[], ledger: Ledger): Page[] {
  const headers = runningLines(pages, (page) => candidates(page, page.lines, 0));
  const footers = runningLines(pages, (page) => candidates(page, page.lines.toReversed(), page.height));
  return pages.map((page) => {
    const lines = page.lines.filter((line) => {
      const kind = headers.has(line) ? 'page_header' : footers.has(line) ? 'page_footer' : undefined;
      if (kind) ledger.discard(kind, line.text);
      return !kind;
    });
    return { ...page, lines };
  });
}

function runningLines(pages: readonly Page[], candidatesOf: (page: Page) => Candidate[]): Set<Line> {
  const edges = pages.map(candidatesOf);
  const all = edges.flat();
  const pagesByMark = tally(all.flatMap(({ marks }) => [...new Set(marks)]));
  // Left and right pages may differ, and an annex may have a header of its own.
  const enough = Math.max(2, Math.min(pages.length / 4, 5));
  const repeats = ({ marks }: Candidate): boolean => marks.some((mark) => pagesByMark.get(mark)! >= enough);
  const [inSlot, repeatedInSlot] = [all, all.filter(repeats)].map((some) =>
    tally(some.map(({ slot }) => slot)),
  );
  // The title on the first page has the header's words, but not its place.
  const isReserved = (slot: string): boolean =>
    (repeatedInSlot!.get(slot) ?? 0) > Math.max(1, 0.7 * inSlot!.get(slot)!);

  const running = new Set<Line>();
  for (const edge of edges) {
    for (const [depth, candidate] of edge.entries()) {
      const isNumber = depth === 0 && PAGE_NUMBER.test(candidate.line.text);
      if (!isNumber && !isReserved(candidate.slot)) break;
      running.add(candidate.line);
    }
  }
  return running;
}

/** The lines from one edge inwards, up to the last that a gap parts from the body. */
function candidates(page: Page, inwards: readonly Line[], edge: number): Candidate[] {
  const near = inwards.slice(0, MOST_LINES).filter(({ y }) => Math.abs(y - edge) < EDGE * page.height);
  const last = near.findLastIndex(
    ({ y, size }, at) => Math.abs((inwards[at + 1]?.y ?? Infinity) - y) > 1.5 * size,
  );
  return near.slice(0, last + 1).map((line) => {
    const slot = `${Math.round(Math.abs(line.y - edge) / 4)} ${line.size}`;
    return { line, slot, marks: marksOf(line.text, page.number) };
  });
}

function marksOf(text: string, page: number): string[] {
  if (PAGE_NUMBER.test(text)) return ['page number'];
  // Where each article opens a page, its number keeps step with the pages' too.
  if (opensProvision(text) || opensWithLabel(text)) return /[.;:]$/.test(text) ? [] : [text];
  // Only the page's number may differ: footnotes that cite a journal have the same words too.
  const counted = [...text.matchAll(/\d{1,5}/g)].slice(0, MOST_NUMBERS).map(({ 0: number, index }) => {
    return `${text.slice(0, index)}#${Number(number) - page}#${text.slice(index + number.length)}`;
  });
  const outerNumbers = text.match(/^\d{1,5}(?= )|(?<= )\d{1,5}$/g) ?? [];
  return [
    ...[text, ...counted].map((words) => words.split(' ').sort().join(' ')),
    ...outerNumbers.map((number) => `page ${Number(number) - page}`),
  ];
}

function tally(keys: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}
