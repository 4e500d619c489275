import { ActFinder } from '../citations/acts.js';
import { type SettledPhrase, settledPhrases } from '../citations/antecedents.js';
import { Passage } from '../citations/passage.js';
import { Outline } from '../outline.js';
import { remembered } from '../remembered.js';
import type { Unit } from '../unit.js';
import { unitsAboutOtherActs } from './amending.js';
import { type Definition, findDefinitions, type ReadUnit } from './definitions.js';
import { type Effect, modifiedBy } from './modifiers.js';
import { referralsIn, type Target } from './references.js';
import { findUses } from './uses.js';

/** Words of one unit that refer to another. `start` and `end` count UTF-16 code units of `part`. */
interface Reference extends Target {
  readonly from: string;
  readonly part: 'text' | 'closing_text';
  readonly written: string;
}

interface Modifier {
  readonly by: string;
  readonly target: string;
  readonly effect: Effect;
}

export interface Links {
  readonly references: Reference[];
  readonly definitions: Definition[];
  /** From a unit to the definitions that its own words use, longest term first. */
  readonly uses: Map<string, string[]>;
  readonly modifiers: Modifier[];
}

interface Reader {
  readonly acts: ActFinder;
  readonly read: (text: string) => { passage: Passage; phrases: readonly SettledPhrase[] };
}

/** Editions of an act share most of their words. Those given one list of names share a reader, while it lasts. */
const readers = new WeakMap<readonly string[], Reader>();

/** What the units of one edition say about each other. */
export function linkUnits(
  units: readonly Unit[],
  act: { names: readonly string[]; language: string },
  onProgress?: (done: number) => void,
): Links {
  const outline = new Outline(units);
  const reader = readers.get(act.names) ?? readerFor(act.names);
  readers.set(act.names, reader);
  const aboutOthers = unitsAboutOtherActs(units, reader.acts);
  const references: Reference[] = [];
  const modifiers = new Map<string, Modifier>();
  const ownLaw = new Map<string, ReadUnit>();

  const preamble = new Set<string | null>();

  for (const [done, unit] of units.entries()) {
    onProgress?.(done);
    const from = unit.eid;
    for (const part of ['text', 'closing_text'] as const) {
      if (part === 'closing_text' && unit[part] === '') continue;
      const { passage, phrases } = reader.read(unit[part]);
      const referrals = referralsIn(passage, phrases, from, outline, aboutOthers.get(from));
      for (const target of referrals.flatMap(({ targets }) => targets)) {
        references.push({ from, part, ...target, written: unit[part].slice(target.start, target.end) });
      }
      if (unit.kind === 'recital' || preamble.has(unit.parent)) preamble.add(from);
      if (part === 'text' && !aboutOthers.has(from)) ownLaw.set(from, { unit, referrals });
      // A recital explains the law and changes none of it.
      if (preamble.has(from)) continue;
      for (const { target, effect } of modifiedBy(passage, referrals)) {
        if (target !== from) modifiers.set(`${from} ${effect} ${target}`, { by: from, target, effect });
      }
    }
  }

  const definitions = findDefinitions(ownLaw, outline);
  const uses = findUses(
    units.filter(({ eid }) => ownLaw.has(eid)),
    definitions,
    outline,
    act.language,
  );
  return { references, definitions, uses, modifiers: [...modifiers.values()] };
}

function readerFor(names: readonly string[]): Reader {
  const acts = new ActFinder([{ key: 'own', names }]);
  const read = remembered((text) => {
    const passage = new Passage(text, acts);
    return { passage, phrases: settledPhrases(passage) };
  });
  return { acts, read };
}
