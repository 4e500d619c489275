import type { Line } from '../numbering/line.js';

/** Frequent words that each language does not share with its neighbours. */
const MARKERS = Object.entries({
  en: 'the of and to shall must with that which for be this are we you may will',
  de: 'der die das und nicht ist von mit für oder wird werden nach dem ein eine',
  fr: 'le les et du est une dans pour sont aux qui au ou sur à',
  it: 'il di che della delle dei per sono è non gli alla nel',
  es: 'el los las y por con para según artículo sus podrá',
  pt: 'os ao não pelo pela uma são com dos artigo em',
  nl: 'het een van voor wordt zijn niet bij tot worden op',
  pl: 'się w z jest lub oraz przez dla nie',
  ru: 'и или что с если настоящего его который также быть при из',
  uk: 'і та або що з якщо цього який також від',
  bg: 'се е са това който във със като ал',
  kk: 'және мен бойынша немесе үшін бұл осы',
}).map(([language, words]) => ({ language, words: new Set(words.split(' ')) }));

const SAMPLE = 40_000;

/** The language of a text, if one clearly leads. */
export function languageOf(lines: readonly Line[]): string | null {
  let sample = '';
  for (const { text } of lines) {
    if (sample.length > SAMPLE) break;
    sample += `${text.slice(0, SAMPLE)} `;
  }
  const words = sample.toLowerCase().match(/\p{L}+/gu) ?? [];
  const [best, second] = MARKERS.map(({ language, words: markers }) => {
    const found = words.filter((word) => markers.has(word));
    return { language, count: found.length, kinds: new Set(found).size };
  }).toSorted((a, b) => b.count - a.count);
  if (!best || best.kinds < 2 || best.count < words.length * 0.03) return null;
  return best.count > 1.5 * (second?.count ?? 0) ? best.language : null;
}
