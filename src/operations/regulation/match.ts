import * as z from 'zod';
import { joined } from '../../law/passage.js';
import { NATURES } from '../../release/corpus/catalogue.js';
import type { EditionText } from '../../release/corpus/edition-text.js';
import type { StoredUnit } from '../../release/corpus/stored-unit.js';
import { UNIT_STATUSES } from '../../release/time/standing.js';
import { fetchCommand } from '../catalog/pack-summary.js';
import type { Found } from './pinpoint.js';

export const matchSchema = z.object({
  pack_id: z.string(),
  release: z.string(),
  jurisdiction: z.string().nullable(),
  nature: z.enum(NATURES),
  work_iri: z.string(),
  eid: z.string(),
  citation: z.string(),
  language: z.string(),
  heading: z.string().nullable(),
  text: z.string().nullable(),
  text_status: z.enum(['present', 'partial', 'not_fetched', 'not_in_force']),
  fetch_command: z.string().optional(),
  summary: z
    .string()
    .optional()
    .describe("The pack's own words, given in place of a text that was not fetched"),
  note: z.string().optional(),
  status: z.enum(UNIT_STATUSES),
  applies_from: z.string().nullable(),
  url: z.string().nullable(),
});

export type Match = z.infer<typeof matchSchema>;

export function textOf({ held, standing }: Found): EditionText {
  return held.release.corpus.textOf(standing.edition);
}

/** The words of a unit that is repealed or not yet in force are never quoted. */
export function isLaw({ standing }: Found): boolean {
  return standing.status === 'in_force' || standing.status === 'not_yet_applicable';
}

export function matchOf(found: Found, subtree: StoredUnit[]): Match {
  const { release, work } = found.held;
  const { unit, edition, status } = found.standing;
  const { carried_from: carriedFrom, application, summary } = unit.details;
  const text = isLaw(found) ? textOf(found).passageOf(unit, subtree) : null;
  const unfetched = isLaw(found) && text === null;
  const source = found.editions.find(({ date }) => date === carriedFrom) ?? edition;
  return {
    pack_id: release.pack,
    release: release.name,
    jurisdiction: release.catalogue.jurisdiction,
    nature: release.catalogue.nature,
    work_iri: work.iri,
    eid: unit.eid,
    citation: unit.citation,
    language: edition.language,
    heading: unit.heading,
    text,
    text_status: text !== null ? 'present' : unfetched ? 'not_fetched' : 'not_in_force',
    ...(unfetched && { fetch_command: fetchCommand(release), summary }),
    note: carriedFrom && `From the original act of ${carriedFrom}; consolidations print no recitals.`,
    status: edition.bill && isLaw(found) ? 'not_yet_in_force' : status,
    applies_from: application?.[0]?.from ?? null,
    url: source.url,
  };
}

/** The units round a unit, up to its article or annex. A chapter is no provision. */
export function enclosing(found: Found): StoredUnit[] {
  return textOf(found)
    .ancestorsOf(found.standing.unit)
    .filter(({ kind }) => kind !== 'division');
}

/**
 * The units whose sentence a unit goes on with, and then the unit. A numbered paragraph's later subparagraph is a
 * sentence of its own, so the one before it is no lead-in.
 */
export function sentenceOf(found: Found): StoredUnit[] {
  const chain = [...enclosing(found), found.standing.unit];
  return chain.slice(
    Math.max(
      0,
      chain.findLastIndex(({ eid }) => /__subpara_\d+$/.test(eid)),
    ),
  );
}

/** The words that lead into a list item, and those that follow the list and limit it. */
export function sentenceRound(found: Found): { lead_in: string | null; closing: string | null } {
  if (!isLaw(found)) return { lead_in: null, closing: null };
  const text = textOf(found);
  const chain = [...enclosing(found), found.standing.unit];
  const sentence = sentenceOf(found);
  const above = sentence.slice(0, -1);
  const limits = sentence
    .flatMap(({ details, parent }) =>
      (details.modifiers ?? []).map(({ by }) => ({ parent, limit: text.unit(by) })),
    )
    .flatMap(({ parent, limit }) =>
      limit && limit.num === null && limit.parent === parent && !chain.some(({ eid }) => eid === limit.eid)
        ? limit
        : [],
    );
  const closing = [
    ...above.toReversed().map((unit) => unit.closing_text),
    ...limits.map((limit) => text.passageOf(limit)),
  ];
  return {
    lead_in:
      joined(
        above.map((unit) => unit.text),
        '\n',
      ) || null,
    closing: joined([...new Set(closing)], '\n') || null,
  };
}
