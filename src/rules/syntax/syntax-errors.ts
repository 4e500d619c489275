import { EOF, type IRecognitionException, type IToken } from 'chevrotain';
import { type Diagnostic, diagnostic, likely, type Location } from '../diagnostics.js';
import { KEYWORDS, Name, OPENERS, Stray } from './tokens.js';
import { NOTHING_EXPECTED } from './word-parser.js';

const RULE = 'rule NAME cite EID head(x) when premise(x) and x < 1';
const NORM = 'NAME cite EID ROLE';

const FORMS: Readonly<Record<(typeof OPENERS)[number], string>> = {
  import: 'import PACK',
  effective: 'effective from 2025-01-01',
  entity: 'entity Name',
  enum: 'enum Name: first, second',
  profile: 'profile role NAME',
  input: 'input name(argument: Type, …) [one argument] [presumed false]',
  table: 'table name(argument: Type, …) [one argument] row VALUE, …',
  derived: 'derived name(argument: Type, …) [one argument] [complete]',
  parameter: 'parameter name: Type = VALUE [from DATE] [until DATE] cite EID',
  default: `default ${RULE}; or default review KIND`,
  rule: RULE,
  blocker: 'blocker NAME cite EID blocks RULE(x) when premise(x)',
  duty: `duty ${NORM} must "action" …`,
  prohibition: `prohibition ${NORM} must not "action" …`,
  power: `power ${NORM} can "action" …`,
  liberty: `liberty ${NORM} may "action" …`,
  immunity: `immunity ${NORM} is immune from "action" …`,
  exemption: 'exemption NAME cite EID lifts NORM when premise',
  event: 'event name [label en "…"] [latest NORM, …]',
  penalty: 'penalty NAME "description" cite EID [executes PARAMETER, …]',
  test: 'test "name" on DATE given fact("a"), … expect goal("a") is true',
};

const STRAYS: readonly (readonly [RegExp, string])[] = [
  [/^['“”„«‘’]/, 'Text stands between straight double quotes: "…".'],
  [/^(?:==|=<|=>|<>|[≤≥≠])/, 'The comparisons are =, !=, <, <=, > and >=.'],
  [/^[&|!]/, 'Write `and`, `or` and `not`.'],
  [/^\/\//, 'A comment starts with #.'],
  [/^[.;]/, 'A statement needs no mark at its end.'],
  [/^%/, 'Write a percentage as a decimal: 0.04.'],
  [/^[€$£]/, 'Write money with its currency code after it: 600.00 EUR.'],
  [/^\p{L}/u, 'A name has only ASCII letters, digits, _, - and . in it. Other words go in a label.'],
];

type Locate = (token: IToken) => Location;

/** A keyword that opens a statement, at the start of its line. Layout means nothing, but it guides recovery. */
export function opensLine(token: IToken, locate: Locate): boolean {
  if (!Object.hasOwn(FORMS, token.image)) return false;
  const { source, column } = locate(token);
  // Without both a name and a description, it is a clause of a norm.
  if (token.image === 'penalty' && !/^\s*penalty\s+[\w.-]+\s+"/.test(source)) return false;
  return (
    source.slice(0, column - 1).trim() === '' &&
    !/^[(:,]/.test(source.charAt(column - 1 + token.image.length))
  );
}

/** `before` is the token before the offending one, and `opener` the first of the statement, if one was begun. */
export function syntaxError(
  { token, message: expected }: IRecognitionException,
  before: IToken | undefined,
  opener: IToken | undefined,
  locate: Locate,
): Diagnostic {
  const form = opener && `The form is: ${FORMS[opener.image as keyof typeof FORMS]}`;
  if (token.tokenType === Stray) return strayError(token.image, locate(token));
  if (
    before &&
    opener &&
    before !== opener &&
    opensLine(before, locate) &&
    before.startColumn === opener.startColumn
  )
    return diagnostic(locate(opener), `This \`${opener.image}\` is unfinished.`, {
      related: { ...locate(before), message: 'The next statement starts here.' },
      help: form,
    });
  const startsNext =
    expected !== NOTHING_EXPECTED && token.startColumn === opener?.startColumn && opensLine(token, locate);
  if (before && (token.tokenType === EOF || startsNext))
    return diagnostic(locate(before), `Expected ${expected} after \`${before.image}\`.`, { help: form });
  if (expected !== NOTHING_EXPECTED)
    return diagnostic(locate(token), `Expected ${expected}, but found \`${token.image}\`.`, { help: form });

  if (token.image === 'review')
    return diagnostic(locate(token), '`review` is a clause of a norm.', {
      help: 'For all the norms of a file, write `default review …`.',
    });
  const didYouMean = token.tokenType === Name ? likely(token.image, Object.keys(KEYWORDS)).slice(0, 1) : [];
  if (!opener || token.startColumn === opener.startColumn)
    return diagnostic(locate(token), `\`${token.image}\` does not start a statement.`, {
      didYouMean,
      help: `A statement starts with one of: ${OPENERS.join(', ')}.`,
    });
  return diagnostic(locate(token), `\`${token.image}\` does not continue this \`${opener.image}\`.`, {
    didYouMean,
    help: form,
  });
}

function strayError(image: string, where: Location): Diagnostic {
  if (image.startsWith('"'))
    return diagnostic(where, 'This `"` is not closed on its line.', {
      help: 'End the text with a straight ".',
    });
  const shown = /^['“”„«‘’]/.test(image) ? image.charAt(0) : image;
  const spelled = shown.replaceAll(/\p{C}/gu, (unseen) => `\\u{${unseen.codePointAt(0)?.toString(16)}}`);
  return diagnostic({ ...where, length: shown.length }, `\`${spelled}\` is not part of the language.`, {
    help: STRAYS.find(([pattern]) => pattern.test(image))?.[1],
  });
}
