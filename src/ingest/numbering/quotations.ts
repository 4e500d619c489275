import { isPlaceAndDate } from './formulas.js';
import { opensAnnex, parseHeading } from './headings.js';
import { type Line, printed } from './line.js';

const OPENS = /^[‘“„«»"'‚”]/;
const ENDS_QUOTED = /[’”“»«"'‘][ .;,]{0,4}$/;
const DEFINITION =
  /^[‘“„«»"'‚”] ?((?:[^‘’“”„«»"'.:]|[’'](?=\p{L})){1,80}?) ?[’”“»«"'‘](?=[,:]? .{0,3}\p{L})/u;

/** The term that a line such as `‘breach’ means…` defines. */
export function definedTerm(text: string): string | undefined {
  return DEFINITION.exec(text)?.[1];
}

/** Marks the lines that an amending provision quotes, so that their headings and labels open no units. */
export function markQuotations(lines: readonly Line[], footnotes: ReadonlyMap<string, string>): void {
  let article = 0;
  let quotedUntil = 0;
  for (const [index, current] of lines.entries()) {
    if (index >= quotedUntil && opensQuotation(current, lines[index - 1])) {
      quotedUntil =
        current.depth > 0 ? endOfBox(lines, index) : endOfQuotation(lines, index, article + 1, footnotes);
    }
    current.quoted = index < quotedUntil;
    if (current.role === 'article' && !current.quoted) article = numberOf(current);
  }
}

function opensQuotation(current: Line, previous: Line | undefined): boolean {
  if (current.role === 'article' && current.depth > 0) return true;
  if (!OPENS.test(printed(current))) return false;
  if (current.label !== null || ['article', 'division', 'annex'].includes(current.role)) return true;
  if (current.role === 'title' && parseHeading(unquoted(current.text))?.element === 'annex') return true;
  if (definedTerm(current.text) !== undefined) return false;
  // The colon before a quotation is sometimes missing, but a quoted label leaves no doubt.
  return previous?.text.endsWith(':') === true || /^.(\d+[a-z]?\.|\(\w{1,4}\)) /.test(current.text);
}

function endOfBox(lines: readonly Line[], start: number): number {
  const depth = lines[start]?.depth ?? 0;
  let end = start + 1;
  while ((lines[end]?.depth ?? -1) >= depth) end += 1;
  return end;
}

/** A closing mark can be missing, so the act's own next article, signatures or annex end a quotation too. */
function endOfQuotation(
  lines: readonly Line[],
  start: number,
  nextArticle: number,
  footnotes: ReadonlyMap<string, string>,
): number {
  const quotesAnnex = parseHeading(unquoted(lines[start]?.text ?? ''))?.element === 'annex';
  let quotedArticle = Number.NaN;
  for (let index = start, current = lines[index]; current; current = lines[++index]) {
    if (index > start && (isSignature(current) || (!quotesAnnex && opensAnnex(current)))) return index;
    if (current.role === 'article') {
      const number = numberOf(current);
      if (index > start && number === nextArticle && number !== quotedArticle + 1) return index;
      quotedArticle = number;
    }
    const own = printed(current).slice(index === start ? 1 : 0);
    // A quoted footnote comes last in the quotation, and takes the closing mark with it.
    if (closes(own) || (closesInFootnote(current, footnotes) && lines[index + 1]?.role !== 'text')) {
      return index + 1;
    }
  }
  return lines.length;
}

function isSignature({ role, text }: Line): boolean {
  return role === 'final' || isPlaceAndDate(text);
}

function unquoted(text: string): string {
  return text.replace(OPENS, '').trim();
}

function closesInFootnote(current: Line, footnotes: ReadonlyMap<string, string>): boolean {
  return current.footnotes.some((id) => closes(footnotes.get(id) ?? ''));
}

/** Whether a line ends with a quotation mark that it did not open itself. Apostrophes do not count. */
export function closes(text: string): boolean {
  if (!ENDS_QUOTED.test(text)) return false;
  const marks = text.match(/[‘“”„«»"‚]|(?<!\p{L})[’']|[’'](?!\p{L})/gu) ?? [];
  return marks.length % 2 === 1 || /[.;][’”“»"'][.;]$/.test(text);
}

function numberOf(heading: Line): number {
  return Number.parseInt(parseHeading(unquoted(heading.text))?.label ?? '', 10);
}
