import { Outline } from '../outline.js';
import { isRangeEntry } from '../ranges.js';
import { remembered } from '../remembered.js';
import type { UnitOutline } from '../unit.js';
import { ActFinder } from './acts.js';
import type { Step } from './citation.js';
import { codeTitleOf } from './codes.js';
import { Numbering } from './numbering.js';
import { parseCitation } from './parse.js';
import { unitsAt } from './resolve.js';
import { type CitedWork, type Style, styleOf } from './styles.js';
import { NUMBER, type Wording, wordingsOf } from './wording.js';

type Reader = (citation: string) => readonly Step[] | null;

const LONGEST_PRINTED = 300;
const RUN = /^(?:§§|Art\.?) \w+ (?:bis|und) \w+$/;

/** The editions of an act are printed one after another and share most citations, so the last reader is kept. */
let reader: { names: string; read: Reader } | undefined;

/** One citation for each unit. Each is read back, and one that does not lead to its unit gives way to the eId. */
export function printCitations(units: readonly UnitOutline[], act: CitedWork): string[] {
  const outline = new Outline(units);
  const numbering = Numbering.of(outline);
  const style = styleOf(act);
  const part = style.nameFirst ? act.names?.find((name) => codeTitleOf(name)?.part) : undefined;
  const read = readerFor(part ? [act.name, part] : [act.name]);
  const printed = new Map<string | null, Wording>();
  const uncitable = new Set<string | null>();
  // Without it, each of a thousand points (a) would look up all the others.
  const ambiguous = new Set<string>();

  const leadsTo = (unit: UnitOutline, wording: Wording): boolean => {
    if (wording.text.length > LONGEST_PRINTED) return false;
    const key = `${wording.number} ${wording.text}`;
    if (ambiguous.has(key)) return false;
    const steps = readBack(named(wording, act.name, part, style), wording.number, read);
    const found = steps ? unitsAt(steps, null, outline) : [];
    if (found.length > 1) ambiguous.add(key);
    return found.length === 1 && found[0] === unit.eid;
  };

  return units.map((unit) => {
    const place = numbering.place(unit);
    const wordings = wordingsOf(place, printed.get(unit.parent), style);
    // Under one of two paragraphs 2, a citation of "paragraph 2, row 1" would mislead even if it is unique.
    const misleads = unit.kind === 'paragraph' && uncitable.has(unit.parent);
    const own = misleads || place.level === null ? undefined : wordings.find((one) => leadsTo(unit, one));
    printed.set(unit.eid, own ?? wordings[0]);
    if (own) return named(own, act.name, part, style).replace(NUMBER, own.number);
    // The entry for a run of provisions is found by any of their numbers, so its own wording leads to it.
    if (isRangeEntry(unit.eid) && !unit.eid.includes('__') && RUN.test(unit.num ?? ''))
      return `${unit.num} ${act.name}`;
    if (misleads || place.level !== null) uncitable.add(unit.eid);
    return `${unit.eid} ${act.name}`;
  });
}

function named({ text, number }: Wording, name: string, part: string | undefined, style: Style): string {
  if (!style.nameFirst) return `${text}${text.includes(',') ? ',' : ''} ${name}`;
  // A section's number tells its part, but each part has a subpart A.
  return part && number === '' ? `${part}, ${text}` : `${name} ${text}`;
}

/** `Article 12(1)(a)` is read as `Article 77(1)(a)` is, so a large act has few citations to parse. */
function readBack(citation: string, number: string, read: Reader): readonly Step[] | null {
  const like = number.replaceAll(/\d/g, '7');
  const steps = read(citation.replace(NUMBER, like));
  if (!steps || like === number) return steps;
  const depth = steps.findIndex(({ label, level }) => label === like && level !== 'annex');
  return depth < 0 ? null : steps.map((step, index) => (index === depth ? { ...step, label: number } : step));
}

function readerFor(names: readonly string[]): Reader {
  if (reader?.names !== names.join('\n')) {
    const acts = new ActFinder([{ key: 'own', names }]);
    const read = remembered((text) => {
      const citation = parseCitation(text, acts);
      return citation?.act?.keys.length ? citation.steps : null;
    });
    reader = { names: names.join('\n'), read };
  }
  return reader.read;
}
