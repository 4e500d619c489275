import { analyserFor, termsOf } from '../../text/analyser.js';
import { wordsOf } from '../../text/words.js';

const stemsOf = (text: string): string[] => termsOf(analyserFor('en')(text));

/** Words with which one reports a rule, whatever it is about. */
const FRAMING = new Set(
  stemsOf(
    `article paragraph point section subparagraph regulation directive act law rule under pursuant according accordance
    says states sets lays gives gets allows permits requires required requirement obliges obliged obligation duty mandates mandatory must shall may need
    within later latest least most maximum minimum max up exceed exceeding deadline limit period time window term clock calendar cap capped ceiling
    see also however note remember generally normally usually case cases event whichever higher lower greater
    due runs reach face faces carry carries attract amount go goes high bring cost figure applicable relevant respectively just well
    company companies organisation organisations firm firms us per s t e g rather instead total`,
  ),
);

/** Everyday words for the law's own. Each line stands for its first word. */
const SAME = [
  'notify notification notice report tell inform alert',
  'aware awareness discover discovery learn learnt detect detection know',
  'keep retain retention preserve store',
  'erase erasure delete deletion',
  'fine penalty sanction',
  'infringe infringement violate violation',
  'death die dies died fatal fatality kill dead',
  'extend extension prolong',
  'turnover revenue',
  'worldwide global',
  'designate appoint',
  'respond response answer reply',
  'submit send file submission lodge',
  'carry conduct perform',
  'person people employee staff',
  'child minor',
  'prohibit prohibition ban banned forbid',
  'adopt transpose transposition',
];
const FIRST_OF = new Map(
  SAME.flatMap((line) => stemsOf(line).map((stem, _, [first = stem]) => [stem, first])),
);
const SPELT_OUT: Readonly<Record<string, string>> = {
  dpo: 'data protection officer',
  dpia: 'data protection impact assessment',
  regulator: 'authority',
  phi: 'protected health information',
  hhs: 'secretary',
  gpai: 'general purpose ai',
  tlpt: 'tlpt threat led penetration testing',
  patient: 'individual',
};

/** The words of a text in the singular, with abbreviations spelt out. */
export function singularsIn(text: string): string[] {
  return wordsOf(text).flatMap((word) => {
    const singular = word.replace(/ies$/, 'y').replace(/(?<=[^su]{2}|ee)s$/, '');
    return Object.hasOwn(SPELT_OUT, singular) ? (SPELT_OUT[singular] ?? '').split(' ') : singular;
  });
}

/** The stems that say what a text is about, in order. */
export function matterTerms(text: string): string[] {
  const spelt = wordsOf(text.replaceAll(/\bAnnex\s([IVX]+)\b/g, 'annex$1x')).map((word) => {
    const short = word === 'hhs' ? word : word.replace(/s$/, '');
    return Object.hasOwn(SPELT_OUT, short) ? SPELT_OUT[short] : word;
  });
  return stemsOf(spelt.join(' '))
    .filter((stem) => !FRAMING.has(stem) && !/^\d|^.$/.test(stem))
    .map((stem) => FIRST_OF.get(stem) ?? stem);
}

/** Those terms, and each pair of neighbours: "final report" says more than its two words do. */
export function matterPhrases(text: string): string[] {
  const terms = matterTerms(text);
  const pairs = (stems: readonly string[]): string[] =>
    stems.slice(1).map((stem, at) => `${stems[at]} ${stem}`);
  // An incident notification is not an incident report, though each word stands for the other.
  const exact = pairs(stemsOf(text).filter((stem) => !FRAMING.has(stem) && !/^\d/.test(stem)));
  return [...terms, ...pairs(terms), ...exact];
}

/** The share of the terms that are known. All of none are. */
export function shareKnown(terms: readonly string[], known: { has(term: string): boolean }): number {
  const distinct = [...new Set(terms)];
  return distinct.length === 0 ? 1 : distinct.filter((term) => known.has(term)).length / distinct.length;
}

/** How many terms two lists begin with alike. */
export function sharedOpening(one: readonly string[], other: readonly string[]): number {
  const parting = one.findIndex((term, at) => term !== other[at]);
  return parting < 0 ? one.length : parting;
}
