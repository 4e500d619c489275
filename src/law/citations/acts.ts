import { US_STATES } from '../places.js';
import type { Span } from './citation.js';
import { type CodeTitle, codeTitleOf, findCodeTitles } from './codes.js';
import { type Designation, findDesignations } from './designations.js';
import type { ActType } from './languages.js';
import { withoutEnding } from './russian.js';
import { anyOf, matchesOf, plain, WORD_END, WORD_START } from './words.js';

export interface ActNames {
  readonly key: string;
  /** Its short title, aliases, designation and pack id. */
  readonly names: readonly string[];
}

export interface ActMention extends Span {
  /** None for an act that is named but not known; several for a name that acts share. */
  readonly keys: string[];
  /** It is a title of a code, after which a bare number is a section. */
  readonly isCode?: boolean;
}

/** Words that make a name another country's act, by the code with which that country's pack ids begin. */
const COUNTRIES: Readonly<Record<string, string>> = {
  eu: 'EU|European|European Union',
  uk: 'UK|U.K.|British|United Kingdom|retained|assimilated',
  us: 'US|U.S.|American',
  // A state's act is not the federal one of that name.
  state: `${US_STATES}|${US_STATES.replaceAll('|', ' State|')} State`,
  ch: 'Swiss',
  de: 'German',
  fr: 'French',
  ie: 'Irish',
  it: 'Italian',
  kz: 'Kazakh|Kazakhstan|РК|Республики Казахстан',
  ru: 'Russian|РФ|Российской Федерации|России',
  za: 'South African',
  other:
    'Brazilian|Canadian|Chinese|Indian|Korean|Japanese|Australian|Turkish|Gibraltar|Jersey|Singapore|РБ|КР|Украины',
};
const COUNTRY_CODES = new Map(
  Object.entries(COUNTRIES).flatMap(([code, words]) =>
    words.split('|').map((one) => [one.toLowerCase(), code]),
  ),
);
const COUNTRY = anyOf(COUNTRY_CODES.keys());
const COUNTRY_BEFORE = new RegExp(`(?<=${WORD_START}((${COUNTRY})(?:'s)?[ -]{1,3}))`, 'iuy');
const COUNTRY_AFTER = new RegExp(
  String.raw` ?\((${COUNTRY})\)|[ -](UK|(?=[а-я])${COUNTRY}|Республики \p{L}+)${WORD_END}`,
  'iuy',
);

