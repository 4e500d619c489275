import type { Draft } from '../draft.js';
import { allText, childAt, elementsOf, firstDescendant, type XmlElement } from '../xml/tree.js';
import type { Context } from './context.js';

/**
 * Puts each change that the publisher has not yet made to its text on the units that it affects. Every file of
 * an act, whatever its date, has the list of the day on which it was downloaded, and the warning says so.
 */
export function warnOfEffects(metadata: XmlElement | undefined, context: Context): void {
  const effects = elementsOf(firstDescendant(metadata, 'UnappliedEffects')).filter(
    ({ attributes }) => attributes.RequiresApplied !== 'false',
  );
  if (effects.length === 0) return;
  const provisions = new Provisions(context.unitOfId);
  let unplaced = 0;
  for (const effect of effects) {
    const units = provisions.affectedBy(effect);
    const warning = `The publisher had yet to apply this change to its latest text when the file was downloaded: ${described(effect)}.`;
    for (const unit of units) unit.warnings.push(warning);
    if (units.length === 0) unplaced++;
  }
  context.warnings.add(
    `The file lists changes that the publisher had yet to apply when it was downloaded: ${effects.length - unplaced} on its units, which carry a warning, and ${unplaced} on the whole act or on provisions that this text lacks.`,
  );
}

class Provisions {
  readonly #units: ReadonlyMap<string, Draft>;
  readonly #ids: readonly string[];
  readonly #positions: ReadonlyMap<string, number>;

  constructor(units: ReadonlyMap<string, Draft>) {
    this.#units = units;
    this.#ids = [...units.keys()];
    this.#positions = new Map(this.#ids.map((id, position) => [id, position]));
  }

  affectedBy(effect: XmlElement): Draft[] {
    const { Type = '', AffectedProvisions = '' } = effect.attributes;
    // It changes how another act applies this one, and none of this one's words.
    if (Type.startsWith('amendment to earlier')) return [];
    // The list points a change to a section's heading at the cross-heading above it.
    const headed = this.#units.get(`section-${/^s\. (\w+) heading$/.exec(AffectedProvisions)?.[1]}`);
    if (headed) return [headed];
    const { AffectedSectionRef, AffectedStartSectionRef, AffectedEndSectionRef } = effect.attributes;
    const named = elementsOf(childAt(effect, 'AffectedProvisions')).map(({ attributes }) => attributes);
    const spans = [
      { Ref: AffectedSectionRef, Start: AffectedStartSectionRef, End: AffectedEndSectionRef },
      ...named,
    ]
      .map((span) => ({ first: span.Ref ?? span.Start ?? '', last: span.End }))
      // `Sch. 16 para. 2` is listed as the schedule and then the paragraph.
      .filter(({ first }, index, all) => first && !all[index + 1]?.first.startsWith(`${first}-`));
    const ids = spans.flatMap(({ first, last }) => (last ? this.#range(first, last) : [first]));
    return [...new Set(ids.flatMap((id) => this.#nearest(id) ?? []))];
  }

  #range(first: string, last: string): string[] {
    const [from, to] = [this.#positions.get(first), this.#positions.get(last)];
    if (from === undefined || to === undefined) return [first, last];
    const depth = first.split('-').length;
    return [...this.#ids.slice(from, to).filter((id) => id.split('-').length === depth), last];
  }

  /** A subsection that is yet to be inserted is a change to its section. */
  #nearest(id: string): Draft | undefined {
    const steps = id.split('-', 20);
    while (steps.length > 0 && !this.#units.has(steps.join('-'))) steps.pop();
    return this.#units.get(steps.join('-'));
  }
}

function described(effect: XmlElement): string {
  const {
    AffectedProvisions,
    Type = 'changed',
    AffectingProvisions,
    AffectingYear,
    AffectingNumber,
  } = effect.attributes;
  const title =
    allText(childAt(effect, 'AffectingTitle') ?? '').trim() || `${AffectingYear} No. ${AffectingNumber}`;
  const starts = elementsOf(childAt(effect, 'InForceDates')).flatMap(({ attributes }) =>
    attributes.Date ? [[attributes.Qualification || 'in force', 'from', attributes.Date].join(' ')] : [],
  );
  const change = [AffectedProvisions, Type].filter(Boolean).join(' ');
  const source = [title, AffectingProvisions].filter(Boolean).join(', ');
  return `${change} by ${source} (${starts.join('; ') || 'no day of commencement listed'})`.replace(
    /\s+/g,
    ' ',
  );
}
