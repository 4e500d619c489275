import type { Ledger } from '../ledger.js';
import { endsClause } from '../line-ends.js';
import type { Block } from '../prose/block.js';
import { columnsOf } from './columns.js';
import { type Footnotes, withoutFootnotes } from './footnotes.js';
import { joinerFor } from './joining.js';
import { commonest, type Line, type Page } from './line.js';
import { type PageWithMargins, partMargins, type SideNote } from './margins.js';
import { type Paragraph, paragraphsOf } from './paragraphs.js';

const LONGEST_HEADING = 200;
/** `(4)A person`: kerning can take away the space after a label. */
const TIGHT_LABEL = /^\(\w{1,4}\)(?=\p{Lu})/u;
/** `24 of 1997.`: the margin's note of an act that the text names. */
const ACT_NUMBER = /^(?:\d{1,3} of \d{4}\.? ?)+$/;

/** The paragraphs of pages that have lost their furniture, each with its footnotes and what stands beside it. */
export function blocksOf(printed: readonly Page[], ledger: Ledger): Block[] {
  const lines = printed.flatMap((page) => page.lines);
  const bodySize = commonest(lines, ({ size }) => size) ?? 0;
  const pages = partMargins(printed, bodySize);
  const footnotes: Footnotes = new Map();
  const columns = pages.flatMap((page) => withoutFootnotes(columnsOf(page), bodySize, footnotes, ledger));
  const paragraphs = paragraphsOf(columns);
  const join = joinerFor([...columns.flatMap((column) => column.lines), ...[...footnotes.values()].flat(2)]);
  const beside = sideNotesByParagraph(pages, paragraphs);
  const levelOf = headingLevels(lines, bodySize);

  return paragraphs.map((paragraph) => {
    const text = join(paragraph.lines).replace(TIGHT_LABEL, '$& ');
    const side = (beside.get(paragraph) ?? []).map((note) => join(note.lines));
    const marginal = side.filter((note) => !ACT_NUMBER.test(note)).join(' ');
    const notes = [
      ...side.filter((note) => ACT_NUMBER.test(note)),
      ...paragraph.lines.flatMap((line) => footnotes.get(line) ?? []).map(join),
    ];
    const heading = paragraph.cells || text.length > LONGEST_HEADING ? undefined : levelOf(paragraph, text);
    return {
      text,
      ...(paragraph.cells && { cells: paragraph.cells.map(join) }),
      ...(heading && { heading }),
      ...(marginal && { marginal }),
      ...(notes.length > 0 && { notes }),
    };
  });
}

/** Larger type is a higher heading. The lowest is a line that has a font of its own and ends no sentence. */
function headingLevels(
  all: readonly Line[],
  bodySize: number,
): (paragraph: Paragraph, text: string) => number | undefined {
  const larger = [...new Set(all.map(({ size }) => size))].filter((size) => size > 1.08 * bodySize);
  const bodyFont = commonest(all, ({ font }) => font);
  const sentenceFonts = new Set([
    bodyFont,
    ...all.filter(({ text }) => /^\p{Ll}.*\.$/u.test(text)).map(({ font }) => font),
  ]);
  return ({ lines }, text) => {
    const { size } = lines[0]!;
    if (endsClause(text) && !text.endsWith('?')) return undefined;
    const isSetOff = size > 0.92 * bodySize && lines.every(({ font }) => !sentenceFonts.has(font));
    return larger.includes(size) || isSetOff ? 1 + larger.filter((other) => other > size).length : undefined;
  };
}

/** A heading stands level with the first line of its paragraph, and an act's number with the line that names it. */
function sideNotesByParagraph(
  pages: readonly PageWithMargins[],
  paragraphs: readonly Paragraph[],
): Map<Paragraph, SideNote[]> {
  const notes = new Map<Paragraph, SideNote[]>();
  let first = 0;
  for (const { number, sideNotes } of pages) {
    let end = first;
    while (paragraphs[end]?.page === number) end += 1;
    const begun = paragraphs.slice(first, end);
    for (const note of sideNotes) {
      const level = note.y + note.lines[0]!.size;
      const paragraph =
        begun.findLast(({ lines }) => lines[0]!.y < level) ?? paragraphs[Math.max(0, first - 1)]!;
      notes.set(paragraph, [...(notes.get(paragraph) ?? []), note]);
    }
    first = end;
  }
  return notes;
}
