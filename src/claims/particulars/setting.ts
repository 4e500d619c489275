import { without } from '../spans.js';
import type { Figure } from './figures.js';
import { matterTerms } from './terms.js';

/** A figure with the words round it, in a draft or in the law. */
export interface SetFigure extends Figure {
  /** Its part of a sentence that may give several figures of its kind, without the figures. */
  readonly clause: string;
  /** The words of that part before it. */
  readonly lead: string;
  /** The terms on either side of it in the sentence, nearest first. */
  readonly neighbours: readonly [string[], string[]];
  /** It is added to another period: "by two further months". */
  readonly isExtra: boolean;
  /** What a period is counted from. */
  readonly since: string;
  /** `over` and `under` mark a threshold, which can be stated truly from either side. */
  readonly bound: 'most' | 'least' | 'over' | 'under' | null;
  /** The figure itself is outside the bound: "more than 500", but not "500 or more". */
  readonly isExcluded: boolean;
}

const FILLER = String.raw`(?: (?:of|an?|the|is|are|be|period|fines?|amount|further|for|every|once)){0,5}[ (]{0,3}$`;
const BOUNDS = (
  [
    // A floor under the ceiling that each Member State sets.
    [null, 'maximum(?: \\w+){0,2} of at least'],
    [
      'most',
      String.raw`within|(?:not?|in no case|never)(?: \w+){0,2} (?:later|more|longer) than|at (?:the )?(?:most|latest)|up to|maximum|not(?: to)? exceed(?:ing)?|capped at`,
    ],
    [
      'least',
      String.raw`at least|minimum|not?(?: be)? (?:less|fewer|earlier|sooner|shorter) than|at the earliest`,
    ],
    ['over', '(?:more|greater|longer|later) than|over|above|exceed(?:s|ing)?|after'],
    ['under', '(?:less|fewer) than|below|under'],
  ] as const
).map(([bound, words]) => [bound, new RegExp(String.raw`\b(?:${words})${FILLER}`, 'i')] as const);
const TRAILING =
  /^ (?:(?<most>at (?:the )?(?:most|latest))|(?<least>at (?:the )?(?:least|earliest)|minimum)|(?<over>or more)|or (?:less|fewer|younger))\b/;
const SINCE =
  /^[§ ]{0,40}(?:after|of|from|following) (?:(?! to (?!the|an?\b)| (?:and|or|under|unless|if|where) )[^,;.(|]){1,90}/;
const EXTRA =
  /\b(?:by(?: (?:up to|no more than|at most|a maximum of|a period of))?|(?:further|additional|another|extra)(?: periods? of)?|extension of(?: up to)?) $/;
const NEAR = 120;
const PARTINGS = [
  /[;|]/g,
  /, (?:and|but|or|while|whereas|which)\b| (?:but|while|whereas) /g,
  /[,(]/g,
  / (?:and|or) /g,
];

export function inSetting(sentence: string, figures: readonly Figure[]): SetFigure[] {
  const words = without(sentence, figures);
  return figures.map((figure) => {
    const kin = figures.filter(({ kind }) => kind === figure.kind);
    const at = kin.indexOf(figure);
    const start = parting(words, kin[at - 1], figure) ?? 0;
    const end = parting(words, figure, kin[at + 1]) ?? words.length;
    const [lead, rest] = [words.slice(start, figure.start), words.slice(figure.end, end)];
    return {
      ...figure,
      clause: words.slice(start, end),
      lead,
      neighbours: [
        matterTerms(words.slice(Math.max(0, figure.start - NEAR), figure.start)).toReversed(),
        matterTerms(words.slice(figure.end, figure.end + NEAR)),
      ],
      isExtra:
        figure.kind === 'period' &&
        (/further|additional|more/.test(figure.written) || EXTRA.test(lead.slice(-60))),
      since: (figure.kind === 'period' && SINCE.exec(rest)?.[0]) || '',
      ...boundOf(lead.slice(-70), rest),
    };
  });
}

/** Where the words of one figure end and those of the next begin. */
function parting(words: string, one: Figure | undefined, next: Figure | undefined): number | undefined {
  if (!one || !next) return undefined;
  const between = words.slice(one.end, next.start);
  const marks = PARTINGS.map((pattern) => [...between.matchAll(pattern)]).find(({ length }) => length > 0);
  return one.end + (marks?.[0]?.index ?? 0);
}

function boundOf(lead: string, rest: string): Pick<SetFigure, 'bound' | 'isExcluded'> {
  const leading = BOUNDS.find(([, words]) => words.test(lead));
  if (leading) return { bound: leading[0], isExcluded: leading[0] === 'over' || leading[0] === 'under' };
  const trailing = TRAILING.exec(rest)?.groups;
  if (!trailing) return { bound: null, isExcluded: false };
  const bound = trailing.most ? 'most' : trailing.least ? 'least' : trailing.over ? 'over' : 'under';
  return { bound, isExcluded: false };
}
