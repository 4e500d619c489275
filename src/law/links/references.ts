import type { SettledPhrase } from '../citations/antecedents.js';
import type { Span } from '../citations/citation.js';
import { type Passage, sticky } from '../citations/passage.js';
import { ONWARDS } from '../citations/lists.js';
import { isAnchored } from '../citations/phrases.js';
import type { Path } from '../citations/steps.js';
import type { Outline } from '../outline.js';
import { targetOf, unitsBetween } from './targets.js';

/** One unit that a phrase refers to. */
export interface Target extends Span {
  /** `null` where the unit is in another act, or cannot be told. */
  readonly to: string | null;
  /** The other act's designation, as written. */
  readonly act: string | null;
}

/** A citing phrase or a list of them, and all the units that it refers to. */
export interface Referral extends Span {
  readonly targets: readonly Target[];
}

const OF_SOMETHING_ELSE = sticky(
  String.raw`,? (?:of (?:the )?(?:preceding|previous|following|next|former|latter|its|their|each|such|that|those|said)|précédent|suivant)`,
);

/** In «пунктом 1, подпунктом 2) пункта 3 статьи 52», the article at the end is that of each item. */
const ARTICLE_FOLLOWS = sticky(
  String.raw`(?:,| и| или) (?:(?:под)?пункт[а-я]{0,3} |\d[\d),-]{0,8}(?![\d),-]) ?|и |или ){1,20}стать`,
);

/** `BGBl. I S. 126` and «№ 17, ст. 82» are places in a gazette. */
const PAGE = /(?:[A-Z]\w{0,5}\.? ){0,2}S\. ?\d|(?<=№ [^,]{1,12}, )ст\./y;

/** The references in a unit's words. `amended` is set where those words are about another act. */
export function referralsIn(
  passage: Passage,
  phrases: readonly SettledPhrase[],
  from: string,
  outline: Outline,
  amended: string | null | undefined,
): Referral[] {
  if (phrases.length === 0) return [];
  const elsewhere = sectionsOfOtherActs(passage, phrases);
  const referrals = phrases.flatMap((found) => {
    const phrase = withoutStrayAct(passage, found);
    // "That Article" by itself adds nothing to the reference that it repeats.
    const paths = phrase.paths.filter(
      ({ steps }) => steps.length > 1 || (steps[0]?.pointer !== 'that' && !isBareAnnex(passage, phrase)),
    );
    if (paths.length === 0 || passage.match(PAGE, phrase.start)) return [];
    const other = otherAct(passage, phrase);
    const act = other ?? amended ?? null;
    const linkable = other === null && amended === undefined && !passage.match(OF_SOMETHING_ELSE, phrase.end);
    const targets: Target[] = [];
    for (const path of paths) {
      const isCutOff =
        !isAnchored(path) && !path.steps[0]?.pointer && passage.match(ARTICLE_FOLLOWS, phrase.end);
      const isDoubtful = isCutOff || (phrase.act === null && elsewhere.has(sectionOf(path) ?? ''));
      const to = linkable && !isDoubtful ? targetOf(path, from, outline, phrase.act !== null) : null;
      const previous = targets.at(-1);
      if (path.closesRange && previous?.to && to) {
        for (const between of unitsBetween(previous.to, to, outline)) {
          targets.push({ start: previous.start, end: path.end, to: between, act });
        }
      }
      targets.push({ start: path.start, end: path.end, to, act });
    }
    // "Up to this point" is no reference, where the words are in no point.
    const isProse =
      act === null && targets[0]?.to === null && paths[0]?.steps.every(({ pointer }) => pointer);
    return isProse ? [] : [{ start: phrase.start, end: phrase.end, targets }];
  });
  return joinLists(passage, referrals);
}

function sectionOf({ steps: [head] }: Path): string | undefined {
  return head?.level === 'provision' || head?.level === 'section' ? head.label : undefined;
}

/** Where the same words cite "section 28 of the 1998 Act", a plain "section 28(2)" may well mean that one. */
function sectionsOfOtherActs(passage: Passage, phrases: readonly SettledPhrase[]): Set<string> {
  const foreign = phrases.filter((phrase) => otherAct(passage, phrase) !== null);
  return new Set(foreign.flatMap(({ paths }) => paths.flatMap((path) => sectionOf(path) || [])));
}

/** "The Annex" is a reference, and "an annex" is not. */
function isBareAnnex({ text }: Passage, { paths: [path] }: SettledPhrase): boolean {
  const head = path?.steps[0];
  if (!path || head?.label !== '' || head.pointer) return false;
  return !/(?:the |l')$/i.test(text.slice(Math.max(0, path.start - 4), path.start));
}

/** In "under Directive 95/46/EC, paragraph 1 applies", the paragraph is not the Directive's. */
function withoutStrayAct(passage: Passage, phrase: SettledPhrase): SettledPhrase {
  const [path] = phrase.paths;
  if (!path || !phrase.act) return phrase;
  const stray =
    phrase.act.start === phrase.start && !isAnchored(path) && passage.text[phrase.act.end] === ',';
  return stray ? { ...phrase, act: null, named: null, start: path.start } : phrase;
}

function otherAct({ written }: Passage, { act, named }: SettledPhrase): string | null {
  if (act === null || act.pointer === 'this' || (!act.pointer && act.keys.length > 0)) return null;
  const { start, end } = named?.keys.length === 0 ? named : act;
  return written.slice(start, end);
}

/** Joins "Article 5, Article 7 and Annex I" into one subject. */
function joinLists(passage: Passage, referrals: readonly Referral[]): Referral[] {
  const joined: { start: number; end: number; targets: Target[] }[] = [];
  for (const [index, referral] of referrals.entries()) {
    const last = joined.at(-1);
    const link = last && passage.match(ONWARDS, last.end);
    const adjoins = last && link && last.end + link[0].length === referral.start;
    // A list ends with "and". In "subject to Article 5, Article 7 shall not apply" the comma ends a clause.
    const goesOn = passage.after(ONWARDS, referral.end) === referrals[index + 1]?.start;
    if (adjoins && (link[0].trim() !== ',' || goesOn || referral.targets.length > 1)) {
      last.end = referral.end;
      for (const target of referral.targets) last.targets.push(target);
    } else joined.push({ start: referral.start, end: referral.end, targets: [...referral.targets] });
  }
  return joined;
}
