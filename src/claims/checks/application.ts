import type { Application } from '../../release/corpus/stored-unit.js';
import { failed, type Outcome, passed, unchecked } from '../check.js';
import { beside, citationOf, contains, type Provision, textOf } from '../law/sources.js';
import { isAmbiguousDay, isSameDay } from '../particulars/dates.js';
import { isDenied, isNegated } from '../particulars/stance.js';
import { matterTerms, shareKnown } from '../particulars/terms.js';
import type { Scope } from '../scope.js';
import type { Law } from '../statement.js';
import type { Claimed } from './matter.js';

const CUE = String.raw`(?<force>(?:enter\w*|entry|c[ao]m\w+|been|is) in(?:to)? force)|(?<either>(?:t[ao]\w+|c[ao]m\w+ into|went into|been in) effect|effective)|appl(?:y|ies|ied|ying|icable)|date of application|application date|enforceable|kick\w* in|starts?|started|begins?|began`;
const BEFORE_DATE = new RegExp(
  String.raw`\b(?:${CUE})(?: (?:to|for|of|in|across|throughout) (?:(?!\w+ed )[^ ,;]+ +){1,8}?| )(?:only |generally |fully |in full )?(?:(?:as )?from|since|on|as of|in|is|was|(?<until>until)) (?:the )?$`,
  'i',
);
const AFTER_DATE = new RegExp(String.raw`^\W*(?:from|since|as of|on) § *,? [^,;]{0,120}?\b(?:${CUE})\b`, 'i');
const QUALIFIER = /\bAnnex [IVX]+\b|\bArticle \d+\(\d+\)/g;
const OF_THE_CITED = /^§ appl|application of § /;
const SETS_DATES = /\bshall apply (?:those \w+ )?from\b/;
/** So many of a search's best hits must start together for their day to be the one that a sentence means. */
const AGREEING_HITS = 5;
const OF_THE_WHOLE = new Set(
  matterTerms(
    'since general generally fully full eu union across throughout provisions remainder rest itself became become first',
  ),
);

/** A date from which the sentence says that an act or a provision applies. `undefined` for any other figure. */
export function checkStart(claimed: Claimed, scope: Scope, law: Law): Outcome | undefined {
  const lead = claimed.lead.replaceAll(/ +/g, ' ').slice(-200);
  const cue = claimed.kind === 'date' ? (BEFORE_DATE.exec(lead) ?? AFTER_DATE.exec(claimed.clause)) : null;
  if (!cue || /\b(?:we|our|you|your)\b.{0,30}\b(?:start|beg[ai]n|applied)/i.test(claimed.clause))
    return undefined;
  const { force, either, until } = cue.groups ?? {};
  if (Boolean(until) !== isNegated(lead) || isDenied(claimed) || isAmbiguousDay(claimed))
    return unchecked('It is not clear which day the sentence gives as the first.');
  const [held, ...others] = scope.works;
  if (!held || others.length > 0) return unchecked('It is not clear of which act this is the date.');
  const { in_force_from: inForce, designation } = held.work;
  const subjects = scope.provisions.filter((provision) => !setsDates(provision, law));
  const matter = claimed.clause.replaceAll(new RegExp(String.raw`\b(?:${CUE})\b`, 'gi'), ' ');
  const isOfWhole = subjects.length === 0 && matterTerms(matter).every((term) => OF_THE_WHOLE.has(term));
  const isItsDay = (day: string | null): boolean => day !== null && isSameDay(String(claimed.value), day);
  const entry = `${designation} entered into force on ${inForce}.`;

  // The article that sets the dates has a date of its own.
  const own =
    isOfWhole &&
    scope.provisions.length > 0 &&
    OF_THE_CITED.test(lead) &&
    ofProvisions(claimed, scope.provisions);
  if (own && own.result === 'passed') return own;
  if (isOfWhole && (force ?? either) && isItsDay(inForce)) return passed(entry);
  const outcome =
    subjects.length > 0
      ? ofProvisions(claimed, subjects, !isAboutOthers(matter, subjects, law))
      : ofAct(claimed, isOfWhole ? '' : matter, scope, law);
  if (!force || inForce === null) return outcome;
  if (isOfWhole && !/been|is/.test(force))
    return failed(
      'The act entered into force on another day.',
      `${entry} ${outcome.correction ?? outcome.reason}`,
      outcome.provision,
    );
  return isItsDay(inForce) && outcome.result === 'failed'
    ? unchecked(`${entry} ${outcome.correction}`, outcome.provision)
    : outcome;
}

