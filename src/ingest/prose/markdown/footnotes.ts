import { Lexer } from 'marked';
import type { Ledger } from '../../ledger.js';
import type { Block } from '../block.js';
import { wordsOf } from './inline.js';

const DEFINITION = /^ {0,3}\[\^([^\]\s]{1,40})\]:(.*(?:\n+(?: {2,}|\t)\S.*)*)/gm;
const MARK = /\[\^([^\]\s]{1,40})\]/g;
const HEADING = /^(?:foot ?notes|notes(?: de bas de page)?|fu(?:ss|ß)noten|сноски|note a piè di pagina)$/iu;

/** Takes the definitions of footnotes out of the source, since the lexer does not know them. */
export function liftFootnotes(
  source: string,
  ledger: Ledger,
): { body: string; footnotes: Map<string, string> } {
  const footnotes = new Map<string, string>();
  const body = source.replaceAll(DEFINITION, (_, name: string, note: string) => {
    ledger.discard('footnote_mark', name);
    const words = wordsOf(Lexer.lexInline(note), ledger);
    footnotes.set(name, `${footnotes.get(name) ?? ''} ${words}`.trim());
    return '';
  });
  return { body, footnotes };
}

/** Gives each block the footnotes that it cites, in place of their marks. */
export function withFootnotes(
  blocks: readonly Block[],
  footnotes: ReadonlyMap<string, string>,
  ledger: Ledger,
): Block[] {
  const uncited = new Map(footnotes);
  const cited = blocks.map((block) => {
    const notes: string[] = [];
    const unmarked = (text: string): string =>
      text.replaceAll(MARK, (mark, name: string) => {
        const note = footnotes.get(name);
        if (note === undefined) return mark;
        ledger.discard('footnote_mark', name);
        const isFirstUse = uncited.delete(name);
        // A long footnote is not repeated, so that a reading cannot outgrow its file.
        if (!isFirstUse && note.length > 1000) return '';
        if (!isFirstUse) ledger.add(note);
        notes.push(note);
        return '';
      });
    return {
      ...block,
      text: unmarked(block.text),
      ...(block.cells && { cells: block.cells.map(unmarked) }),
      notes,
    };
  });
  for (const note of uncited.values()) ledger.discard('footnote', note);
  if (HEADING.test(cited.at(-1)?.text ?? '')) ledger.discard('footnote', cited.pop()?.text ?? '');
  return cited;
}
