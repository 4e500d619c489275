import type { ActFinder } from '../citations/acts.js';
import { plain } from '../citations/words.js';
import type { Unit } from '../unit.js';

const AMENDS = new RegExp(
  [
    String.raw`\b(?:is|are|shall be) (?:hereby )?(?:amended as follows|replaced by the following)`,
    String.raw`\bthe following [^.:]{1,60} (?:is|are|shall be) (?:added|inserted|substituted)`,
    String.raw`\b(?:est|sont) (?:modifiée?s? comme suit|remplacée?s? par le texte suivant)`,
    String.raw`\bsuivante?s? (?:est|sont) (?:ajouté|inséré)`,
    String.raw`\b(?:is|are) amended(?: in accordance with| by (?:adding|inserting|striking)| to read|—)`,
    String.raw`^the (?:amendment|replacement|insertion|deletion) of (?:items?|sections?|subsections?|paragraphs?) [(\d]|\bby replacing (?:item|section|subsection|paragraph)`,
    String.raw`\b(?:insert|substitute)(?: ?[—:]| [“"‘])`,
  ].join('|'),
  // With the `u` flag as well, each `\b` is many times slower.
  'i',
);
const ABOUT_ANOTHER_ACT =
  /^(?:(?:consequential )?amendments? (?:to|of) (?!annex|this|the annex)|modifications? (?:du|de la|des) (?:règlement|directive)|correlation table|tableau de correspondance)/iu;

/** A British schedule sets what it does to another act under that act's title. */
const TITLE =
  /^[A-Z].{0,200} (?:Act|Order|Regulations|Rules|Measure)(?: \([A-Z][\w ]{1,30}\))? \d{4}(?= \([^)]*\d|$)/;
/** Words that open a list of another act's provisions. */
const LISTS_PROVISIONS =
  /(?:^In|(?:following|these) (?:provisions|sections|paragraphs) of) the ((?:[A-Z\d][^—,;]{0,100} )?(?:Act|Order|Regulations|GDPR)(?: \d{4})?)[^—]{0,250}—$|[Ff]olgenden? (?:Vorschriften|Bestimmungen) de[sr] (\S*(?:gesetz|ordnung)\S*)[^.]{0,250}:$/;

/**
 * The units whose citations are to another act though they do not say so: amending provisions with the
 * text that they quote, and correlation tables. Each comes with that act as it is written, if it is named.
 */
export function unitsAboutOtherActs(units: readonly Unit[], acts: ActFinder): Map<string, string | null> {
  const about = new Map<string, string | null>();
  // British acts announce the amended act in one subsection, and amend it in those that follow.
  const announced = new Map<string | null, string | null>();
  for (const unit of units) {
    const inherited = announced.has(unit.parent) ? announced.get(unit.parent) : about.get(unit.parent ?? '');
    const opening = unit.text.split('\n', 1)[0] ?? '';
    const heading = unit.heading ?? '';
    const isTable = unit.kind === 'annex' && ABOUT_ANOTHER_ACT.test(plain(opening));
    const amends = AMENDS.test(plain(unit.text));
    const named = (): string | null => otherActIn(opening, acts) ?? otherActIn(heading, acts);
    const titled = ABOUT_ANOTHER_ACT.test(plain(heading)) && (named() !== null || unit.kind === 'annex');
    if (unit.kind === 'paragraph' && unit.text.endsWith('amended as follows.'))
      announced.set(unit.parent, named() ?? inherited ?? null);
    const title =
      unit.kind === 'division' && unit.eid.startsWith('annex') ? TITLE.exec(plain(heading))?.[0] : undefined;
    const listed = /[—:]$/.test(unit.text) ? LISTS_PROVISIONS.exec(plain(unit.text.slice(-500))) : null;
    const other = title ?? listed?.[1] ?? listed?.[2];
    if (other && !acts.find(other).some(({ keys }) => keys.length > 0)) announced.set(unit.eid, other);
    if (inherited !== undefined) about.set(unit.eid, inherited ?? (amends ? named() : null));
    else if (amends || titled || isTable)
      about.set(unit.eid, unit.kind === 'annex' && !amends ? null : named());
  }
  return about;
}

function otherActIn(text: string, acts: ActFinder): string | null {
  const other = acts.find(text).find(({ keys }) => keys.length === 0);
  return other ? text.slice(other.start, other.end) : null;
}