function setsDates(provision: Provision, law: Law): boolean {
  return law.read(provision).figures.some(({ sentence }) => SETS_DATES.test(sentence ?? ''));
}

/** "Article 26 applies to medical devices from" may mean any of its days: no word of it tells which they fall under. */
function isAboutOthers(matter: string, provisions: readonly Provision[], law: Law): boolean {
  const scopes = matterTerms(
    provisions
      .flatMap(datesOf)
      .map(({ scope }) => scope)
      .join(' '),
  );
  return matterTerms(matter).some(
    (term) =>
      !OF_THE_WHOLE.has(term) &&
      !scopes.includes(term) &&
      !provisions.some((provision) => law.read(provision).terms.has(term)),
  );
}

function datesOf({ standing }: Provision): readonly Application[] {
  return standing.unit.details.application ?? [];
}

function inWords(name: string, dates: readonly Application[]): string {
  const each = dates.map(
    ({ from, scope, basis, parts }) =>
      `${parts ? 'in part ' : ''}from ${from} (${scope ? `${scope}; ` : ''}${basis})`,
  );
  return `${name} applies ${each.join(', and ')}.`;
}

function ofProvisions(claimed: Claimed, provisions: readonly Provision[], isFirstMeant = true): Outcome {
  // In "Article 26 for Annex III systems" the annex only says which date is meant.
  const articles = provisions.filter(({ standing }) => standing.unit.kind !== 'annex');
  const outcomes = (articles.length > 0 ? articles : provisions).map((each) =>
    ofProvision(claimed, each, citationOf(each), isFirstMeant),
  );
  const [first = unchecked('No provision is cited.')] = outcomes;
  return outcomes.every(({ result }) => result === first.result)
    ? first
    : unchecked('The cited provisions do not all start on one day.');
}

function ofProvision(claimed: Claimed, provision: Provision, name: string, isFirstMeant = true): Outcome {
  const all = datesOf(provision);
  if (all.length === 0) return unchecked('The pack gives no date of application.', provision);
  const said = new Set(claimed.sentence.match(QUALIFIER));
  const qualified = all.filter(({ scope }) => scope?.match(QUALIFIER)?.some((words) => said.has(words)));
  const meant = qualified.length > 0 ? qualified : all;
  const at = meant.findIndex(({ from }) => isSameDay(String(claimed.value), from));
  const says = inWords(name, all);
  if (at > 0 || (at === 0 && meant.length > 1 && (qualified.length > 0 || !isFirstMeant)))
    return unchecked(`The words do not decide which date is meant. ${says}`, provision);
  if (meant[at]?.parts) return unchecked(`Only part of it starts on this day. ${says}`, provision);
  if (at === 0) return passed(says, provision);
  // A chapter's articles may start on days of their own.
  const inside = textOf(provision)
    .subtreeOf(provision.standing.unit)
    .flatMap((unit) => datesOf(beside(provision, unit)));
  const isOfPart =
    qualified.length === 0 && inside.some(({ from }) => isSameDay(String(claimed.value), from));
  return isOfPart
    ? unchecked(`${says} Part of it starts on this day.`, provision)
    : failed('It applies from another day.', says, provision);
}

