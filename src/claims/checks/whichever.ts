import { type Check, failed, passed, unchecked } from '../check.js';
import { citationOf } from '../law/sources.js';
import { spanOf } from '../spans.js';

const WHICHEVER =
  /\bwhichever (?:\w+ ){0,2}?is (?:the )?(\w+er)\b|\bthe (higher|greater|lower|lesser) of\b/gi;
/** Acts set the lower sum for small firms, in a paragraph of its own. */
const SMALL = /\b(?:SMEs?|SMCs?|small|start-?ups?)\b/i;

const isUpper = ([, one, other]: RegExpExecArray): boolean =>
  /high|great|larg|lat|long/i.test(one ?? other ?? '');

/** "Whichever is higher", against the words that gave the figure before it. */
export function checkWhichever(words: string, figures: readonly Check[]): Check[] {
  return [...words.matchAll(WHICHEVER)].map((match) => {
    const place = { kind: 'bound', ...spanOf(match) } as const;
    const {
      provision,
      source_text: text,
      basis,
    } = figures.findLast(({ start }) => start < place.start) ?? figures[0] ?? {};
    const [given] = text?.matchAll(WHICHEVER) ?? [];
    if (!provision || !given || SMALL.test(words))
      return {
        ...place,
        ...unchecked('No words were found that choose between these figures for this case.'),
      };
    const says = `${citationOf(provision)} says “${given[0]}”.`;
    return {
      ...place,
      basis,
      ...(isUpper(given) === isUpper(match)
        ? passed(says, provision)
        : failed('The bound is turned round.', says, provision, text)),
    };
  });
}
