import { ADVERB, nameOf } from './labels.js';
import type { Line } from './line.js';

/** Each kind of heading in the Union's languages, by the word that opens its part of an eId. */
const WORDS = {
  art: 'article|artikel|artículo|articolo|artigo|artykuł|článek|článok|člen|članak|articolul|artikkel|artikla|artikolu|airteagal|cikk|pants|straipsnis|άρθρο|член',
  annex:
    'annexe?|anhang|anexo|allegato|bijlage|bilag|bilaga|załącznik|příloha|príloha|priloga|prilog|anex[aă]|lisa|liite|anness|iarscríbhinn|melléklet|pielikums|priedas|παρ[αά]ρτημα|приложение',
  appendix:
    'appendix|appendice|anlage|apéndice|apêndice|aanhangsel|tillæg|tillägg|dodatek|dodatok|dodatak|lisäys',
  part: 'part|partie|teil|parte|partea|deel|del|część|část|časť|dio|osa|parti|cuid|rész|daļa|dalis|μ[εέ]ρος|част',
  title:
    'title|titre|titel|título|titolo|titlul|tytuł|hlava|naslov|afsnit|avdelning|jaotis|osasto|titolu|teideal|cím|sadaļa|antraštinė dalis|τ[ιί]τλος|дял',
  chp: 'chapter|chapitre|kapitel|capítulo|capo|capitolo|capitolul|hoofdstuk|rozdział|kapitola|poglavje|poglavlje|peatükk|luku|kapitolu|caibidil|fejezet|nodaļa|skyrius|κεφ[αά]λαιο|глава',
  sec: 'section|abschnitt|sección|sezione|secção|sec[țţ]iunea|afdeling|avsnitt|sekcja|oddíl|oddiel|oddelek|odjeljak|jagu|jakso|taqsima|roinn|szakasz|iedaļa|skirsnis|τμ[ηή]μα|раздел',
  subsec:
    'sub-?section|sous-section|unterabschnitt|subsección|sottosezione|subsecção|subsec[țţ]iunea|onderafdeling|underafdeling|underavsnitt|podsekcja|pododdíl|pododdiel|pododdelek|pododjeljak|alajakso|subtaqsima|foroinn|alszakasz|apakšiedaļa|poskirsnis|υποτμ[ηή]μα|подраздел',
};

const ANNEX_WORD = new RegExp(String.raw`(?:^| )(?:${WORDS.annex})(?:e?s)?(?:$|[ .,;])`, 'iu');
const FIRST = /^(premier|première|primero|primo|1er|sole|unique|único|unico|einziger|enig)$/i;
const SPELT =
  'premier|première|primero|primo|1er|sole|unique|único|unico|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve';
const ORDINAL_SIGN = /(?<=\d)\.?[oº°](?=-|$)/u;
const NUMERAL = String.raw`(?:${SPELT}|(?:\d{1,4}(?:\.\d{1,3}){0,4}(?:\.[oº°]|[º°])?|[IVXLCΙΧІХ]{1,8}|\p{L})(?:[ -]?${ADVERB}|-?\p{L}{1,3}|\.\p{L}| \p{L}(?=$| \p{L}+$))?)`;
const END = String.raw`(?:$|[.:]? (?:[—–:-] )?|[.:]$)`;

const PATTERNS = Object.entries(WORDS).map(([element, words]) => ({
  element,
  // The full patterns are slow to compile, and most are never needed.
  opens: new RegExp(`^(?:${words})`, 'iu'),
  follows: new RegExp(` (?:${words})${END}`, 'iu'),
  wordFirst: new RegExp(String.raw`^((?:${words})(?: (${NUMERAL}))?)${END}`, 'iu'),
  numberFirst: new RegExp(String.raw`^((sole|einziger|enig|${NUMERAL})\.? (?:${words}))${END}`, 'iu'),
}));

export interface Heading {
  readonly element: string;
  /** As printed: `Article 5 bis`. */
  readonly num: string;
  /** As in an eId: `5a`. */
  readonly label: string | null;
  /** The words that follow on the same line. */
  readonly rest: string;
}

/** Reads `CHAPTER III`, `Article premier`, `5 a artikla` or `Section A. Title`. */
export function parseHeading(text: string): Heading | undefined {
  for (const { element, opens, follows, wordFirst, numberFirst } of PATTERNS) {
    const [opening, num, numeral] =
      (opens.test(text) ? wordFirst.exec(text) : null) ??
      (follows.test(text) ? numberFirst.exec(text) : null) ??
      [];
    if (opening === undefined || num === undefined) continue;
    const rest = text.slice(opening.length);
    const isNumbered = numeral !== undefined && isNumeral(numeral, element);
    if (isNumbered) return { element, num, label: labelOf(numeral, element), rest };
    if (numeral === undefined && rest === '') return { element, num, label: null, rest };
  }
  return undefined;
}

export function mentionsAnnex(text: string): boolean {
  return ANNEX_WORD.test(text);
}

export function opensAnnex({ role, text, quoted }: Line): boolean {
  return !quoted && (role === 'annex' || (role === 'title' && parseHeading(text)?.element === 'annex'));
}

/** The patterns ignore case, so `Part of` and `ANNEX TO` get as far as this. */
function isNumeral(numeral: string, element: string): boolean {
  if (/^\d/.test(numeral) || FIRST.test(numeral)) return true;
  if (element === 'art' && !/^[IVXLC]+$/.test(numeral)) return false;
  return (
    new RegExp(`^(${SPELT})$`, 'i').test(numeral) ||
    new RegExp(
      `^([IVXLCΙΧІХ]+|\\p{Lu})([ -]?${ADVERB}|[ .-]?\\p{Ll}|[ -]\\p{Lu}+|(?<=[IVX])[A-H])?$`,
      'u',
    ).test(numeral)
  );
}

function labelOf(numeral: string, element: string): string | null {
  if (FIRST.test(numeral)) return ['art', 'sec', 'subsec'].includes(element) ? '1' : 'I';
  const latin = numeral.replaceAll(/[ΙІ]/g, 'I').replaceAll(/[ΧХ]/g, 'X');
  return nameOf(latin.replace(ORDINAL_SIGN, ''));
}
