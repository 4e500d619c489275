import { plain } from '../citations/words.js';
import type { Outline } from '../outline.js';
import type { Unit } from '../unit.js';
import type { Referral } from './references.js';

export interface Definition {
  readonly term: string;
  readonly eid: string;
  /** The unit to which it is limited, or `null` for the whole act. */
  readonly scope: string | null;
}

/** A unit with the references in its opening words. */
export interface ReadUnit {
  readonly unit: Unit;
  readonly referrals: readonly Referral[];
}

const QUOTED = String.raw`(?<![\p{L}\p{N}])['‘"“«„] ?([\p{L}\p{N}](?:[^'‘"“”«»\n]|'(?=\p{L})){0,120}?) ?['"”»“](?!\p{L})`;
const TERM = new RegExp(QUOTED, 'gu');
const TERMS = String.raw`${QUOTED}(?:(?:,| or| and| ou)? \(?(?:the )?${QUOTED}\)?){0,4}`;
const MEANS = 'means?|shall mean|includes|ha(?:s|ve) the (?:same )?meaning|is defined as|bezeichnet|désigne';
/** At the start of a unit some words may stand between a term and its verb: "‘consent’ of a person means". */
const OPENS = new RegExp(
  String.raw`^(?:an? |the (?:term )?)?(?<terms>${TERMS})(?:[^.;:\n]{0,100}?[ ,]| ?)(?:${MEANS})\b`,
  'iu',
);
const WITHIN = new RegExp(
  String.raw`(?<terms>${TERMS}),? (?:${MEANS})\b|on entend par (?<term>${QUOTED})`,
  'giu',
);
const LISTED = new RegExp(`^${TERMS}`, 'u');
const IN_PASSING = new RegExp(String.raw`\((?:the |ci-après dénommée? )?${QUOTED}\)`, 'gu');
const LEAD_IN =
  /on entend par|si intende per|bezeichnet der Ausdruck|bedeuten|following definitions|definitions (?:shall )?apply/iu;
/** A Russian act lists its terms as «термин – значение». */
const DASHED = /^([а-яё][^.:;–—\n]{1,150}?)(?: \(далее [–—-] ([^)]{1,80})\))? [–—-] /iu;
const RUSSIAN_LEAD_IN = /следующие (?:основные )?(?:понятия|термины|определения)/iu;
const LIMITS =
  /(?:for the purposes? of|(?:^|[.\n] ?)in|as used in|aux fins (?:du|de|des)|au sens (?:du|de|des)) (?:the |l'|la )?$/iu;

/** The terms that the units define, in reading order. */
export function findDefinitions(units: ReadonlyMap<string, ReadUnit>, outline: Outline): Definition[] {
  return [...units.values()].flatMap((own) => {
    const terms = termsOf(own.unit, units.get(own.unit.parent ?? '')?.unit);
    if (terms.length === 0) return [];
    const lineage = outline.lineage(own.unit.eid).flatMap(({ eid }) => units.get(eid) ?? []);
    const top = lineage.at(-1)?.unit;
    if (top?.kind === 'recital') return [];
    const scopes = lineage.map(scopesOf).find((found) => found.length > 0) ?? [
      top?.kind === 'annex' ? top.eid : null,
    ];
    return terms.flatMap((term) => scopes.map((scope) => ({ term, eid: own.unit.eid, scope })));
  });
}

function termsOf(unit: Unit, parent: Unit | undefined): string[] {
  const unquoted = unquotedTermsOf(unit) ?? dashedTermsOf(unit, parent);
  if (unquoted) return unquoted;
  if (!/['‘"“«„]/.test(unit.text)) return [];
  const text = plain(unit.text);
  const listed = LISTED.exec(text)?.[0];
  const announced =
    listed && (/__def_[^_]*$/.test(unit.eid) || LEAD_IN.test(plain(parent?.text.slice(-300) ?? '')));
  const runs = [
    announced ? listed : OPENS.exec(text)?.groups?.terms,
    ...[...text.matchAll(WITHIN)].map(({ groups }) => groups?.terms ?? groups?.term),
  ];
  // A definition may name a second term in passing: "a natural person (‘data subject’)".
  if (runs[0]) for (const run of text.match(IN_PASSING) ?? []) runs.push(run);
  return [
    ...new Set(runs.flatMap((run) => [...(run ?? '').matchAll(TERM)].flatMap(([, term]) => term ?? []))),
  ];
}

/** The CFR prints a defined term in italics and without quotation marks, so only the unit's eId says where it ends. */
function unquotedTermsOf({ eid, text }: Unit): string[] | undefined {
  const label = /__def_([^_]+)$/.exec(eid)?.[1];
  if (label === undefined) return undefined;
  const opening = text.slice(0, label.length);
  if (opening.toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, '-') !== label) return undefined;
  return opening.split(/ or (?=\p{Lu})/u);
}

function dashedTermsOf({ text }: Unit, parent: Unit | undefined): string[] | undefined {
  const isListed = /^[а-яё]/i.test(text) && RUSSIAN_LEAD_IN.test(parent?.text.slice(-300) ?? '');
  return isListed ? DASHED.exec(plain(text))?.slice(1).filter(Boolean) : undefined;
}

/** What "For the purposes of this Article" limits a definition to. If that cannot be told, it is the unit itself. */
function scopesOf({ unit, referrals }: ReadUnit): string[] {
  const limiting = referrals.find(({ start }) => {
    const before = plain(unit.text.slice(0, start));
    // A reference after the term is part of the meaning.
    return start < 200 && LIMITS.test(before) && !/\b(?:means?|includes)\b|»/.test(before);
  });
  return [...new Set(limiting?.targets.map(({ to }) => to ?? unit.eid))];
}
