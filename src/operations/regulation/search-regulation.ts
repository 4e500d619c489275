import * as z from 'zod';
import { nextSchema, opening, shrinking } from '../envelope/paging.js';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import { profileField } from '../profile/entity-profile.js';
import { readOrganisation } from '../profile/organisation.js';
import { packLabel, packWarnings, select } from '../selection.js';
import { decidedAtomSchema } from './atoms/decide.js';
import { limitedPackSchema } from './atoms/register-packs.js';
import { type AtomFinder, atomFinder, atomsNote, briefAtoms } from './atoms/unit-atoms.js';
import {
  contextOf,
  contextSchema,
  definitionSchema,
  definitionsOf,
  MODIFIERS_NOTE,
  modifierSchema,
  modifiersOf,
  unquoted,
} from './closure.js';
import { matchOf, matchSchema, sentenceRound, textOf } from './match.js';
import { otherPlaces, outOfSight } from './search/blind-spots.js';
import { findHits } from './search/find.js';
import { readQuery } from './search/query.js';
import type { Hit } from './search/ranked.js';
import { editionWarnings, unitWarnings } from './unit-warnings.js';
import { reachOf } from './works.js';

const rankedSchema = matchSchema.extend({
  score: z.number(),
  lead_in: z.string().optional(),
  closing: z.string().optional(),
  next: nextSchema.optional().describe('The whole of a text that is given in part'),
});

const output = z.object({
  as_of: z.string(),
  matches: z.array(rankedSchema),
  context: z.array(contextSchema),
  definitions: z.array(definitionSchema),
  modifiers: z.array(modifierSchema),
  modifiers_note: z.string(),
  atoms: z.array(decidedAtomSchema),
  atoms_note: z.string().optional(),
  applicability: z.enum(['reported', 'decided']),
  totals: z.object({
    matches: z.number(),
    atoms: z.number(),
    context: z.number(),
    definitions: z.number(),
    modifiers: z.number(),
  }),
  packs: z
    .array(limitedPackSchema)
    .describe('The packs searched. A sole one has its limitations when the matches are weak'),
  warnings: z.array(z.string()),
  next: nextSchema.nullable(),
});

type Data = z.infer<typeof output>;

/** One match with its closure. */
interface Entry extends Pick<Data, 'context' | 'definitions' | 'modifiers' | 'atoms' | 'warnings'> {
  readonly match: z.infer<typeof rankedSchema>;
}

const SUPPORT_KEPT = 3;
const ATOMS_KEPT = 6;
const TEXT_CAPS = [4000, 2000, 1000];

