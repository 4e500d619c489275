import { withoutEnding } from './citations/russian.js';

export const EU_MEMBERS =
  'AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK'.split(' ');
export const EEA_MEMBERS = [...EU_MEMBERS, 'IS', 'LI', 'NO'];
export const US_STATES =
  'Alabama|Alaska|Arizona|Arkansas|California|Colorado|Connecticut|Delaware|Florida|Georgia|Hawaii|Idaho|Illinois|Indiana|Iowa|Kansas|Kentucky|Louisiana|Maine|Maryland|Massachusetts|Michigan|Minnesota|Mississippi|Missouri|Montana|Nebraska|Nevada|New Hampshire|New Jersey|New Mexico|New York|North Carolina|North Dakota|Ohio|Oklahoma|Oregon|Pennsylvania|Rhode Island|South Carolina|South Dakota|Tennessee|Texas|Utah|Vermont|Virginia|Washington|Wisconsin|Wyoming';

/** A country, or a part of one, that a text names. */
export interface Place {
  readonly written: string;
  /** The country's ISO 3166 code, or EU. */
  readonly code: string;
}

const LANGUAGES = ['en', 'de', 'fr', 'ru'];
const NO_COUNTRIES = new Set(['EZ', 'QO', 'UN', 'XA', 'XB', 'ZZ']);
const OTHER_NAMES: Readonly<Record<string, string>> = {
  AT: 'Austrian',
  AU: 'Australian',
  BE: 'Belgian',
  BG: 'Bulgarian',
  BR: 'Brazilian',
  CA: 'Canadian',
  CH: 'Swiss|Schweizer',
  CN: 'Chinese',
  CY: 'Cypriot',
  CZ: 'Czech',
  DE: 'German',
  DK: 'Danish',
  EE: 'Estonian',
  ES: 'Spanish',
  EU: 'EU|EEA|Europe|ЕС',
  FI: 'Finnish',
  FR: 'French',
  GB: 'UK|British|Britain|England|Scotland|Wales|Northern Ireland|Großbritannien',
  GR: 'Greek',
  HK: 'Hong Kong',
  HR: 'Croatian',
  HU: 'Hungarian',
  IE: 'Irish',
  IN: 'Indian',
  IT: 'Italian',
  JP: 'Japanese',
  KZ: 'Kazakh|РК',
  LT: 'Lithuanian',
  LV: 'Latvian',
  MT: 'Maltese',
  NL: 'Dutch',
  NO: 'Norwegian',
  PL: 'Polish',
  PT: 'Portuguese',
  RO: 'Romanian',
  RU: 'Russian|РФ',
  SE: 'Swedish',
  SI: 'Slovene|Slovenian',
  SK: 'Slovak|Slovakian',
  TR: 'Turkey|Turkish',
  US: `US|USA|American|США|${US_STATES}`,
};
const CAPITALISED = /(?<!\p{L})\p{Lu}\p{L}+(?:[ -]\p{Lu}\p{L}+){0,5}/gu;
/** Where something is sent says nothing of whose law is asked for. */
const DESTINATION = /(?:^| )(?:to|from|outside|nach|aus|vers|из) (?:the |die |den |der )?$/i;
/** Most questions have no other capital, and so never wait for the table of names to be built. */
const OPENS_A_QUESTION = /^(?:How|Wh(?:at|en|ere|ich|o|y)|Is|Are|Do|Does|Can|May|Must|Should|The|We)$/;
const MOST_WORDS = 3;

let codes: ReadonlyMap<string, string> | undefined;

/** The places whose law a sentence may be asking about. */
export function placesIn(text: string): Place[] {
  return [...text.matchAll(CAPITALISED)].flatMap(({ 0: run, index }) =>
    DESTINATION.test(text.slice(Math.max(0, index - 16), index)) ? [] : placesOf(run),
  );
}

/** Every place that a text names, for whatever reason. */
export function placesNamed(text: string): Place[] {
  return (text.match(CAPITALISED) ?? []).flatMap(placesOf);
}

/** Whether the law of a jurisdiction is law in none of the places, if there are any. */
export function isForeign(jurisdiction: string | null, places: readonly Place[]): boolean {
  const [country] = jurisdiction?.split('-') ?? [];
  const isOwn = ({ code }: Place): boolean =>
    code === country || (country === 'EU' && EEA_MEMBERS.includes(code));
  return country !== undefined && places.length > 0 && !places.some(isOwn);
}

function placesOf(capitalised: string): Place[] {
  const words = capitalised.split(' ').filter((word, at) => at > 0 || !OPENS_A_QUESTION.test(word));
  const places: Place[] = [];
  while (words.length > 0) {
    const place = opening(words);
    if (place) places.push(place);
    words.splice(0, place?.written.split(' ').length ?? 1);
  }
  return places;
}

/** The longest name with which the words begin. */
function opening(words: readonly string[]): Place | undefined {
  codes ??= codesByName();
  for (let count = Math.min(words.length, MOST_WORDS); count > 0; count--) {
    const written = words.slice(0, count).join(' ');
    const code = codes.get(keyOf(written));
    if (code) return { written, code };
  }
  return undefined;
}

function keyOf(name: string): string {
  return name.split(' ').map(withoutEnding).join(' ');
}

function codesByName(): Map<string, string> {
  const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');
  // A retired code, such as DD, gives way to today's.
  const regions = Intl.getCanonicalLocales(letters.flatMap((a) => letters.map((b) => `und-${a}${b}`)))
    .map((tag) => tag.slice(-2))
    .filter((code) => !NO_COUNTRIES.has(code));
  const named = LANGUAGES.flatMap((language) => {
    const names = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
    return regions.map((code) => [code, names.of(code)] as const);
  });
  return new Map(
    [...named, ...Object.entries(OTHER_NAMES)].flatMap(
      ([code, names]) => names?.split('|').map((name) => [keyOf(name), code] as const) ?? [],
    ),
  );
}
