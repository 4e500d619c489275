import type { IsoDate } from '../../law/dates.js';
import { type Norm, VERBS } from '../../rules/program/norm.js';
import { bindingWordingIn } from '../../wording/binding-wording.js';
import { sentencesOf } from '../../wording/sentences.js';
import { figuresIn } from '../particulars/figures.js';
import { likeness } from '../particulars/likeness.js';
import { inSetting, type SetFigure } from '../particulars/setting.js';
import { matterPhrases, matterTerms, singularsIn } from '../particulars/terms.js';
import { type Modelled, modelledIn } from './modelled.js';
import { articleOf, beside, contains, type Provision, textOf } from './sources.js';

/** Something that the law says at one place. */
interface Said {
  readonly provision: Provision;
  /** `undefined` where it is taken from the pack's norms, for want of an English text. */
  readonly sentence: string | undefined;
  /** Every word of its sentence, its lead-in and its norms, in the singular. */
  readonly words: ReadonlySet<string>;
  /** The words for those who hold these norms. */
  readonly actors: ReadonlySet<string>;
}

export interface GivenFigure extends Said {
  readonly figure: SetFigure;
  /** How closely each term is tied to this figure. */
  readonly ties: ReadonlyMap<string, number>;
  /** It departs from a general rule, or extends it. */
  readonly isException: boolean;
}

export interface GivenRule extends Said {
  readonly modality: Norm['modality'];
  readonly marker: string;
  /** The words before the marker. */
  readonly subject: string;
  readonly action: string;
  readonly actionTerms: readonly string[];
  readonly terms: ReadonlySet<string>;
  /** The terms in which the pack's norms put it. */
  readonly modelled: ReadonlySet<string>;
}

/** What one article says. */
export interface Reading {
  readonly hasText: boolean;
  readonly figures: readonly GivenFigure[];
  /** Those of the pack's norms, which may stand at another paragraph than their words do. */
  readonly modelledFigures: readonly GivenFigure[];
  readonly rules: readonly GivenRule[];
  readonly terms: ReadonlySet<string>;
  readonly modelled: readonly Modelled[];
}

const EXCEPTION = /^(?:notwithstanding|by way of derogation)|\bbe extended\b|\bextend the\b/i;
const TIES = { action: 1.5, clause: 1, sentence: 0.6, since: 0.5, round: 0.4 };

/** Reads each article once. */
export function reader(day: IsoDate): (provision: Provision) => Reading {
  const known = new Map<string, Reading>();
  return (provision) => {
    const article = articleOf(provision);
    const key = `${article.held.key} ${article.standing.edition.id} ${article.standing.unit.eid}`;
    const reading = known.get(key) ?? read(article, day);
    known.set(key, reading);
    return reading;
  };
}

/** Whether something said at one place is said by a provision: inside it, or in the words that lead into it. */
export function isSaidBy(
  provision: Provision,
  { provision: place, sentence }: { provision: Provision; sentence?: string | undefined },
): boolean {
  if (contains(provision, place)) return true;
  // A paragraph's first subparagraph is its own text, and leads into no later one.
  const isApart = provision.standing.unit.eid.startsWith(`${place.standing.unit.eid}__subpara_`);
  return contains(place, provision) && (sentence === undefined || (!isApart && !sentence.endsWith('.')));
}

function read(article: Provision, day: IsoDate): Reading {
  const { unit, edition } = article.standing;
  const text = textOf(article);
  // A chapter is no statement, and reading one would make every figure in it a rival.
  const units =
    unit.kind === 'division' ? [] : text.subtreeOf(unit).filter(({ status }) => status === 'in_force');
  const places = units.map((each) => beside(article, each));
  const modelled = modelledIn(places, day);
  const hasText = unit.text !== null && edition.language === 'en' && units.length > 0;
  const said = hasText ? places.map((place) => saidAt(place, modelled)) : modelled.map(saidByNorm);
  const headings = [...text.ancestorsOf(unit), ...units].map(
    ({ heading, details }) => `${heading ?? ''} ${details.summary ?? ''}`,
  );
  const all = [
    ...headings,
    ...units.map((each) => `${each.text ?? ''} ${each.closing_text ?? ''}`),
    ...modelled.map(({ about }) => about),
  ];
  return {
    hasText,
    modelledFigures: modelled.filter(({ norm }) => norm).flatMap((each) => saidByNorm(each).figures),
    figures: said.flatMap(({ figures }) => figures),
    rules: said.flatMap(({ rules }) => rules),
    terms: new Set(matterTerms(all.join(' '))),
    modelled,
  };
}