/** `matter` says which of the act's rules are meant, if not all. */
function ofAct(claimed: Claimed, matter: string, { works }: Scope, law: Law): Outcome {
  // An article that an amendment added says nothing of when the act began to apply.
  const articles = law
    .articlesOf(works)
    .filter(({ standing }) => standing.versions[0]?.basis.length === 0)
    .filter((article) => datesOf(article)[0]?.from !== article.held.work.in_force_from);
  const firstDays = articles.map((article) => datesOf(article)[0]?.from);
  const count = (day: string | undefined): number => firstDays.filter((each) => each === day).length;
  const [commonest] = [...new Set(firstDays)].toSorted((a, b) => count(b) - count(a));
  const general = articles[firstDays.indexOf(commonest)];
  if (!general) return unchecked('The pack gives no date of application.');
  const isStaged = new Set(firstDays).size > 1;
  if (matter === '' || !isStaged) {
    const outcome = {
      ...ofProvision(claimed, general, `${general.held.work.designation}${isStaged ? ' in general' : ''}`),
      provision: undefined,
    };
    const isOfSome = law
      .articlesOf(works)
      .some((article) => datesOf(article).some(({ from }) => isSameDay(String(claimed.value), from)));
    // A directive binds through national laws, which have days of their own.
    const mayBeOther = isOfSome || (matter !== '' && datesOf(general).some(({ scope }) => scope !== null));
    return outcome.result === 'failed' && mayBeOther
      ? unchecked(`${outcome.correction} This may be the day of only some rules or places.`)
      : outcome;
  }
  const chapter = chapterOn(matter, articles);
  if (chapter) return ofProvision(claimed, chapter, citationOf(chapter));
  const headed = articlesHeaded(matter, articles);
  if (!startTogether(headed)) return inStages(headed);
  // One word is in a heading by chance.
  if (headed[0] && matterTerms(matter).length > 1)
    return ofProvision(claimed, headed[0], citationOf(headed[0]));
  const hits = law
    .search(works, matter)
    .filter((hit) => hit.standing.unit.kind !== 'recital' && !setsDates(hit, law))
    .slice(0, AGREEING_HITS);
  const [first, second] = hits;
  return first && second && startTogether(hits)
    ? ofProvision(claimed, first, citationOf(first))
    : inStages(hits);
}

function startTogether(provisions: readonly Provision[]): boolean {
  const days = provisions.map((provision) => datesOf(provision).map(({ from }) => from));
  return days[0]?.some((day) => days.every((each) => each.includes(day))) ?? true;
}

/** Gives each day once, so that the writer can choose. */
function inStages(provisions: readonly Provision[]): Outcome {
  const stages = provisions
    .flatMap((provision) => datesOf(provision).map((date) => ({ provision, date })))
    .filter(({ date }) => !date.parts)
    .filter(({ date }, at, all) => all.findIndex((other) => other.date.from === date.from) === at)
    .map(({ provision, date }) => inWords(citationOf(provision), [date]));
  const advice = 'The act applies in stages, and it is not clear which provisions are meant. Cite one.';
  return unchecked([advice, ...stages].join(' '));
}

function chapterOf(article: Provision): Provision {
  return beside(article, textOf(article).ancestorsOf(article.standing.unit)[0] ?? article.standing.unit);
}

/** The articles whose own or chapter's heading has all of the words: "the high-risk rules" are no one provision. */
function articlesHeaded(matter: string, articles: readonly Provision[]): Provision[] {
  const terms = matterTerms(matter);
  return articles.filter(
    (article) =>
      terms.length > 0 &&
      [article, chapterOf(article)].some(
        ({ standing }) => shareKnown(terms, new Set(matterTerms(standing.unit.heading ?? ''))) === 1,
      ),
  );
}

/** The chapter whose heading says what the words do, if all of it starts on one day. */
function chapterOn(matter: string, articles: readonly Provision[]): Provision | undefined {
  const terms = matterTerms(matter);
  const chapter = articles.map(chapterOf).find(({ standing }) => {
    const heading = matterTerms(standing.unit.heading ?? '');
    return (
      heading.length > 0 &&
      shareKnown(heading, new Set(terms)) === 1 &&
      shareKnown(terms, new Set(heading)) >= 0.75
    );
  });
  const days =
    chapter &&
    [chapter, ...articles.filter((article) => contains(chapter, article))]
      .flatMap(datesOf)
      .map(({ from }) => from);
  return new Set(days).size === 1 ? chapter : undefined;
}
