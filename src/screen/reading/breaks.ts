import { BREAK, isDigit, type Word } from './word.js';

/** Sets what stands before each word of a folded text. */
export function markBreaks(words: readonly Word[], text: string, abbreviations: ReadonlySet<string>): void {
  let previous: Word | undefined;
  let answersLabel = false;
  for (const word of words) {
    if (!previous) word.before = BREAK.sentence;
    else if (word.start - previous.end === 1 && text.charCodeAt(previous.end) === 32) answersLabel = false;
    else {
      let between = text.slice(previous.end, word.start);
      if (between.startsWith('.') && isShortened(previous, word, text, abbreviations))
        between = between.slice(1);
      word.before = breakOf(between, answersLabel || isCapitalised(text, word));
      answersLabel = between.includes(':');
    }
    previous = word;
  }
}

function isShortened(word: Word, next: Word, text: string, abbreviations: ReadonlySet<string>): boolean {
  const isDotted = word.end - word.start > 2 && text[word.end - 2] === '.' && !/\d/.test(word.text);
  const isNumero = word.text === 'no' && isDigit(next.text.charCodeAt(0));
  return isDotted || isNumero || abbreviations.has(word.text);
}

function isCapitalised(text: string, { start, end }: Word): boolean {
  return /^[A-Z]\u200b?[a-z]/.test(text.slice(start, Math.min(end, start + 3)));
}

/** `startsAfresh` when the words around show that a line break is no mere wrapping of the line. */
function breakOf(between: string, startsAfresh: boolean): number {
  if (between.includes('?')) return BREAK.question;
  if (/[!;]|\n[^\S\n]*\n/.test(between)) return BREAK.sentence;
  if (between.includes('.')) return startsAfresh || /\s/.test(between) ? BREAK.sentence : BREAK.weak;
  if (/[,:()[\]{}|]|-[\s-]|\s-/.test(between)) return BREAK.pause;
  if (!/[\n\r]/.test(between)) return BREAK.none;
  return startsAfresh || /\S/.test(between) ? BREAK.pause : BREAK.weak;
}
