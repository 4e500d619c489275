import { passagesOf } from '../../law/passage.js';
import type { Unit } from '../../law/unit.js';
import type { Norm } from '../../rules/program/norm.js';
import { type Anchor, anchorOf } from './anchor.js';
import { bindingWordingIn } from '../../wording/binding-wording.js';
import { type Clause, clausesOf } from './clauses.js';
import { GRAMMARS } from '../../wording/grammars/languages.js';
import { sentencesOf } from '../../wording/sentences.js';
import { type Term, termReader } from './terms.js';

/** A norm as rules read it from a text, which nobody has confirmed. */
export interface Candidate {
  readonly modality: Norm['modality'];
  /** `undefined` where the text does not say who acts. */
  readonly actor: string | undefined;
  readonly action: string;
  readonly anchor: Anchor;
  /** Each with the words that state it, which for a point may be its lead-in. */
  readonly terms: readonly (Term & { readonly anchor: Anchor })[];
  /** The sentence that it was read from, with the lead-ins of a point. */
  readonly source: string;
  readonly doubts: readonly string[];
}

/** A sentence that a unit's children go on with. */
interface LeadIn {
  readonly words: string;
  readonly candidates: readonly Candidate[];
}

const NO_LEAD_IN: LeadIn = { words: '', candidates: [] };

/** The candidates of an act in reading order, or `undefined` for a language whose wording is not known. */
export function candidatesIn(
  units: readonly Unit[],
  language: string,
  isPolicy: boolean,
): Candidate[] | undefined {
  const grammar = GRAMMARS.get(language);
  if (!grammar) return undefined;
  const termsIn = termReader(grammar.time, language);
  const passages = new Map(passagesOf(units).map((passage, at) => [units[at], passage]));
  const children = new Map<string | null, Unit[]>();
  for (const unit of units.filter(({ status }) => status !== 'repealed'))
    children
      .set(unit.parent, children.get(unit.parent) ?? [])
      .get(unit.parent)
      ?.push(unit);

  const anchored = (
    unit: Unit,
    sentence: string,
    before: string,
    words: string,
  ): Pick<Candidate, 'anchor' | 'terms'> => {
    const anchor = anchorOf(unit.eid, passages.get(unit) ?? '', sentence);
    return { anchor, terms: termsIn(before + words, before.length).map((term) => ({ ...term, anchor })) };
  };

  function ofClause(
    unit: Unit,
    { wording, modality, actors, action, doubt }: Clause,
    isFirst: boolean,
  ): Candidate[] {
    const { sentence, before, marker, after } = wording;
    const place = anchored(unit, sentence, isFirst ? before : '', `${marker} ${after}`);
    const doubts = [
      doubt,
      unit.status === 'not_yet_in_force' && 'The source marks this unit as not yet in force.',
    ];
    return (actors.length > 0 ? actors : [undefined]).map((actor) => {
      return {
        modality,
        actor,
        action,
        ...place,
        source: sentence,
        doubts: doubts.filter((each) => typeof each === 'string'),
      };
    });
  }

  function ofText(unit: Unit, text: string, stem: string): Candidate[] {
    const wordings = bindingWordingIn(text, language, isPolicy) ?? [];
    return (grammar ? clausesOf(wordings, grammar, stem) : []).flatMap((clause, at) =>
      ofClause(unit, clause, wordings[at - 1]?.sentence !== clause.wording.sentence),
    );
  }

  /** A point takes the actor and modality of its lead-in, unless it has wording of its own. */
  function ofPoint(unit: Unit, sentence: string, { candidates }: LeadIn): Candidate[] {
    if (candidates.length === 0) return [];
    const { anchor, terms } = anchored(unit, sentence, '', sentence);
    return candidates.map((lead) => ({
      ...lead,
      action: `${lead.action} ${sentence}`.trim(),
      anchor,
      terms: [...terms, ...lead.terms],
      source: `${lead.source} ${sentence}`,
    }));
  }

  function within(unit: Unit, leadIn: LeadIn): Candidate[] {
    if (
      unit.kind === 'recital' ||
      /(?:^|__)def_/.test(unit.eid) ||
      grammar?.definitions.test(unit.heading ?? '')
    )
      return [];
    const amends = grammar?.amending?.exec(unit.text);
    const text = unit.text.slice(0, amends?.index);
    const own = ofText(unit, text, leadIn.words);
    if (amends) return own;
    const sentences = sentencesOf(text);
    const [first, last = ''] = [sentences[0], sentences.at(-1)];
    const inherits = first !== undefined && !own.some(({ source }) => source === first);
    const all = [...(inherits ? ofPoint(unit, first, leadIn) : []), ...own];

    const points = children.get(unit.eid) ?? [];
    const opensList = points.length > 0 && last !== '' && !/[.!?;]$/.test(last);
    const final = all.at(-1);
    const opening = all.filter(
      ({ source, action }) => opensList && source.endsWith(last) && action === final?.action,
    );
    const passed =
      last === '' && unit.heading === null
        ? leadIn
        : opensList
          ? { words: last, candidates: opening }
          : NO_LEAD_IN;
    const below = points.flatMap((point) => within(point, passed));
    const kept = below.length > 0 ? all.filter((each) => !opening.includes(each)) : all;
    return [...kept, ...below, ...ofText(unit, unit.closing_text, passed.words)];
  }

  return (children.get(null) ?? []).flatMap((unit) => within(unit, NO_LEAD_IN));
}
