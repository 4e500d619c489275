import { placesNamed } from '../../law/places.js';
import type { Caveat } from '../caveat.js';
import type { SetFigure } from './setting.js';

const NOT_ASSERTED =
  /\?["”)]?$|\b(?:myth|misconception|mistaken(?:ly)?|wrongly|incorrectly|(?:is|was|it's) (?:not true|not the case|false|wrong|incorrect)|(?:some|many|people|they|vendor|he|she) (?:\w+ )?(?:say|says|said|think|thinks|believe|claims?|claimed|assume)|proposal|proposed|suppose|hypothetical(?:ly)?)\b/i;
const EARLIER_LAW =
  /\b(?:originally|formerly|previously|used to|as adopted|at the time(?! of)|would have|(?:was|were) (?:due |meant |set |going )?to|(?:before|until|prior to) (?:it was |its |the )?(?:\w+ )?(?:amend|repeal|delet)\w+)\b/i;
const OWN_RULE =
  /\b(?:(?:our|your|my|internal|company) (?:\w+ ){0,2}(?:polic(?:y|ies)|contracts?|agreements?|procedures?|process|playbook|runbook|SLA|target|plan|DPA)|recommend\w*|advis(?:e|able)|suggest|aims?|ideally|(?:best|good) practice|in practice|typically|for example|e\.g|satisf(?:y|ies)|complies|compliant|meets|(?:is|be|was) (?:too )?late|(?:was|were|is|are) in time|well within|stricter|leaves? (?:us|only)|left|remain(?:s|ing)?|ago)\b|\b(?:breach(?:es)?|violates?|infringes?|miss(?:es)?|contrary to) §/i;
const FIRST_PERSON = /\b(?:[Ww]e|[Oo]urs?|I|[Mm]y|[Yy]our?|(?:[Tt]he|[Oo]ur) (?:client|company|firm))\b/;
const NARRATIVE =
  /\b(?:was|were|had(?! to| until)|took|became|happened|occurred|paid|sent|lasted|(?<!\b(?:be|is|are|being|been|not|when|if|once|as|the|of|an?) )(?:notified|reported|discovered|fined|responded|replied|received|waited|imposed|issued|levied))\b/i;
const RULE =
  /\b(?:must|shall|required?s?|obliged?s?|(?:ha(?:ve|s)|needs?) to|deadline|gives?|allows?|fines? of up to|fined up to|face|risk)\b/i;
const HAS_TIME = /\b(?:have|has|gets?)(?: only| just| up to)? $/;
/** The law at hand is that of one of these as a whole, so to name it singles out no case. */
const UNION = /^(?:USA?|United States|American)$/;
const CLAUSE_END = /[;:]|, | (?:but|so|because|since|although|whereas|while|and (?=we|our|the|it|§)) ?/g;

/** Why a sentence is not to be read as saying what the law is on the day, if it is not. */
export function whyNotAsserted(sentence: string): Caveat | undefined {
  return (
    caveat(
      NOT_ASSERTED.exec(sentence)?.[0],
      'The sentence asks, supposes or reports this, and does not assert it.',
    ) ??
    caveat(
      EARLIER_LAW.exec(sentence)?.[0],
      'The sentence speaks of earlier law. Check it with that day as as_of.',
    )
  );
}

/** Why a figure may tell of the writer's own affairs, which no law can contradict. */
export function whyOwnFact(figure: SetFigure): Caveat | undefined {
  return caveat(
    cueOfOwnFact(figure),
    "It seems to be a fact or a choice of the writer's own, and no statement of the law.",
  );
}

function cueOfOwnFact(figure: SetFigure): string | undefined {
  const lead = figure.lead.split(CLAUSE_END).at(-1) ?? '';
  const own = lead + (figure.clause.slice(figure.lead.length).split(CLAUSE_END)[0] ?? '');
  const chosen = OWN_RULE.exec(figure.clause)?.[0];
  if (chosen !== undefined || RULE.test(lead) || (figure.kind === 'period' && HAS_TIME.test(lead)))
    return chosen;
  if (/^\W*(?:if|when|with|as|given)\b/i.test(lead) && figure.bound === null) return lead;
  return NARRATIVE.exec(lead)?.[0] ?? (RULE.test(own) ? undefined : FIRST_PERSON.exec(own)?.[0]);
}

function caveat(cue: string | undefined, reason: string): Caveat | undefined {
  return cue === undefined ? undefined : { cue, reason };
}

/** A country may have a rule of its own, and a named firm's fine is worked out from its turnover. */
export function isOfOneCase({ kind, clause }: SetFigure, isKnown: (name: string) => boolean): boolean {
  if (placesNamed(clause).some(({ code, written }) => code !== 'EU' && !UNION.test(written))) return true;
  if (kind !== 'amount') return false;
  const names = clause.match(/(?<=[\p{Ll},§] {1,60})\p{Lu}\p{Ll}{2,}/gu) ?? [];
  return /\bturnover (?:of|is|was) +§|\bwhich is +§/.test(clause) || !names.every(isKnown);
}

/** "Not 48 hours" says that the figure is wrong. */
export function isDenied({ lead }: SetFigure): boolean {
  return /(?:(?:^|[,(—–-] ?|\b(?:and|is|are|but) )not|isn['’]t|rather than|instead of|(?:does not|doesn['’]t|do not) (?:have|give|allow|get)) (?:within |up to |on |from )?$/i.test(
    lead.trimStart(),
  );
}

/** Whether words deny something, other than by a bound such as "not later than". */
export function isNegated(words: string): boolean {
  return /\b(?:not?|never|neither|nothing|cannot)\b(?! (?:\w+ ){0,2}(?:later|more|less|longer|fewer|earlier|sooner) than|(?: to)? exceed| only)|n['’]t\b/i.test(
    words,
  );
}
