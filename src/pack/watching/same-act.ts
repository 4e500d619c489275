import type { ServedRelease } from '../../release/library/served-release.js';
import { bare } from '../loose/acts.js';
import { compareTitles } from '../loose/likeness.js';
import { heldEditions } from './sources.js';
import type { ParsedText } from './text.js';

/** Enough of an act to know it again. */
export interface Likeness {
  readonly iri: string | null;
  readonly titles: readonly string[];
  readonly language: string | null;
  /** Of its first provision. */
  readonly eid: string | null;
  /** The digests of up to `SAMPLED` units, evenly spread and in reading order. */
  readonly sample: readonly string[];
}

const SAMPLED = 48;
const FEW = 6;
const RELATED_SHARE = 0.25;
/** Formats with no closing mark, so that a reader cannot tell a file that was cut off. */
const OPEN_ENDED = new Set(['text', 'markdown', 'jsonl']);

export function likenessOf({ work_iri, title, language, units }: ParsedText): Likeness {
  return { iri: work_iri, titles: title === null ? [] : [title], language, ...sampleOf(units) };
}

/** What a source has to resemble: the release's act, and what the last probe read. */
export function knownLikenesses(target: {
  language: string;
  release?: ServedRelease | undefined;
  work?: string | undefined;
  validators?: { likeness: Likeness } | undefined;
}): Likeness[] {
  const { release, work, language, validators } = target;
  const held = release && work !== undefined ? heldLikeness(release, work, language) : undefined;
  return [held, validators?.likeness].filter((likeness) => likeness !== undefined);
}

function heldLikeness(release: ServedRelease, work: string, language: string): Likeness | undefined {
  const { act, editions } = heldEditions(release, work, language) ?? {};
  const edition = editions?.findLast(({ units }) => units > 0);
  if (!act || !edition) return undefined;
  const { title, works } = release.catalogue;
  return {
    iri: act.iri,
    titles: works.length === 1 ? [title, ...act.names] : act.names,
    language: edition.language,
    ...sampleOf(edition.partial ? [] : release.corpus.textOf(edition).range(0, edition.units)),
  };
}

function sampleOf(
  units: readonly { eid: string; kind: string; substance: string }[],
): Pick<Likeness, 'eid' | 'sample'> {
  const provisions = units.filter(({ kind }) => kind !== 'recital');
  const step = Math.ceil(provisions.length / SAMPLED);
  const sample = provisions.filter((_, position) => position % step === 0).map(({ substance }) => substance);
  return { eid: provisions[0]?.eid ?? null, sample };
}

/** Why a text is no edition of the known act, if it is none. */
export function whyNotTheAct(text: ParsedText, known: Likeness): string | undefined {
  const digests = new Set(text.units.map(({ substance }) => substance));
  const found = known.sample.map((digest) => digests.has(digest));
  const isRelated = found.filter(Boolean).length >= Math.max(found.length * RELATED_SHARE, 1);
  const [iri, other] = [text.work_iri, known.iri].map((stated) => stated && bare(stated));
  const isComparable = Boolean(iri && other && schemeOf(iri) === schemeOf(other));
  const titles = known.titles.map((title) => (text.title === null ? null : compareTitles(title, text.title)));
  const isNamesake = titles.includes('same') || (titles.includes('dated') && isRelated);
  // One amendment can reword all of a very short text, and one that has no name is then known only by its numbering.
  const isShort =
    found.length < FEW && text.title === null && text.units.some(({ eid }) => eid === known.eid);
  const isSame = isComparable
    ? iri === other
    : isNamesake || isShort || (isRelated && !titles.includes('other_number')) || found.length === 0;
  if (!isSame)
    return `It is another document: \`${(text.title ?? text.work_iri ?? 'untitled').slice(0, 160)}\`.`;
  if (!isRelated && text.language !== null && known.language !== null && text.language !== known.language)
    return `It is in \`${text.language}\`, and not in \`${known.language}\`.`;
  const isCutOff = OPEN_ENDED.has(text.reader) && isBeginningOf(text, found);
  return isCutOff ? 'It ends long before the act does, as a file that was cut off.' : undefined;
}

/** A pack's author may name an act by another kind of identifier than its file does, which proves nothing. */
function schemeOf(iri: string): string {
  return iri.split('/').find((step) => step !== '') ?? '';
}

/** Nothing of the last half is there, and the text has no more than that explains. */
function isBeginningOf({ units }: ParsedText, found: readonly boolean[]): boolean {
  const kept = found.lastIndexOf(true) + 1;
  return (
    found.length >= FEW &&
    kept <= found.length / 2 &&
    (found.length >= SAMPLED / 2 || units.length <= kept + 1)
  );
}
