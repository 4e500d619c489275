import { type Citation, findCitations, parseCitation } from '../../law/citations/parse.js';
import type { IsoDate } from '../../law/dates.js';
import { LexpinError } from '../../law/errors.js';
import type { HeldWork, Library } from '../../release/library/library.js';
import { editionsIn } from '../../release/time/editions.js';
import {
  findUnits,
  type Found,
  nearestCitations,
  type Pinpoint,
  preferringTexts,
  type Text,
} from './pinpoint.js';
import { liesOutside, outsidePortions } from './portions.js';
import { designations, heldIn, languageOfName, type Reach } from './works.js';

interface Request {
  /** An eId or a citation, in any spelling. */
  readonly written: string;
  /** What `written` says, where the caller has read it already, as one item of a list. */
  readonly citation?: Citation;
  readonly language: string | undefined;
  readonly day: IsoDate;
}

/** One way to read what was written. */
interface Reading {
  readonly pinpoint: Pinpoint;
  readonly act: { readonly written: string; readonly keys: readonly string[] } | null;
}

type Located = Found & { inferred: boolean };

const MOST_LISTED = 25;
const MOST_IN_A_RUN = 200;

/** The one unit that a caller means. `inferred` says that only the unit's number told which act that is. */
export function locate(library: Library, reach: Reach, request: Request): Located {
  let last: { texts: Text[]; pinpoint: Pinpoint } | undefined;
  const { citation } = request;
  const ways = citation ? [{ pinpoint: citation, act: citation.act }] : readings(library, request.written);
  for (const { pinpoint, act } of ways) {
    const works = heldIn(
      act ? namedWorks(library, reach, act) : reach.unnamed,
      act ? request.language : undefined,
    );
    const texts = works.map((held) => textOf(held, request, act, works.length));
    const [found, ...others] = preferringTexts(
      texts.flatMap((text) => findUnits(text, pinpoint, request.day)),
    );
    if (found && others.length > 0) throw ambiguous(request.written, [found, ...others]);
    if (found) {
      editionsIn(found.held.work, request.language);
      return { ...found, inferred: !act && texts.length > 1 };
    }
    last = { texts, pinpoint };
  }
  const entry = entryOfRange(library, reach, request);
  if (entry) return entry;
  throw notFound(request, last?.texts ?? [], last?.pinpoint ?? request.written);
}

/**
 * A whole act, a list and a range all exist, so "there is no" would be false. They are refused, unless the source
 * has one entry for all that is listed.
 */
function entryOfRange(library: Library, reach: Reach, request: Request): Located | undefined {
  const { written, day } = request;
  const whole = library.acts.find(written).find(({ start, end }) => start === 0 && end === written.length);
  if (whole) {
    // This refuses an act that is not held.
    namedWorks(library, reach, { ...whole, written });
    throw new LexpinError('invalid_arguments', `\`${written}\` names an act, and no unit of it.`, {
      hint: `Add the unit, as in \`Article 1 ${written}\`; search_regulation finds units by their words.`,
    });
  }
  const citations = findCitations(written, library.acts);
  if (citations.length < 2) return undefined;
  const found = citations.slice(0, MOST_IN_A_RUN).map((citation) => {
    const { act } = citation;
    const works = act ? namedWorks(library, reach, act) : reach.unnamed;
    return works.flatMap((held) => findUnits(textOf(held, request, act, works.length), citation, day));
  });
  const [first, ...others] = new Map(
    found.flat().map((one) => [`${one.held.key} ${one.standing.unit.eid}`, one]),
  ).values();
  const isAllFound = found.filter((units) => units.length > 0).length === citations.length;
  if (first && others.length === 0 && isAllFound) return { ...first, inferred: !citations[0]?.act };
  throw new LexpinError('ambiguous', `\`${written}\` cites ${citations.length} units.`, {
    hint: 'Send one at a time, or give them all to search_regulation as its query.',
    candidates: (first ? [first, ...others] : [])
      .slice(0, MOST_LISTED)
      .map(({ standing }) => standing.unit.citation),
  });
}

