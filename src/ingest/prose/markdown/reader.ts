import { Lexer } from 'marked';
import { LexpinError } from '../../../law/errors.js';
import { Ledger } from '../../ledger.js';
import { DEEPEST_NESTING, nestedTooDeep } from '../../limits.js';
import type { Reader } from '../../reading.js';
import { otherThanProse } from '../other-text.js';
import { readProse } from '../reader.js';
import { blocksOf, withLabelsRestored } from './blocks.js';
import { liftFootnotes, withFootnotes } from './footnotes.js';
import { FRONT_MATTER, statedIn } from './front-matter.js';

const MARKDOWN = /^(?:#{1,6}\s+\S|\*\*[^*\n]{1,200}\*\*|\d+\.\s\*\*|---\s*\n\w+:|\S.*\r?\n={3,}\s*$)/m;
/** Converters close the italics of `28a` after the space, and CommonMark then pairs the wrong marks. */
const ITALIC_SUFFIX = /(?<=\d)\*(\p{Ll}{1,9} )\*(?!\*)/gu;
/** The lexer's time grows with the square of the marks in one paragraph. */
const MOST_MARKS = 2000;

export const markdownReader: Reader = {
  name: 'markdown',
  recognises: (head) => MARKDOWN.test(head) && otherThanProse(head) === null,
  read(source) {
    const ledger = new Ledger();
    ledger.source(source);
    const text = source.replaceAll(/\r\n?/g, '\n').replaceAll(/[\u00A0\u202F]/g, ' ');
    refuseTangles(text);
    const [frontMatter = '', yaml] = FRONT_MATTER.exec(text) ?? [];
    ledger.discard('front_matter', frontMatter);
    const { body, footnotes } = liftFootnotes(
      text.slice(frontMatter.length).replaceAll(ITALIC_SUFFIX, '$1'),
      ledger,
    );
    const blocks = withFootnotes(blocksOf(Lexer.lex(body), ledger), footnotes, ledger);
    return readProse(withLabelsRestored(blocks), ledger, yaml === undefined ? {} : statedIn(yaml));
  },
};

function refuseTangles(text: string): void {
  let marks = 0;
  for (const [index, current] of text.split('\n').entries()) {
    const opening = /^(?:[ \t>]|[-*+] |\d+[.)] )*/.exec(current.slice(0, 4000))?.[0] ?? '';
    if (opening.length > 2 * DEEPEST_NESTING && opening.length < current.length)
      throw nestedTooDeep(index + 1);
    const startsBlock = /^\s*(?:$|[-*+#|] |\d+[.)] |\||\[\^)/.test(current.slice(0, 500));
    marks = (startsBlock ? 0 : marks) + (current.match(/\*+|_+|[[`~<]/g)?.length ?? 0);
    if (marks > MOST_MARKS) {
      throw new LexpinError(
        'input_too_large',
        `The paragraph at line ${index + 1} has over ${MOST_MARKS} marks of emphasis, links or tags.`,
      );
    }
  }
}
