import type { Ledger } from '../../ledger.js';
import { fold } from '../../spaces.js';

/** Stands for a page break among the lines, where a paragraph may or may not end. */
export const PAGE_BREAK = '\f';

const PAGE_NUMBER =
  /^(?:[-–—] ?\d{1,4} ?[-–—]|(?:page|seite|страница|стр\.) \d{1,4}(?: ?(?:of|von|sur|из|\/) ?\d{1,4})?)$/iu;
const LONE_NUMBER = /^(\d{1,4})(?: ?\/ ?\d{1,4})?$/;
/** These recur at the top of pages too, but with the law's own numbers. */
const NUMBERED = /^(?:\p{L}+\.? ?|§ ?)?\(?#[.)]?$|^(?:article|art\.|artikel|статья|§|section) ?#/iu;
const EDGE_LINES = 3;
const SHORTEST_PAGE = 15;

/** The lines of a text without its page numbers and its running headers and footers. */
export function withoutFurniture(source: string, ledger: Ledger): string[] {
  const pages = pagesOf(source, ledger);
  const uses = new Map<string, number>();
  for (const page of pages) {
    const edges = [...edge(page, 1), ...edge(page, -1)].map((at) => patternOf(page[at] ?? ''));
    for (const pattern of new Set(edges)) uses.set(pattern, (uses.get(pattern) ?? 0) + 1);
  }
  // Left and right pages may each have a header of their own.
  const isFurniture = (text: string): boolean => {
    const pattern = patternOf(text);
    if ((uses.get(pattern) ?? 0) < Math.max(2, pages.length * 0.3)) return false;
    return (
      LONE_NUMBER.test(fold(text)) ||
      !(NUMBERED.test(pattern) || (/^\(\w+\)|[\p{Ll}][.;:,]$/u.test(pattern) && pages.length < 6))
    );
  };
  return pages.flatMap((page, index) => {
    const dropped = new Set<number>();
    for (const direction of [1, -1]) {
      for (const at of edge(page, direction)) {
        // The running header is often the title, and its first use is then the title itself.
        if (
          !isFurniture(page[at] ?? '') ||
          (index === 0 && direction === 1 && !/\d/.test(page[at] ?? '') && !repeatsBelow(page, at))
        )
          break;
        dropped.add(at);
      }
    }
    for (const at of dropped) ledger.discard('page_header', page[at] ?? '');
    const kept = page.filter((_, at) => !dropped.has(at));
    const isText = (text: string): boolean => /\S/.test(text);
    return [...kept.slice(Math.max(0, kept.findIndex(isText)), kept.findLastIndex(isText) + 1), PAGE_BREAK];
  });
}

function repeatsBelow(page: readonly string[], at: number): boolean {
  return page.slice(at + 1, at + 10).some((text) => fold(text) === fold(page[at] ?? ''));
}

/** Pages end at form feeds or, where a text has none, at its page numbers. */
function pagesOf(source: string, ledger: Ledger): string[][] {
  const lines = source.replaceAll('\f', '\n\f\n').split(/\r\n|[\n\r\u2028\u2029]/);
  const numbers = source.includes('\f') ? new Set() : countedPages(lines);
  const pages: string[][] = [[]];
  for (const [at, text] of lines.entries()) {
    const isNumber = text.length < 200 && (numbers.has(at) || PAGE_NUMBER.test(fold(text)));
    if (isNumber) ledger.discard('page_number', text);
    if (isNumber || text === '\f') pages.push([]);
    else pages.at(-1)?.push(text);
  }
  return pages.filter((page) => page.some((text) => /\S/.test(text)));
}

/** Lone numbers are page numbers if nearly all of them count up, a page apart. */
function countedPages(lines: readonly string[]): Set<number> {
  const lone = lines.flatMap((text, at) => {
    const number = LONE_NUMBER.exec(text.trim())?.[1];
    return number === undefined ? [] : [{ at, number: Number(number) }];
  });
  const follows = (index: number): boolean => {
    const [before, own] = [lone[index - 1], lone[index]];
    return !!before && !!own && own.number === before.number + 1 && own.at - before.at >= SHORTEST_PAGE;
  };
  const counted = lone.filter((_, index) => follows(index) || follows(index + 1));
  return new Set(counted.length >= lone.length * 0.8 ? counted.map(({ at }) => at) : []);
}

/** The indexes of a page's first or last lines with words, from the edge inwards. */
function edge(page: readonly string[], direction: number): number[] {
  const found: number[] = [];
  for (
    let at = direction > 0 ? 0 : page.length - 1;
    page[at] !== undefined && found.length < EDGE_LINES;
    at += direction
  ) {
    if (/\S/.test(page[at] ?? '')) found.push(at);
  }
  return found;
}

function patternOf(text: string): string {
  return fold(text).replaceAll(/\d+/g, '#');
}
