import { linkUnits } from '../../law/links/links.js';
import { asUnits, type Provision } from './provisions.js';

/** Notes on each provision what it refers to, which defined terms it uses and what disapplies it. */
export function attachLinks(
  provisions: readonly Provision[],
  act: { names: readonly string[]; language: string },
  onProgress?: (done: number) => void,
): void {
  const links = linkUnits(asUnits(provisions), act, onProgress);
  const detailsOf = new Map(provisions.map((provision) => [provision.eid, provision.details]));

  for (const { from, to, written, act: other, part, start, end } of links.references) {
    const details = detailsOf.get(from);
    if (details)
      details.references = [
        ...(details.references ?? []),
        { written, eid: to, act: other, part, start, end },
      ];
  }
  for (const { by, target, effect } of links.modifiers) {
    const details = detailsOf.get(target);
    if (details) details.modifiers = [...(details.modifiers ?? []), { by, effect }];
  }
  const terms = new Map(links.definitions.toReversed().map(({ eid, term }) => [eid, term]));
  for (const [eid, definitions] of links.uses) {
    const details = detailsOf.get(eid);
    if (details)
      details.terms = definitions.map((definition) => ({
        term: terms.get(definition) ?? '',
        eid: definition,
      }));
  }
}