// Letters and digits are apart, so that NIS2, NIS 2 and nis-2 are one name.
const TOKEN = /(?<![\p{L}\p{M}])[\p{L}\p{M}]+|(?<!\p{N})\p{N}+/gu;
const WITHIN_NAME = /^[^;:!?]{0,3}$/;
const YEAR_AFTER = /,? (?:of )?((?:1[89]|20)\d\d)(?![\d/(]|\.\d)/y;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

interface NameTree {
  readonly next: Map<string, NameTree>;
  readonly keys: Set<string>;
  /** The punctuation with which a name ends here, such as a closing bracket. */
  tail: string;
}

/** Finds the acts that a text names. */
export class ActFinder {
  readonly #names: NameTree = { next: new Map(), keys: new Set(), tail: '' };
  readonly #designations: (Designation & { key: string })[] = [];
  readonly #codes: (CodeTitle & { key: string })[] = [];
  readonly #years = new Map<string, string>();
  readonly #countries = new Map<string, Set<string>>();
  /** The first words of the names. Only where one stands is a text read word by word. */
  readonly #openings: RegExp;

  constructor(acts: readonly ActNames[]) {
    for (const { key, names } of acts) {
      const countries = this.#countries.get(key) ?? new Set();
      this.#countries.set(key, countries);
      for (const name of names.map((written) => plain(written).trim())) {
        const designation = findDesignations(name).find(({ start }) => start === 0);
        if (designation) this.#designations.push({ ...designation, key });
        const code = codeTitleOf(name);
        if (code) this.#codes.push({ ...code, key });
        else if (designation?.end !== name.length) this.#addName(name, key);
        if (name.endsWith(' Республики Казахстан')) this.#addName(name.replace(/\S+ \S+$/, 'РК'), key);
        const year = /[a-z],? ((?:1[89]|20)\d\d)$/i.exec(name)?.[1];
        if (year) this.#years.set(key, year);
        const country = /^([a-z]{2})[ -]/i.exec(name)?.[1]?.toLowerCase();
        if (country && country in COUNTRIES) countries.add(country);
      }
    }
    // The dotted capital I is the one letter that a pattern does not take for its own lower case.
    const openings = [...this.#names.next.keys()].map((token) => token.replaceAll('i\u0307', '(?:$&|İ)'));
    this.#openings = new RegExp(`(?<![a-z0-9])(?:${openings.join('|') || '(?!)'})`, 'giu');
  }

  /** In order and without overlap. Where two names begin together, the longer is taken. */
  find(written: string): ActMention[] {
    const text = plain(written);
    const candidates = [...this.#byName(text), ...this.#byDesignation(text), ...this.#byCode(text)];
    const found: ActMention[] = [];
    for (const mention of candidates.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
      if (mention.start >= (found.at(-1)?.end ?? 0)) found.push(mention);
    }
    return found;
  }

  /** Whether a known act is a regulation or a directive, if its designation says. */
  typeOf(key: string): ActType | null {
    return this.#designations.find((known) => known.key === key && known.type)?.type ?? null;
  }

  #addName(name: string, key: string): void {
    let node = this.#names;
    for (const token of name.match(TOKEN) ?? []) {
      const next = node.next.get(uninflected(token)) ?? { next: new Map(), keys: new Set(), tail: '' };
      node.next.set(uninflected(token), next);
      node = next;
    }
    node.keys.add(key);
    node.tail = /[).\]]{1,3}$/.exec(name)?.[0] ?? node.tail;
  }

  *#byName(text: string): Generator<ActMention> {
    for (const { index: start } of matchesOf(this.#openings, text)) {
      const first = tokenFrom(text, start);
      if (first?.index !== start || WORD_CHARACTER.test(text[start - 1] ?? '')) continue;
      let node: NameTree | undefined = this.#names;
      let end = start;
      for (let token: RegExpExecArray | null = first; token; token = tokenFrom(text, end)) {
        node = node.next.get(uninflected(token[0]));
        if (!node || !WITHIN_NAME.test(text.slice(end, token.index))) break;
        end = token.index + token[0].length;
        if (node.keys.size === 0 || WORD_CHARACTER.test(text[end] ?? '')) continue;
        const tail = text.startsWith(node.tail, end) ? node.tail.length : 0;
        yield this.#withCountry(text, this.#withYear(text, { start, end: end + tail, keys: [...node.keys] }));
      }
    }
  }

  *#byDesignation(text: string): Generator<ActMention> {
    for (const { start, end, type, year, serial, bare } of findDesignations(text)) {
      const keys = this.#designations
        .filter((known) => known.year === year && known.serial === serial)
        .filter((known) => type === null || known.type === null || known.type === type)
        .map((known) => known.key);
      if (keys.length > 0 || !bare) yield this.#withCountry(text, { start, end, keys: [...new Set(keys)] });
    }
  }

  *#byCode(text: string): Generator<ActMention> {
    for (const { start, end, code, title, part, bare } of findCodeTitles(text)) {
      if (bare && this.#codes.length === 0) continue;
      const names = this.#codes.filter((known) => known.code === code && known.title === title);
      const keys = names.filter((known) => part === null || known.part === part).map(({ key }) => key);
      // Where a whole title is held as one act, a part is a unit of it, and no part of its name.
      const titles = names.filter(({ key }) => names.every((name) => name.key !== key || name.part === null));
      const partAt =
        keys.length === 0 && titles.length > 0 ? text.slice(start, end).search(/,? p(?:ar)?t/i) : -1;
      if (partAt < 0) yield { start, end, keys: [...new Set(keys)], isCode: true };
      else
        yield { start, end: start + partAt, keys: [...new Set(titles.map(({ key }) => key))], isCode: true };
    }
  }

  /** The Data Protection Act 1998 is not the act of 2018, though that goes by "Data Protection Act" too. */
  #withYear(text: string, mention: ActMention): ActMention {
    YEAR_AFTER.lastIndex = mention.end;
    const [written, year] = YEAR_AFTER.exec(text) ?? [];
    if (!written || !mention.keys.some((key) => this.#years.has(key))) return mention;
    const keys = mention.keys.filter((key) => this.#years.get(key) === year);
    return { start: mention.start, end: mention.end + written.length, keys };
  }

  /** The UK GDPR is not the GDPR, but the EU GDPR is. */
  #withCountry(text: string, mention: ActMention): ActMention {
    COUNTRY_BEFORE.lastIndex = mention.start;
    COUNTRY_AFTER.lastIndex = mention.end;
    const before = COUNTRY_BEFORE.exec(text);
    const after = before ? null : COUNTRY_AFTER.exec(text);
    const country = before?.[2] ?? after?.[1] ?? after?.[2];
    if (country === undefined || country === 'us') return mention;
    const code = COUNTRY_CODES.get(country.toLowerCase()) ?? '';
    return {
      start: mention.start - (before?.[1]?.length ?? 0),
      end: mention.end + (after?.[0].length ?? 0),
      keys: mention.keys.filter((key) => {
        const own = this.#countries.get(key);
        return own?.size ? own.has(code) : code === 'eu';
      }),
    };
  }
}

/** Russian and German names are declined: `Трудового кодекса`, `des Bürgerlichen Gesetzbuchs`. */
function uninflected(token: string): string {
  return withoutEnding(token.toLowerCase()).replace(/(?<=gesetz|gesetzbuch|lich|isch)(?:e[mnrs]?|s)$/, '');
}

function tokenFrom(text: string, at: number): RegExpExecArray | null {
  TOKEN.lastIndex = at;
  return TOKEN.exec(text);
}