function saidAt(provision: Provision, modelled: readonly Modelled[]): Pick<Reading, 'figures' | 'rules'> {
  const [text, { unit }] = [textOf(provision), provision.standing];
  const above = text.ancestorsOf(unit).filter(({ kind }) => kind !== 'division');
  const leadIn = above.map((each) => `${each.heading ?? ''} ${each.text ?? ''}`).join(' ');
  const own = `${unit.text ?? ''}\n${unit.closing_text ?? ''}`;
  const norms = modelled.filter((each) => isSaidBy(provision, each));
  const timed = modelled.filter((each) => norms.includes(each) || each.periodAt === provision);
  const said = sentencesOf(own).map((sentence) => {
    const opensList = unit.last > unit.position && /[:—-]$/.test(sentence);
    const list = opensList
      ? text
          .subtreeOf(unit)
          .slice(1)
          .map((each) => each.text)
          .join(' ')
      : '';
    const round = `${leadIn} ${unit.heading ?? ''} ${own}`;
    const place = (about: string, its: readonly Modelled[]): Said => ({
      provision,
      sentence,
      words: new Set(singularsIn(`${round} ${list} ${about}`)),
      actors: actorsOf(its),
    });
    const figures = inSetting(sentence, figuresIn(sentence)).map((figure): GivenFigure => {
      const its = timed.filter((norm) =>
        norm.figures.some((each) => each.kind === figure.kind && likeness(each, figure) === 'same'),
      );
      const about = its.map((norm) => norm.about).join(' ');
      const ties = tied([
        [round, TIES.round],
        [`${sentence} ${about}`, TIES.sentence],
        [figure.since, TIES.since],
        [`${figure.clause.replace(figure.since, ' ')} ${list}`, TIES.clause],
        ...its.flatMap(({ norm, action }) => (norm ? [[action, TIES.action] as const] : [])),
      ]);
      return { ...place(about, its), figure, ties, isException: EXCEPTION.test(sentence) };
    });
    const about = norms.map((norm) => norm.about).join(' ');
    const rules = (bindingWordingIn(sentence, 'en') ?? []).map(
      ({ modality, marker, before, after }): GivenRule => {
        const terms = new Set(matterTerms(`${leadIn} ${unit.heading ?? ''} ${sentence} ${list}`));
        const action = `${marker.endsWith('prohibited') ? before : ''} ${after} ${list}`;
        return {
          ...place(about, norms),
          modality,
          marker,
          subject: before,
          action,
          actionTerms: matterTerms(action),
          terms,
          modelled: new Set(matterTerms(about)),
        };
      },
    );
    return { figures, rules };
  });
  return { figures: said.flatMap(({ figures }) => figures), rules: said.flatMap(({ rules }) => rules) };
}

function actorsOf(modelled: readonly Modelled[]): Set<string> {
  return new Set(modelled.flatMap(({ norm }) => singularsIn(norm?.actor ?? '')));
}

function saidByNorm(modelled: Modelled): Pick<Reading, 'figures' | 'rules'> {
  const { provision, about, action, figures, norm } = modelled;
  const place = {
    provision,
    sentence: undefined,
    words: new Set(singularsIn(about)),
    actors: actorsOf([modelled]),
  };
  const terms = new Set(matterTerms(about));
  const ties = tied([
    [about, TIES.sentence],
    [action, TIES.action],
  ]);
  return {
    figures: figures.map((figure) => ({ ...place, figure, ties, isException: false })),
    rules: norm
      ? [
          {
            ...place,
            modality: norm.modality,
            marker: VERBS[norm.modality],
            subject: norm.actor.replaceAll('_', ' '),
            action,
            actionTerms: matterTerms(action),
            terms,
            modelled: terms,
          },
        ]
      : [],
  };
}

/** A later stretch overrides an earlier one. */
function tied(stretches: readonly (readonly [string, number])[]): Map<string, number> {
  return new Map(
    stretches.flatMap(([words, tie]) => matterPhrases(words).map((term) => [term, tie] as const)),
  );
}
