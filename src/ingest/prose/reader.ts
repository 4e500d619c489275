import { LexpinError } from '../../law/errors.js';
import type { Draft } from '../draft.js';
import type { Ledger } from '../ledger.js';
import { nameUnits } from '../naming.js';
import { Scribe } from '../numbering/scribe.js';
import type { Identity, Reading } from '../reading.js';
import type { Block } from './block.js';
import type { Tradition } from './elements.js';
import { gapsIn, listed } from './chain.js';
import { withoutContents } from './contents.js';
import { withoutRemarks } from './editorial.js';
import { discard, readFront } from './front.js';
import { areLists, headedSections } from './headed-sections.js';
import { type Head, headsOf } from './heads.js';
import { identityOf } from './identity.js';
import { languageOf } from './language.js';
import { linesOf, type ProseLine } from './lines.js';
import type { Family, Opening } from './openings.js';
import { buildOutline } from './outline.js';
import { type Annex, fromEnactingTerms, splitAnnexes } from './parts.js';
import { markRepealed } from './repeal.js';
import { chainOf, familyOf, openingsIn } from './scheme.js';
import { signaturesIn } from './signatures.js';
import { isTitle } from './titles.js';

/** In words. More than this before the first provision may be law that was not recognised. */
const LONGEST_PREFACE = 300;

/** Reads numbered prose. The caller has entered the source in the ledger, and discarded the page furniture. */
export function readProse(
  blocks: readonly Block[],
  ledger: Ledger,
  stated: Partial<Identity> = {},
): Omit<Reading, 'reader'> {
  const footnotes = new Map<string, string>();
  const all = linesOf(blocks, footnotes);
  const unremarked = withoutRemarks(all, footnotes);
  const scribe = new Scribe(ledger, footnotes);
  const lines = withoutContents(unremarked, scribe);
  const parts = splitAnnexes(lines, openingsIn(lines));
  const main = unsigned(parts.main, scribe);

  const openings = openingsIn(main);
  const numbering = familyOf(openings, main);
  const numbered = numbering ? chainOf(numbering, openings, main) : [];
  const provisions = areLists(numbered, openings, main) ? [] : numbered;
  const family = provisions[0]?.family;
  const heads = family ? fromEnactingTerms(headsOf(main, provisions), main) : headedSections(main);
  if (heads.length === 0) throw unstructured();

  const language = stated.language ?? languageOf(lines);
  const tradition = traditionOf(family, language);
  const front = main.slice(0, heads[0]?.from);
  const drafts = [
    ...readFront(front, family !== 'art' && family !== 'sign', scribe),
    ...buildOutline(heads, main, tradition, scribe),
    ...parts.annexes.flatMap((annex) => readAnnex(annex, tradition, scribe)),
  ];
  for (const unit of drafts) markRepealed(unit);
  scribe.discardUncitedFootnotes();
  const { units, warnings } = nameUnits(drafts);
  if (!units.some(({ text, status }) => text !== '' || status === 'repealed')) throw unstructured();
  const discards = ledger.close(units);
  return {
    ...identityOf(front, lines, { ...stated, language }, footnotes),
    units,
    amendments: [],
    discards,
    warnings: [
      ...longPreface(discards.preface ?? 0, lines),
      ...gapsIn(provisions),
      ...outOfOrder(openings, provisions),
      ...warnings,
    ],
  };
}

function traditionOf(family: Family | undefined, language: string | null): Tradition {
  if (family === 'art') return 'civil';
  if (language === 'en' || (language === null && family !== 'sign')) return 'common';
  return family === 'sign' ? 'german' : 'civil';
}

function unsigned(lines: readonly ProseLine[], scribe: Scribe): ProseLine[] {
  const end = signaturesIn(lines);
  for (const current of lines.slice(end)) discard('signature', current, scribe);
  return lines.slice(0, end);
}

function readAnnex({ heading, lines }: Annex, tradition: Tradition, scribe: Scribe): Draft[] {
  const own = unsigned(lines, scribe);
  const articles = chainOf('art', openingsIn(own), own);
  const head: Head = { ...heading, at: 0, from: 0, kind: 'annex', level: undefined };
  const inner = headsOf(own, articles.length > 1 ? articles : []).filter(({ from }) => from > 0);
  return buildOutline([head, ...inner], own, tradition, scribe);
}

/** A heading that breaks the order may be quoted, or may start a second act. Either way the user should look. */
function outOfOrder(openings: readonly Opening[], provisions: readonly Opening[]): string[] {
  const [first] = provisions;
  if (!first || first.family === 'bare' || first.family === 'decimal') return [];
  const read = new Set(provisions);
  const strays = openings
    .filter((opening) => opening.family === first.family && !read.has(opening))
    .filter(({ rest }) => rest === '' || isTitle(rest))
    .map(({ num }) => `\`${num}\``);
  if (strays.length === 0) return [];
  return [`Headings out of order are read as text of the provision before them: ${listed(strays)}.`];
}

function longPreface(words: number, lines: readonly ProseLine[]): string[] {
  if (words < LONGEST_PREFACE) return [];
  const all = lines.reduce((sum, { text }) => sum + text.split(' ').length, 0);
  return words > all / 4 ? [`The ${words} words before the first provision are in no unit.`] : [];
}

function unstructured(): LexpinError {
  return new LexpinError(
    'not_legislation',
    'The text has no articles, numbered sections or headings with text under them.',
    { hint: 'Start each provision on a new line with its number, such as `Article 1` or `1. Purpose`.' },
  );
}
