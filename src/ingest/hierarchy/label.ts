const TOKEN = /[\p{L}\p{M}\p{N}]+/gu;
/** Most numbers, which need none of the work below. */
const PLAIN_NUMBER = /^\(?(\d+|[a-z])[.)]?$/;
const ROMAN = /^(?=.)M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})[A-Z]?$/i;
const LATIN_ORDINAL = /^(?:bis|ter|quater|\p{L}{2,20}ies)$/iu;
const ONE_LETTER_REPEATED = /^(\p{L})\1*$/u;
const ANNEX_WORD =
  'annex|annexe|annexure|appendix|appendice|attachment|schedule|anhang|anlage|allegato|anexo|bijlage|bilaga|приложение';
const DESIGNATOR = new RegExp(
  `^(?:${ANNEX_WORD}|art|article|articolo|artículo|artigo|artikel|sec|section|rule|chapter|chapitre|part|partie|title|titre|book|livre|the|no|nr|§)$`,
  'i',
);
const ANNEX_OPENING = new RegExp(`^(?:${ANNEX_WORD})(?!\\p{L})`, 'iu');
/** A title may follow the number, but not a sentence: `Annex I applies to…` is text. */
const ANNEX_NUMBER =
  /^(?: (?:\d[\w.-]{0,8}|[IVXLC]{1,8}[a-z]?|[A-Z])(?=\.?$|[.:]? (?:[-–—] )?\P{Ll})|$|(?= ?[-–—:] ))/u;
const FIRST = /^(?:premier|première|1er|1re|unico|único|unique|sole)$/i;

/** What a printed number gives an eId: `Art. 3-bis.` is `3-bis`, `1. Kapitel:` is `1`, and a dash is nothing. */
export function labelOf(num: string): string | null {
  const plain = PLAIN_NUMBER.exec(num)?.[1];
  if (plain) return plain;
  const tokens = (num.replace(/[º°ª]/g, '').match(TOKEN) ?? [])
    .filter((token, _, all) => !DESIGNATOR.test(token) || (all.length === 1 && token.length < 3))
    .map((token) => (FIRST.test(token) ? '1' : token));
  // `s. 12` and `r. 4` abbreviate the designator; in `L. 123` the letter is part of the number.
  if (/^[srn]\.\s*\d/.test(num)) tokens.shift();
  const numbers = tokens.filter(isNumber);
  const label = (numbers.length > 0 ? numbers : tokens).join('-');
  return label.replace(/(\d)-([a-z])$/, '$1$2') || null;
}

function isNumber(token: string): boolean {
  return (
    token.length <= 2 ||
    /\p{N}/u.test(token) ||
    ROMAN.test(token) ||
    LATIN_ORDINAL.test(token) ||
    ONE_LETTER_REPEATED.test(token)
  );
}

/** The `Schedule 1A` that opens a heading, for publishers who give an annex no `num`. */
export function annexNumberIn(heading: string): string | null {
  const word = ANNEX_OPENING.exec(heading)?.[0];
  const number = word && ANNEX_NUMBER.exec(heading.slice(word.length));
  return number ? word + number[0] : null;
}

export function termLabel(term: string): string | null {
  return term.toLowerCase().match(TOKEN)?.join('-') ?? null;
}
