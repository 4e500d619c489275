import fc from 'fast-check';

const LONGEST = 60_000;

export const ODD_NUMBERS =
  '0 -1 00 0000 0001 9999 60 1.5 1e309 100000000 4294967296 9007199254740993 99999999999999999999999 NaN MMMMMMMMMM zzzz'.split(
    ' ',
  );

/** What parsers trip over: the ends of ranges, names that every object has, and characters that change when folded. */
export const ODD = [
  ...ODD_NUMBERS,
  ...'0000-01-01 0001-01-01 9999-12-31 2025-02-30 2025-13-01 2025-03-30T02:30 +275760-09-13'.split(' '),
  ...'__proto__ constructor toString valueOf length'.split(' '),
  ...'( ) [ ] { } < > " \' ‘ ’ « » ` \\ * + ? | $ $& ^ . , ; : # % _ __ - – … § @ / ../'.split(' '),
  ...'İ ß ﬃ ½ ² ٣ Ⅳ ﷺ 😀 \ud83d \u0301 \u200b \u202e \0 \f \t \r'.split(' '),
  '',
  ' ',
  '\n',
  '\n\n',
];

/** A place in a list of any length. Without bias, or most edits would fall at the start. */
export const place = fc.noBias(fc.nat(2 ** 30));
export const pick = (list, at) => list[at % list.length];

/** Mostly few. The rare long run finds recursion without a limit, and work that grows too fast. */
export const times = fc.noBias(fc.constantFrom(2, 2, 2, 2, 3, 3, 3, 12, 12, 40, 300, 5000));

const GRAINS = [/[^\n]*\n|[^\n]+/g, /[\p{L}\p{N}_]+|\s+|[^]/gu, /\s*\S+|\s+/g, /[^]/g];

/** A function that changes a text in one place. `words` are those that its parser looks for. */
export function textEdit(words) {
  const word = fc.oneof(fc.constantFrom(...ODD), fc.constantFrom(...words), fc.constantFrom(...words));
  const kind = fc.constantFrom(...Object.keys(EDITS));
  return fc
    .record({ kind, grain: place, at: place, from: place, span: fc.integer({ min: 1, max: 3 }), word, times })
    .map((edit) => (text) => {
      const pieces = [...(text.match(pick(GRAINS, edit.grain)) ?? [''])];
      const [at, from] = [edit.at % pieces.length, edit.from % pieces.length];
      EDITS[edit.kind](pieces, { ...edit, at, from });
      return pieces.join('');
    });
}

export const repeated = (piece, count) =>
  piece.repeat(Math.max(2, Math.min(count, Math.floor(LONGEST / (piece.length + 1)))));

const EDITS = {
  remove: (pieces, { at, span }) => pieces.splice(at, span),
  insert: (pieces, { at, word }) => pieces.splice(at, 0, word),
  replace: (pieces, { at, word }) => (pieces[at] = pieces[at].replace(/\S.*/, () => word)),
  copy: (pieces, { at, from, span }) => pieces.splice(at, 0, ...pieces.slice(from, from + span)),
  move: (pieces, { at, from, span }) => pieces.splice(at, 0, ...pieces.splice(from, span)),
  repeat: (pieces, { at, span, times: count }) =>
    pieces.splice(at, 0, repeated(pieces.splice(at, span).join(''), count)),
  renumber(pieces, { at, from }) {
    const numbers = pieces.flatMap((piece, index) => (/\d/.test(piece) ? index : []));
    const index = pick(numbers, at);
    if (index !== undefined) pieces[index] = pieces[index].replace(/\d+/, pick(ODD_NUMBERS, from));
  },
};

/** A seed after a few edits: few enough that most of it still passes the first checks. */
export const mutated = (seeds, edit, most = 4) =>
  fc
    .tuple(fc.constantFrom(...seeds), fc.array(edit, { minLength: 1, maxLength: most }))
    .map(([seed, edits]) => edits.reduce((value, change) => change(value), seed));

export const wordsIn = (texts) => [...new Set(texts.join(' ').match(/[\p{L}\p{N}_.-]+|\(\w+\)/gu))];

/** Damage below the format: a changed byte, a gap or an early end. */
export const byteEdit = fc
  .record({ kind: fc.nat(5), at: place, byte: fc.nat(255) })
  .map(({ kind, at, byte }) => (given) => {
    const bytes = Buffer.from(given);
    // A zip's directory and a PDF's table of objects are at the end.
    const index = kind % 2 ? at % bytes.length : bytes.length - 1 - (at % Math.min(400, bytes.length));
    if (kind === 5) return bytes.subarray(0, index + 1);
    if (kind === 3) return Buffer.concat([bytes.subarray(0, index + 1), bytes.subarray(index + 1 + byte)]);
    bytes[index] = byte;
    return bytes;
  });
