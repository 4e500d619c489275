import { createToken, type IToken, Lexer, type TokenType } from 'chevrotain';

function token(label: string, pattern: RegExp | string, categories: TokenType[] = []): TokenType {
  return createToken({ name: label, label, pattern, categories, line_breaks: false });
}

export const Name = token('a name', /[A-Za-z_]\w*(?:[-.]\w+)*/);
export const Quoted = token('text in double quotes', /"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"/);
// Wider than a valid date, so that `2025-1-1` is refused and never read as a subtraction.
export const Instant = token('an instant', /\d{4}-\d\d?-\d\d?T[\d:.]+(?:Z|[+-][\d:]+)?/);
export const Day = token('a date, such as 2026-03-27', /\d{4}-\d\d?-\d\d?/);
export const Figure = token('a number', /\d+(?:\.\d+)?/);

export const Comparator = token('a comparison', Lexer.NA);
export const Additive = token('`+` or `-`', Lexer.NA);
export const Multiplicative = token('`*` or `/`', /\*|\/(?!\/)/);
export const Equals = token('`=`', /=(?![=<>])/, [Comparator]);
export const Minus = token('`-`', '-', [Additive]);
export const Open = token('`(`', '(');
export const Close = token('`)`', ')');
export const OpenList = token('`[`', '[');
export const CloseList = token('`]`', ']');
export const Comma = token('`,`', ',');
export const Colon = token('`:`', ':');
export const Ellipsis = token('`...`', /\.\.\.|…/);
/** Whatever is no token. The parser stops at it, so it costs one diagnostic and not the rest of the file. */
export const Stray = token('a stray character', /["'“”„«‘’].*|=[=<>]|<>|\/\/|[^\s\w(),]+/);

const RESERVED = ['and', 'or', 'not', 'when', '_'] as const;

// prettier-ignore
export const OPENERS = [
  'import', 'effective', 'entity', 'enum', 'profile', 'input', 'table', 'derived', 'parameter', 'default', 'rule',
  'blocker', 'duty', 'prohibition', 'power', 'liberty', 'immunity', 'exemption', 'test', 'event', 'penalty',
] as const;

// prettier-ignore
const CONTEXTUAL = [
  ...OPENERS,
  'label', 'cite', 'of', 'quote', 'from', 'until', 'one', 'presumed', 'complete', 'row', 'unit', 'overrides', 'blocks',
  'lifts', 'must', 'can', 'may', 'is', 'immune', 'for', 'upon', 'to', 'performed', 'within', 'under', 'in', 'every',
  'by', 'executes', 'recipient', 'evidence', 'on', 'given', 'stipulated', 'closed', 'expect', 'norm',
  'missing', 'gives', 'nothing', 'review', 'latest', 'applies', 'classification', 'question', 'register', 'due',
] as const;

export type Keyword = (typeof RESERVED)[number] | (typeof CONTEXTUAL)[number];

/** All but the reserved ones are names too, wherever the grammar does not ask for the keyword. */
export const KEYWORDS = Object.fromEntries([
  ...RESERVED.map((word) => [word, token(`\`${word}\``, Lexer.NA)]),
  ...CONTEXTUAL.map((word) => [word, token(`\`${word}\``, Lexer.NA, [Name])]),
]) as Readonly<Record<Keyword, TokenType>>;

export const TOKENS = [
  createToken({ name: 'space', pattern: /\s+/, group: Lexer.SKIPPED, line_breaks: true }),
  createToken({ name: 'comment', pattern: /#[^\r\n]*/, group: Lexer.SKIPPED, line_breaks: false }),
  Name,
  Open,
  Close,
  Comma,
  Colon,
  Quoted,
  Instant,
  Day,
  Figure,
  Equals,
  token('an ordering', /<=|>=|!=|<(?!>)|>/, [Comparator]),
  token('`+`', '+', [Additive]),
  Minus,
  Multiplicative,
  OpenList,
  CloseList,
  Ellipsis,
  Stray,
  Comparator,
  Additive,
  ...Object.values(KEYWORDS),
];

const lexer = new Lexer(TOKENS, { positionTracking: 'onlyStart' });
const keywords = new Map(Object.entries(KEYWORDS));

export function tokensOf(text: string): IToken[] {
  const { tokens } = lexer.tokenize(text);
  for (const found of tokens) {
    const keyword = found.tokenType === Name ? keywords.get(found.image) : undefined;
    if (!keyword) continue;
    found.tokenType = keyword;
    found.tokenTypeIdx = keyword.tokenTypeIdx ?? 0;
  }
  return tokens;
}
