import type { Span } from '../../law/citations/citation.js';
import { spanOf } from '../spans.js';

/** A "must", "may" or "need not" of a draft. */
export interface Modal extends Span {
  readonly modality: 'duty' | 'liberty' | 'prohibition' | 'no duty';
  /** Who is said to be bound or free, and to do what. */
  readonly subject: string;
  readonly action: string;
  readonly clause: string;
  /** The modal word with the few after it. */
  readonly phrase: string;
}

const NOT = "(?: not|n['’]t)";
const MODAL = new RegExp(
  String.raw`\b(?:` +
    [
      `(?<none>(?:is|are)${NOT} (?:required|obliged|obligated|mandatory|compulsory)|need${NOT}|(?:does|do)${NOT} (?:have to|need to|require|oblige)|no (?:legal )?(?:obligation|duty|requirement|need)|(?:is|are) (?:\\w+ly )?(?:optional|voluntary)|makes? it optional)`,
      `(?<prohibition>(?:must|shall|may)(?:${NOT}| never| neither)|cannot|can['’]t|prohibits|forbids|bans|(?:is|are) (?:prohibited|forbidden|banned)|(?:is|are)${NOT} (?:allowed|permitted)|(?:does|do)${NOT} (?:allow|permit))`,
      '(?<liberty>may|can|allows|permits|lets|(?:is|are) (?:allowed|permitted|entitled|free)|(?:has|have|shall have) (?:the|a) right)',
      '(?<duty>must|shall|(?:has|have|needs?) to|requires|obliges|mandates|(?:is|are) (?:required|obliged|obligated|mandatory|compulsory))',
    ].join('|') +
    String.raw`)\b`,
  'g',
);
/** The fine that can follow: its figure says all of it. */
const OF_A_FINE =
  /^ (?:also )?(?:be )?(?:fined|imprisoned|jailed|punished|penali[sz]ed|(?:subject to|as high|as much|up to|reach|face|lead to|result in|cost|attract|go|amount to|incur|trigger|carry|mean)\b[^,;]{0,50}(?:fine|penalt|§))/;
/** So does that of "allows 72 hours", and the date of "shall apply from". */
const OF_A_FIGURE =
  /^ (?:(?:take|wait) (?:up to |as long as )?§|apply from §|(?:an? \w+ |the \w+ |\w+s )?(?:of )?(?:up to |only )?§)/;
/** "May not exceed" is the bound of its figure, and forbids nothing more. */
const OF_A_CEILING = /^ (?:exceed|be (?:more|longer|higher|later) than) §/;
const TAKES_OBJECT = /(?:requires?|obliges?|mandates|allows?|permits?|lets|prohibits|forbids|bans)$/;
const PREDICATE =
  /(?:optional|voluntary|mandatory|compulsory|prohibited|forbidden|banned|required|allowed|permitted)$/;
const SUBORDINATE =
  /\b(?:(?<!\b(?:provides|says|states|means|requires|so) )that|which|who|whether|if|where|unless)(?: it| they)? $/i;

export function modalsIn(words: string): Modal[] {
  const matches = [...words.matchAll(MODAL)].filter(
    ({ index }) => !SUBORDINATE.test(words.slice(Math.max(0, index - 24), index)),
  );
  return matches.flatMap((match, at): Modal | [] => {
    const { none, prohibition, liberty } = match.groups ?? {};
    const span = spanOf(match);
    const [previous, next] = [matches[at - 1], matches[at + 1]];
    const whole = words.slice(previous ? spanOf(previous).end : 0, span.start);
    const before = previous ? (whole.split(/[,;]| and | but /).at(-1) ?? '') : whole;
    const after = words.slice(span.end, next?.index);
    if (!none && !prohibition && (OF_A_FINE.test(after) || OF_A_FIGURE.test(after))) return [];
    if (prohibition && OF_A_CEILING.test(after)) return [];
    // In "requires that the controller must", the second says it all.
    if (next && TAKES_OBJECT.test(match[0]) && after.startsWith(' that ')) return [];
    const modality = none ? 'no duty' : prohibition ? 'prohibition' : liberty ? 'liberty' : 'duty';
    const place = {
      ...span,
      modality,
      clause: `${before} ${after}`,
      phrase: match[0] + after.split(' ', 3).join(' '),
    } as const;
    if (PREDICATE.test(match[0]) && !/^ (?:to|from) /.test(after))
      return { ...place, subject: '', action: before };
    const infinitive =
      match[0] === 'lets' ? /^( (?:the |an? )?\w+) (.*)/ : /^(.{0,80}?) (?:to|from) (?!the |an? )(.*)/;
    const [, object, action] =
      (/^ (?:for|on) /.test(after) || TAKES_OBJECT.test(match[0]) ? infinitive.exec(after) : null) ?? [];
    return {
      ...place,
      subject:
        object ??
        (TAKES_OBJECT.test(match[0]) ? '' : (before.split(',').findLast((part) => /\w/.test(part)) ?? '')),
      action: action ?? after,
    };
  });
}
