import { failed, type Outcome, passed, unchecked } from '../check.js';
import { partiesOf } from '../law/modelled.js';
import { type GivenRule, isSaidBy } from '../law/reading.js';
import { citationOf, contains, type Provision } from '../law/sources.js';
import type { Modal } from '../particulars/modals.js';
import { isNegated } from '../particulars/stance.js';
import { matterTerms, sharedOpening, shareKnown, singularsIn } from '../particulars/terms.js';
import type { Scope } from '../scope.js';
import type { Law } from '../statement.js';

const NAMES = {
  duty: 'a duty',
  prohibition: 'a prohibition',
  liberty: 'a permission',
  power: 'a power',
  immunity: 'an immunity',
};
const SWEEPING =
  /\b(?:all|every|always|any|regardless|irrespective|never|only|even|necessarily|automatically|whatever)\b/gi;
const QUALIFIED =
  /\b(?:unless|except|without(?! undue| delay| unreasonable)|until|before|beyond|longer|instead|some|certain|provided)\b/gi;
const CARVE_OUT = /\b(?:unless|except|save|other than)\b.*/i;
/** "Must sue within" and "may not sue after" both state the limit of a permission. */
const LIMIT = /\b(?:within|than|after|beyond|above|over|exceeding) §/;
const NOT_THE_VERB = new Set(
  matterTerms('undue delay immediately promptly choose decide opt ensure feasible make'),
);
/** How many of the draft's words the rule must have, to be the one that the draft speaks of. */
const SAME_RULE = 0.8;

/** `anchors` are the provisions that gave the sentence's figures, which already show what it is about. */
export function checkModality(modal: Modal, anchors: readonly Provision[], scope: Scope, law: Law): Outcome {
  const terms = matterTerms(modal.clause);
  const cited = [...scope.provisions, ...anchors];
  const isFound = cited.length === 0;
  const provisions = isFound
    ? [...scope.earlier, ...(terms.length > 2 ? law.search(scope.works, modal.clause).slice(0, 3) : [])]
    : cited;
  const action = matterTerms(modal.action);
  const verb = action.find((term) => !NOT_THE_VERB.has(term));
  const rules = [
    ...new Set(
      provisions.flatMap((provision) =>
        law.read(provision).rules.filter((rule) => isSaidBy(provision, rule)),
      ),
    ),
  ];
  const isAnchored = (rule: GivenRule): boolean => anchors.some((anchor) => contains(rule.provision, anchor));
  const fitting = rules
    .filter(
      (rule) =>
        (verb === undefined
          ? isAnchored(rule)
          : rule.actionTerms.includes(verb) || (isAnchored(rule) && rule.modelled.has(verb))) &&
        isHeldBy(modal, rule),
    )
    .map((rule) => ({
      rule,
      share: shareKnown(terms, rule.terms),
      run: sharedOpening(action, rule.actionTerms),
    }))
    .toSorted((a, b) => b.share - a.share || b.run - a.run);
  const [best] = fitting;
  if (!best)
    return unchecked(
      isFound
        ? 'No provision is cited for it, and a search found none that clearly fits.'
        : 'No wording of the provision was matched with this holder and action.',
      cited[0],
    );

  const agreeing = fitting.find(({ rule }) => modalityOf(rule) === modal.modality);
  const { rule, share } =
    agreeing && agreeing.share >= best.share && agreeing.run >= best.run ? agreeing : best;
  const { provision, sentence } = rule;
  const says = `${citationOf(provision)} states ${modalityOf(rule) === 'no duty' ? 'that there is no duty' : NAMES[rule.modality]} (“${rule.marker}”)`;
  const open = (doubt: string): Outcome => ({
    ...unchecked(`${says}, but ${doubt}.`, provision),
    source_text: sentence,
  });
  const added = (pattern: RegExp): boolean =>
    (modal.clause.match(pattern) ?? []).some((word) => !rule.words.has(singularsIn(word)[0] ?? ''));
  if (added(SWEEPING)) return open('the sentence says more widely or narrowly when');
  if (isNegated(modal.clause) && !isNegated([...rule.words].join(', ')))
    return open('the sentence denies something more');
  if (rule === agreeing?.rule) {
    const isKnown =
      shareKnown(terms, { has: (term) => rule.terms.has(term) || rule.modelled.has(term) }) === 1 &&
      terms.length > 1;
    return isAnchored(rule) || (isKnown && (!isFound || scope.isActNamed))
      ? passed(`${says}. Its conditions and exceptions were not compared.`, provision, sentence)
      : open('the sentence says things that it does not');
  }
  if (
    share < SAME_RULE ||
    (terms.length < 2 && !isAnchored(rule)) ||
    (isFound && (share < 1 || !scope.isActNamed))
  )
    return open('it may be about another matter');
  if (sentence?.includes(modal.phrase)) return open('has these words too, in another clause');
  if (agreeing && agreeing.share > share - 0.2 && agreeing.run > best.run - 3)
    return open(`${citationOf(agreeing.rule.provision)} states otherwise for a like matter`);
  const isLifted =
    rule.modality === 'prohibition' &&
    provision.standing.unit.details.modifiers !== undefined &&
    !cited.some((each) => contains(provision, each));
  if (added(QUALIFIED) || isLifted || isWithinException(terms, rule) || !isOpposed(modal, rule, verb ?? ''))
    return open('the sentence may state an exception, or the same rule from its other side');
  return failed('The text words this otherwise.', `${says}.`, provision, sentence);
}

