import type { ActMention } from './acts.js';
import { DESCRIPTION } from './lists.js';
import { type Passage, sticky } from './passage.js';
import { looksLikeAct, russianName, unknownName, unknownNameBefore } from './unknown-acts.js';
import type { ActType } from './languages.js';
import { ACT_WORDS, ASIDE, anyOf, word } from './words.js';

/** The words that say which act a citation is to. */
export interface Attribution extends ActMention {
  /** Set where the act is not named: "this Regulation", "that Directive" or "thereof", "the Act". */
  readonly pointer?: 'this' | 'that' | 'the';
  readonly type?: ActType;
}

const ACT_WORD = anyOf(ACT_WORDS.keys());
const LINK = sticky(
  String.raw`${ASIDE}(?:\s?[,–—-])?\s{0,4}` +
    String.raw`(?:(?<of>${word('of')})\s{1,4}|(?:${word('says')} )?(?<in>to|in|under|к)\s{1,4}|(?<bracket>[([]))?`,
);
const LAST_WORD = sticky(String.raw`\s*(?:$|[.;:?!)\]])`);
const BEFORE_CITATION = new RegExp(String.raw`(?:'s)?(?:[,:]| [-–—]| ${word('says')} in)? {0,3}\(?$`, 'i');
const NUMBER_OF_ACT = sticky(String.raw`\d{2,4}/\d{1,4}(?![\d/])`);
const THE = sticky(String.raw`${word('the')}\s{0,4}`);
const THEREOF = sticky(word('thereof'));
const POINTED = sticky(
  String.raw`(?:(?<this>${word('this')})|${word('that')})\s(?:same\s|même\s|implementing\s|delegated\s)?(?<type>${ACT_WORD})`,
);
/** These say "of" by their own form. */
const GENITIVE = /^(?:dudit|diese[sr]|[а-я])/i;
/** British drafters name an act once for several citations: "section 6 of, and Schedule 1 to, the Hives Act". */
const DEFERRED = sticky(
  String.raw` (?<of>of|to)(?:,(?: [^;—\n]{1,300}? (?:of|to|under),)??| (?:and|or) [^;—\n]{1,100}? (?:of|to)) (?=th(?:e|at|is) )`,
);
const SECOND_NAME = sticky(String.raw` ?\((?:the )?`);
/** The act named after a citation. Only an annex is said to be "to" its act. */
export function actAfter(passage: Passage, from: number, ofAnnex: boolean): Attribution | null {
  const described = passage.after(DESCRIPTION, from);
  return actAt(passage, from, ofAnnex) ?? (described === null ? null : actAt(passage, described, ofAnnex));
}

function actAt(passage: Passage, from: number, ofAnnex: boolean): Attribution | null {
  const link = passage.match(DEFERRED, from) ?? passage.match(LINK, from);
  const linked = from + (link?.[0].length ?? 0);
  const { of, in: within, bracket } = link?.groups ?? {};
  if (within?.toLowerCase() === 'to' && !ofAnnex) return null;
  const thereof = passage.after(THEREOF, of ? linked - of.length - 1 : linked);
  if (thereof !== null) return { start: linked, end: thereof, keys: [], pointer: 'that' };
  const start = passage.actFrom(linked) ? linked : (passage.after(THE, linked) ?? linked);
  const known = passage.actFrom(start);
  // In "Article 5, the GDPR says" or "Article 5, this Directive applies", the act begins a new clause.
  const attached = of !== undefined || within !== undefined;
  if (known && (attached || start === linked)) return withSecondName(passage, known);
  const pointed = passage.match(POINTED, start);
  if (pointed && (attached || GENITIVE.test(pointed[0]))) {
    const type = ACT_WORDS.get(pointed.groups?.type?.toLowerCase() ?? '');
    return {
      start,
      end: start + pointed[0].length,
      keys: [],
      pointer: pointed.groups?.this ? 'this' : 'that',
      type,
    };
  }
  if (!attached && (start !== linked || /\n/.test(link?.[0] ?? ''))) return null;
  const numbered = within ? null : passage.after(NUMBER_OF_ACT, start);
  if (numbered !== null) return { start, end: numbered, keys: [] };
  const name =
    russianName(passage, start) ?? unknownName(passage, start, of !== undefined || within === 'to');
  if (!name || (bracket && passage.text[name.end] !== ')')) return null;
  const written = passage.text.slice(start, name.end);
  // In "subject to Article 36, ENISA shall", the name begins a new clause.
  const setOff = (!attached || /^de[rs]$/.test(of ?? '')) && link?.[0].includes(',');
  if (setOff && !passage.match(LAST_WORD, name.end) && !looksLikeAct(written)) return null;
  const type = ACT_WORDS.get(written.toLowerCase());
  if (type === undefined) return { ...name, keys: [] };
  if (/^(?:charter|treaty|constitution|convention)$/i.test(written)) return { ...name, keys: [] };
  if (/^[а-я]/i.test(written)) return { ...name, keys: [] };
  if (!(of ?? (within === 'to' && start !== linked))) return null;
  // "The Regulation" and "the Act" are not names, and mean whichever act is being spoken of.
  const generic = type !== 'other' || /^act$/i.test(written);
  return generic ? { ...name, keys: [], pointer: 'the', type } : { ...name, keys: [] };
}

/** Takes in `(GDPR)` after `Regulation (EU) 2016/679`, and sees that a `GDPR Implementation Act` is another act. */
function withSecondName(passage: Passage, known: ActMention): Attribution {
  const second = passage.actFrom(passage.after(SECOND_NAME, known.end) ?? -1);
  const twin = passage.actFrom(known.end + 1);
  if (twin?.keys.some((key) => known.keys.includes(key))) return { ...known, end: twin.end };
  if (second && passage.text[second.end] === ')' && second.keys.some((key) => known.keys.includes(key))) {
    return { ...known, end: second.end + 1 };
  }
  const rest = /^(?: \p{Lu}\p{L}{1,30}){1,3} (?:Act|Law|Regulations?|Directive)\b/u.exec(
    passage.text.slice(known.end, known.end + 120),
  );
  if (rest) return { start: known.start, end: known.end + rest[0].length, keys: [] };
  const noun = /^ (?:regulation|directive|act)\b(?! ?[(\d])/i.exec(
    passage.text.slice(known.end, known.end + 14),
  );
  return { ...known, end: known.end + (noun?.[0].length ?? 0) };
}

/** The act named straight before a citation, no further back than `limit`. */
export function actBefore(passage: Passage, until: number, limit: number): Attribution | null {
  const gap = BEFORE_CITATION.exec(passage.text.slice(Math.max(limit, until - 16), until))?.[0] ?? '';
  const end = until - gap.length;
  const known = passage.actUntil(end);
  if (known && known.start < limit) return null;
  if (known) return known;
  const name = unknownNameBefore(passage, end, limit);
  return name && { ...name, keys: [] };
}
