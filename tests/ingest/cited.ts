import { ActFinder } from '../../src/law/citations/acts.js';
import { parseCitation } from '../../src/law/citations/parse.js';
import { printCitations } from '../../src/law/citations/print.js';
import { resolveCitation } from '../../src/law/citations/resolve.js';
import { Outline } from '../../src/law/outline.js';

/** The printed citation of each unit of a reading, by eId. */
export function citationsOf({ units, short_title, language, jurisdiction }) {
  const printed = printCitations(units, { name: short_title ?? 'Ferries', language, jurisdiction });
  return Object.fromEntries(units.map(({ eid }, at) => [eid, printed[at]]));
}

/** The eId that a citation leads to in a reading. */
export function cited({ units }, citation) {
  const parsed = parseCitation(citation, new ActFinder([]));
  return parsed && resolveCitation(parsed, new Outline(units)).found;
}