function modalityOf({ modality, marker }: GivenRule): Modal['modality'] | 'immunity' {
  if (modality === 'liberty' && /\bnot\b/.test(marker)) return 'no duty';
  return modality === 'power' ? 'liberty' : modality;
}

/** The party that the draft names must be the rule's: it comes before the marker, or is the one whom a state must bind. */
function isHeldBy({ subject, action }: Modal, rule: GivenRule): boolean {
  if (action.startsWith(' be ')) return true;
  const bound = /\b(?:ensure|require|provide)\b.{0,200}/.exec(rule.action.slice(0, 260))?.[0] ?? '';
  const holders = new Set(
    singularsIn(
      `${rule.subject.endsWith(', it ') ? '' : rule.subject} ${/Member State/.test(rule.subject) ? bound : ''}`,
    ),
  );
  const parties = partiesOf(rule.provision);
  const isNameless = ![...holders].some((word) => parties.has(word));
  return singularsIn(subject).every(
    (word) =>
      !parties.has(word) ||
      holders.has(word) ||
      (isNameless && (rule.actors.size > 0 ? rule.actors : rule.words).has(word)),
  );
}

function isWithinException(terms: readonly string[], { sentence = '' }: GivenRule): boolean {
  const main = new Set(matterTerms(sentence.replace(CARVE_OUT, '')));
  return matterTerms(CARVE_OUT.exec(sentence)?.[0] ?? '').some(
    (term) => !main.has(term) && terms.includes(term),
  );
}

function isOpposed({ modality, action }: Modal, rule: GivenRule, verb: string): boolean {
  const given = modalityOf(rule);
  const words = rule.action.split(' ');
  const toVerb = words
    .slice(
      0,
      Math.max(
        0,
        words.findIndex((word) => matterTerms(word).includes(verb)),
      ),
    )
    .join(' ');
  // "Shall ensure that they may" is a duty that gives a permission, and one party's right is another's duty.
  if (
    /\b(?:may|can|able|power|right|entitled|allow\w*|enabl\w+|possib\w+|only)\b/.test(toVerb) ||
    isNegated(toVerb) ||
    /right/.test(rule.marker)
  )
    return false;
  if (given === 'duty') return true;
  if (given === 'liberty') return (modality === 'duty' || modality === 'prohibition') && !LIMIT.test(action);
  return given === 'prohibition' ? modality !== 'no duty' : given === 'no duty' && modality === 'duty';
}