export const searchRegulation = defineOperation({
  name: 'search_regulation',
  description:
    'Find the provisions that answer a question, in legal or everyday words or by citation, as they read on a date. Gives their exact text, the definitions they use, their duties, and what amends or disapplies them.',
  toolset: 'regulation',
  scope: 'law:read',
  input: z.strictObject({
    query: z.string().trim().min(1).max(10_000),
    as_of: field.asOf,
    pack_id: field.packId,
    entity_profile: profileField,
    limit: z.int().min(1).max(100).default(5),
    language: field.language,
    release: field.release,
    offset: field.offset,
  }),
  output,
  offered: (library) => library.works.length > 0,
  handle(input, { library, today }) {
    const day = input.as_of ?? today();
    const selection = select(library, input);
    const query = readQuery(library, reachOf(library, selection), input.query);
    const found = findHits(query, { day, language: input.language, limit: input.offset + input.limit });
    const atomsOf = atomFinder(input.entity_profile && readOrganisation(library, input.entity_profile), day);
    const entries = found.hits.slice(input.offset).map((hit) => entryOf(hit, day, atomsOf));
    const matched = [...new Set(found.hits.map(({ held }) => held.release))];
    const isDecided =
      input.entity_profile !== undefined && matched.some(({ catalogue }) => catalogue.rules?.norms);
    const releases = [...new Set([...found.searched, ...found.hits].map(({ held }) => held.release))];
    const warnings = [
      ...query.warnings,
      ...otherPlaces(query, matched, library),
      ...found.warnings,
      ...(found.isWeak ? outOfSight(found.searched, query.names.size > 0 ? [] : selection.unnamed) : []),
    ];
    // What one pack fails to answer is often what it says that it leaves out.
    const withLimitations = found.isWeak && releases.length === 1;
    // Every release that could answer is pinned, so that the next page ranks the same acts.
    const pinned = {
      ...input,
      as_of: day,
      release: [...new Set(query.works.map(({ release }) => release.name))],
    };

    const page = (size: number): Data => {
      const shown = entries.slice(0, size);
      const [context, definitions, modifiers] = [
        merged(shown, 'context'),
        merged(shown, 'definitions'),
        merged(shown, 'modifiers'),
      ];
      const atoms = merged(shown, 'atoms');
      const rest = { ...pinned, offset: input.offset + size, limit: entries.length - size };
      return {
        as_of: day,
        matches: shown.map(({ match }) => match),
        context,
        definitions,
        modifiers,
        modifiers_note: MODIFIERS_NOTE,
        atoms,
        atoms_note: atomsNote(matched),
        applicability: isDecided ? 'decided' : 'reported',
        totals: {
          matches: entries.length,
          atoms: atoms.length,
          context: context.length,
          definitions: definitions.length,
          modifiers: modifiers.length,
        },
        packs: releases.map((release) => ({
          ...packLabel(release),
          limitations: withLimitations ? release.catalogue.limitations : undefined,
        })),
        warnings: [
          ...warnings,
          ...merged(shown, 'warnings'),
          ...packWarnings(matched.length > 0 ? matched : releases, day),
        ],
        next: rest.limit > 0 ? { tool: 'search_regulation', arguments: rest } : null,
      };
    };
    const data = page(entries.length);
    return {
      data,
      releases,
      *smaller() {
        yield { ...data, definitions: unquoted(data.definitions) };
        yield withLessSupport(data);
        for (const cap of TEXT_CAPS) yield withShorterTexts(withLessSupport(data), cap);
        for (const size of shrinking(entries.length))
          yield withShorterTexts(withLessSupport(page(size)), Math.min(...TEXT_CAPS));
        yield withShorterTexts(withLessSupport(page(1), 1), Math.min(...TEXT_CAPS));
      },
    };
  },
});

function entryOf(hit: Hit, day: string, atomsOf: AtomFinder): Entry {
  const subtree = textOf(hit).subtreeOf(hit.standing.unit);
  const { lead_in, closing } = sentenceRound(hit);
  const score = Math.round(hit.score * 1000) / 1000;
  return {
    match: { ...matchOf(hit, subtree), score, lead_in: lead_in ?? undefined, closing: closing ?? undefined },
    context: contextOf(hit),
    definitions: definitionsOf(hit, subtree, true),
    modifiers: modifiersOf(hit, subtree),
    atoms: atomsOf(hit, subtree),
    warnings: [...unitWarnings(hit, day), ...editionWarnings(hit, day)],
  };
}

/** One list of all entries, with each item once. */
function merged<List extends Exclude<keyof Entry, 'match'>>(
  entries: readonly Entry[],
  list: List,
): Entry[List][number][] {
  const items = entries.flatMap((entry): Entry[List][number][] => entry[list]);
  const keyOf = (
    item: string | { release: string; citation: string; basis?: string; id?: string; subject?: string },
  ): string =>
    typeof item === 'string' ? item : [item.release, item.citation, item.basis, item.id, item.subject].join();
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

/** Every modifier stays, by its citation: a match without its exception would mislead. */
function withLessSupport(data: Data, most = Infinity): Data {
  return {
    ...data,
    context: unquoted(data.context.slice(0, Math.min(most, SUPPORT_KEPT))),
    definitions: unquoted(data.definitions.slice(0, Math.min(most, SUPPORT_KEPT))),
    modifiers: unquoted(data.modifiers),
    atoms: briefAtoms(data.atoms.slice(0, Math.min(most, ATOMS_KEPT))),
  };
}

function withShorterTexts(data: Data, cap: number): Data {
  const matches = data.matches.map((match): Entry['match'] => {
    const { text, lead_in, closing, eid, work_iri, language, release } = match;
    if ([text, lead_in, closing].every((words) => (words?.length ?? 0) <= cap)) return match;
    const next = { tool: 'get_unit', arguments: { eid, as_of: data.as_of, work_iri, language, release } };
    const shortened = {
      text: text && opening(text, cap),
      lead_in: lead_in && opening(lead_in, cap),
      closing: closing && opening(closing, cap),
    };
    return { ...match, ...shortened, text_status: 'partial', next };
  });
  return { ...data, matches };
}