function* readings(library: Library, written: string): Generator<Reading> {
  yield { pinpoint: written, act: null };
  const citation = parseCitation(written, library.acts);
  const name = library.acts.find(written).findLast(({ start, end }) => start > 0 && end === written.length);
  // An eId that is no citation, such as a UUID, is printed with its act's name after it.
  if (name)
    yield {
      pinpoint: written.slice(0, name.start).trim(),
      act: citation?.act ?? { ...name, written: written.slice(name.start) },
    };
  if (citation) yield { pinpoint: citation, act: citation.act };
}

/** An act that lacks the language still counts when the question is which act is meant. */
function textOf(held: HeldWork, { language }: Request, act: Reading['act'], among: number): Text {
  const lacksLanguage = among > 1 && !held.work.editions.some((edition) => edition.language === language);
  const wanted = (lacksLanguage ? undefined : language) ?? languageOfName(held, act?.written);
  return { held, editions: editionsIn(held.work, wanted) };
}

function namedWorks(library: Library, reach: Reach, act: NonNullable<Reading['act']>): HeldWork[] {
  const named = reach.works.filter(({ key }) => act.keys.includes(key));
  if (named.length > 0) return named;
  const elsewhere = library.works.filter(({ key }) => act.keys.includes(key));
  if (elsewhere.length > 0) {
    throw new LexpinError(
      'invalid_arguments',
      `The citation names \`${act.written}\`, but the other arguments ask for another act.`,
      {
        hint: `It is in the pack ${elsewhere.map(({ release }) => release.pack).join(', ')}. Leave out pack_id, work_iri and release, or make them agree.`,
      },
    );
  }
  throw new LexpinError('work_not_found', `No served pack holds an act called \`${act.written}\`.`, {
    hint: `That says nothing of the act itself. Served: ${library.works
      .slice(0, 20)
      .map(({ work }) => work.names[0])
      .join(', ')}.`,
  });
}

function ambiguous(written: string, found: readonly Found[]): LexpinError {
  return new LexpinError('ambiguous', `\`${written}\` can mean ${found.length} units.`, {
    hint: 'Send one of these citations, or give pack_id or work_iri.',
    candidates: found.map(({ held, standing }) => `${standing.unit.citation} (pack ${held.release.pack})`),
  });
}

function notFound({ written, day }: Request, texts: readonly Text[], pinpoint: Pinpoint): LexpinError {
  if (texts.length > 0 && texts.every(({ editions }) => editions[0].partial)) {
    return new LexpinError(
      'unit_not_held',
      `\`${written}\` is not among the provisions that the pack cites.`,
      {
        hint: `It may well exist: the text of ${designations(texts.map(({ held }) => held))} is not attached.`,
      },
    );
  }
  const portions = texts.filter((text) => liesOutside(text, pinpoint, day));
  if (portions.length > 0 && portions.length === texts.length) return outsidePortions(written, portions);
  const lacksRecitals = /^rec/i.test(written) && texts.some(({ editions }) => editions[0].consolidated);
  const where =
    texts.length > 0
      ? `any held edition of ${designations(texts.map(({ held }) => held))}`
      : 'the packs asked';
  return new LexpinError('unit_not_found', `There is no \`${written}\` in ${where}.`, {
    hint:
      portions.length > 0
        ? `Only part of ${designations(portions.map(({ held }) => held))} is held, so it may exist there. Name the act.`
        : lacksRecitals
          ? 'Only a consolidated text is held, and those print no recitals.'
          : 'Send one eId or one citation, such as `Article 5(1) GDPR`; search_regulation finds units by their words.',
    candidates: texts
      .slice(0, 6)
      .flatMap((text) => nearestCitations(text, pinpoint, day).slice(0, texts.length > 1 ? 1 : 3)),
  });
}
