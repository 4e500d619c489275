import type { Span } from '../../law/citations/citation.js';

export interface Block extends Span {
  readonly kind: 'paragraph' | 'heading' | 'item' | 'quote' | 'row' | 'code';
}

/** A draft without its Markdown, one block a line. */
export interface Prose {
  readonly text: string;
  readonly blocks: readonly Block[];
  /** Where a stretch of `text` lies in the draft as it was sent. */
  inDraft(span: Span): Span;
}

const FENCE = /^ {0,8}(`{3,}|~{3,})/;
const RULE = /^[\s|:=*_-]*$|^ {0,3}\[[^\]^]{1,200}\]: +\S+$/;
const OPENINGS: readonly (readonly [Block['kind'], RegExp])[] = [
  ['heading', /^ {0,3}#{1,6} +(?:\d{1,2}(?:\.\d{1,2}){0,3}\.? )?/],
  ['quote', /^ {0,8}(?:> ?){1,8}/],
  ['item', /^\s{0,16}(?:[-*+•](?: \[[ x]\])?|\d{1,3}[.)]|\[\^\w{1,20}\]:) +/],
  ['row', /^ {0,3}\|(?=.)|^(?=[^|]{1,500} \| )/],
];
const MARKUP =
  /\]\([^()\s]{0,500}(?:\([^()\s]{0,50}\)[^()\s]{0,500}){0,4}(?: "[^"]{0,200}")?\)|!?\[(?=[^[\]]{0,300}\]\()|\[\^\w{1,20}\]|<?https?:\/\/[^\s)>]{1,2000}>?|<\/?[a-z]{1,10} ?\/?>|\\(?=[^\w\s])|[*`\u00ad\u200b\u2060\ufeff]+|(?<![\p{L}\p{N}_])_+|(?<!_)_{1,3}(?![\p{L}\p{N}_])|(?<=\s)\s+/gu;

/** The Markdown library gives no offsets, and every check needs them. */
export function proseOf(draft: string): Prose {
  const characters: string[] = [];
  const origins: number[] = [];
  const blocks: Block[] = [];
  const copy = (start: number, end: number): void => {
    for (let at = start; at < end; at += 1) {
      characters.push(draft.charAt(at).replace(/\s/, ' '));
      origins.push(at);
    }
  };
  let fence: string | undefined;
  let open: Block | undefined;
  for (const { 0: whole, index } of draft.matchAll(/^.*$/gm)) {
    if (whole === '' && draft[index - 1] === '\r' && draft[index] === '\n') continue;
    const line = whole.trimEnd();
    const mark = FENCE.exec(line)?.[1];
    const isFence = mark !== undefined && mark.startsWith(fence ?? '');
    if (isFence) fence = fence ? undefined : mark;
    if (isFence || RULE.test(line)) {
      if (isFence || !fence) open = undefined;
      continue;
    }
    const [kind, opening] = fence ? ['code' as const] : (OPENINGS.find(([, is]) => is.test(line)) ?? []);
    const goesOn = kind
      ? kind === open?.kind && /quote|code/.test(kind)
      : /paragraph|item/.test(open?.kind ?? '');
    characters.push(goesOn ? ' ' : '\n');
    origins.push(index);
    if (goesOn) blocks.pop();
    const start = goesOn && open ? open.start : characters.length;
    let done = index + (opening?.exec(line)?.[0].length ?? line.length - line.trimStart().length);
    for (const markup of line.matchAll(MARKUP)) {
      copy(done, index + markup.index);
      done = Math.max(done, index + markup.index + markup[0].length);
    }
    copy(done, index + line.length);
    open = { kind: (goesOn ? open?.kind : kind) ?? 'paragraph', start, end: characters.length };
    blocks.push(open);
  }
  return {
    text: characters.join(''),
    blocks,
    inDraft: ({ start, end }) => ({ start: origins[start] ?? 0, end: (origins[end - 1] ?? -1) + 1 }),
  };
}
