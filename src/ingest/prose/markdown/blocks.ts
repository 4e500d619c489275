import type { Token, Tokens } from 'marked';
import type { Ledger } from '../../ledger.js';
import type { Block } from '../block.js';
import { endsItem, startsItem } from '../text/line-ends.js';
import { isTitle } from '../titles.js';
import { isKnown, withoutHtml, wordsOf } from './inline.js';

/** A paragraph that is all bold is a heading, below those that Markdown can mark. */
const BOLD_LEVEL = 7;
const OWN_LABEL =
  /^(?:\(?(?:\d{1,3}\p{Ll}*|\p{Ll}{1,2}|[ivx]+|\p{Ll}(?:bis|ter|quater))[.)]|\d+(?:\.\d+)+\.?|\d+°)(?:\s|$)/u;
const ANCHOR_ONLY = /^\s*(?:(?:[-*+]|\d[\d.]*\)?)\s+)?\[[^\]]+\]\(#[^)]*\)\s*$/;

/** Flattens Markdown's block tokens. */
export function blocksOf(tokens: readonly Token[], ledger: Ledger, depth = 0): Block[] {
  const blocks: Block[] = [];
  for (const [index, token] of tokens.entries()) {
    if (!isKnown(token)) continue;
    const add = (more: readonly Block[]): void => more.forEach((block) => blocks.push(block));
    if (token.type === 'heading') blocks.push({ text: wordsOf(token.tokens, ledger), heading: token.depth });
    else if (token.type === 'def') ledger.discard('markup', token.raw);
    else if (token.type === 'list' && isContents(token.raw)) ledger.discard('contents', token.raw);
    else if (token.type === 'list') add(itemsOf(token, ledger, depth));
    else if (token.type === 'blockquote') add(blocksOf(token.tokens, ledger, depth));
    else if (token.type === 'table') {
      const rows = [token.header, ...token.rows];
      add(rows.map((row) => ({ text: '', cells: row.map((cell) => wordsOf(cell.tokens, ledger)) })));
      // The lexer drops the cells that a row has beyond its header's.
      for (const row of token.raw.split('\n').slice(2)) {
        const extra = row
          .trim()
          .replace(/^\|/, '')
          .split(/(?<!\\)\|/)
          .slice(token.header.length)
          .join(' ');
        if (/\S/.test(extra)) blocks.push({ text: extra });
      }
    } else if (token.type === 'code') {
      ledger.discard('markup', token.lang ?? '');
      add(paragraphs(token.text, depth));
    } else if (token.type === 'html')
      add(
        withoutHtml(token.raw, ledger)
          .split('\n\n')
          .flatMap((text) => paragraphs(text, depth)),
      );
    else if (token.type === 'paragraph' || token.type === 'text') {
      const text = token.tokens ? wordsOf(token.tokens, ledger) : token.text;
      const above = tokens[index - 1];
      const heading = above?.type === 'heading' && !above.raw.endsWith('\n\n') ? blocks.at(-1) : undefined;
      const isBold = token.tokens?.length === 1 && token.tokens[0]?.type === 'strong';
      if (heading && /^\p{Ll}[^\n.:;]*$/u.test(text))
        blocks.splice(-1, 1, { ...heading, text: `${heading.text} ${text}` });
      else if (isBold && depth === 0 && !text.includes(': ') && isTitle(text.replace(/^[\d§][\d. ]*/, '')))
        blocks.push({ text, heading: BOLD_LEVEL });
      else add(paragraphs(text, depth));
    } else if (token.type === 'checkbox') ledger.discard('markup', token.raw);
  }
  return blocks;
}

function isContents(list: string): boolean {
  return list
    .split('\n')
    .every((item) => item.trim() === '' || (item.length < 1000 && ANCHOR_ONLY.test(item)));
}

/** Markdown joins the lines of a paragraph, but people start an item or a field on a new line all the same. */
function paragraphs(text: string, depth: number): Block[] {
  const groups: string[][] = [];
  let before = '';
  for (const current of text.split('\n').map((part) => part.trim())) {
    const isShort = before.length < 60 && !/ \p{Ll}{1,3}$|,$/u.test(before) && !/^\p{Ll}/u.test(current);
    const isField = /^\p{Lu}[^:.]{1,30}: /u.test(current) && isShort;
    const isUnderHeading =
      isShort &&
      startsItem(before) &&
      isTitle(before.replace(/^[\d§][\d. ]*/, '')) &&
      groups.at(-1)?.length === 1 &&
      before.length < 45;
    const isNew =
      before === '' || isField || isUnderHeading || (startsItem(current) && (endsItem(before) || isShort));
    if (isNew) groups.push([current]);
    else groups.at(-1)?.push(current);
    before = current;
  }
  return groups.map((lines) => ({ text: lines.join(' '), depth }));
}

function itemsOf(list: Tokens.List, ledger: Ledger, depth: number): Block[] {
  const markers = list.items.map(({ raw }) => /^\s*(\d+[.)])/.exec(raw)?.[1]);
  // An author may write `1.` before each item and leave the counting to Markdown.
  const isCounted = markers.length > 1 && markers.every((marker) => marker === markers[0]);
  return list.items.flatMap((item, index) => {
    const printed = markers[index];
    const marker =
      printed && isCounted ? printed.replace(/\d+/, (first) => String(Number(first) + index)) : printed;
    if (printed !== marker) {
      ledger.discard('markup', printed ?? '');
      ledger.add(marker ?? '');
    }
    const [first = { text: '' }, ...rest] = blocksOf(item.tokens, ledger, depth + 1);
    const label = marker ?? (OWN_LABEL.test(first.text) ? '' : '•');
    const own = { text: `${label} ${first.cells?.join(' | ') ?? first.text}`.trim(), depth: depth + 1 };
    return [first.heading === undefined ? own : { ...own, heading: first.heading }, ...rest];
  });
}

/** Some converters print the letter of an item that has a list of its own after that list. It is put back. */
export function withLabelsRestored(blocks: readonly Block[]): Block[] {
  const restored: Block[] = [];
  for (const block of blocks) {
    const isLone = /^\p{Ll}{1,7}\.$/u.test(block.text) && (block.depth ?? 0) > 0;
    let lead = restored.length - 1;
    while (isLone && /^\d+\. /.test(restored[lead]?.text ?? '')) lead--;
    const leadIn = lead < restored.length - 1 ? restored[lead] : undefined;
    if (leadIn?.depth !== 0 || startsItem(leadIn.text)) restored.push(block);
    else restored[lead] = { ...block, text: `${block.text} ${leadIn.text}` };
  }
  return restored;
}
