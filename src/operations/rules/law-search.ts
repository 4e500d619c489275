import * as z from 'zod';
import { tokensOf } from '../../search/query.js';
import { nextSchema } from '../envelope/paging.js';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import { otherPlaces } from '../regulation/search/blind-spots.js';
import { readQuery } from '../regulation/search/query.js';
import { reachOf } from '../regulation/works.js';
import { packWarnings, select } from '../selection.js';
import {
  type Candidate,
  candidateSchema,
  type Findings,
  findSubjects,
  KINDS,
} from './discovery/candidates.js';
import { packageLabel, packageLabelSchema } from './discovery/entries.js';
import { paged } from './discovery/page.js';
import { findSources, sourcesOf } from './discovery/sources.js';
import { hasRules, packagesOf, selectPackages } from './packages.js';

const NOTE =
  'Similarity is not applicability: compare the candidates. This list establishes no fact and no norm; only law_ask does.';
const NOT_ABSENT =
  "That does not show that the norm is absent, or that the law is silent: try the act's own words, or read law_packages.";
const MOST_NAMED = 12;
/** Each further candidate of a kind counts for less, so that a short list shows a question, its data and its source. */
const FURTHER_OF_A_KIND = 0.85;
const MOST_DISCOUNTS = 3;

const output = z.object({
  candidates: z.array(candidateSchema),
  weak: z.boolean().describe('No rule matches well or, when only sources are asked for, no source'),
  note: z.string(),
  asOf: z.string().describe('The day on which sources were read. Rules of all dates are searched'),
  packages: z.array(packageLabelSchema).describe('The packages searched'),
  warnings: z.array(z.string()),
  next: nextSchema.nullable(),
});

export const lawSearch = defineOperation({
  name: 'law_search',
  description:
    'Find the executable question for a case, in your own words: predicates, norms, deadline policies and sources, each with a ready next call. Similarity is not applicability.',
  toolset: 'rules',
  scope: 'law:read',
  input: z.strictObject({
    query: z.string().trim().min(1).max(10_000),
    package: field.name.optional(),
    kinds: z.array(z.enum(KINDS)).min(1).optional(),
    limit: z.int().min(1).max(100).default(8),
    offset: field.offset,
    language: field.language,
    release: field.release,
  }),
  output,
  offered: hasRules,
  handle(input, { library, today }) {
    const day = today();
    const selection = select(library, { pack_id: input.package, release: input.release });
    const unnamed = selectPackages(library, input).map(({ release }) => release);
    const reachable = selection.releases.filter(({ catalogue }) => catalogue.rules !== undefined);
    const query = readQuery(library, reachOf(library, { releases: reachable, unnamed }), input.query);
    const releases = query.names.size > 0 ? [...new Set(query.works.map(({ release }) => release))] : unnamed;
    const packages = packagesOf(releases);

    const { kinds = KINDS, language } = input;
    const sources = sourcesOf(query, language, day);
    const search = {
      cited: sources.cited,
      written: input.query,
      words: saysNothing(query.words) ? '' : query.words,
      kinds,
      language,
      limit: input.offset + input.limit + 1,
    };
    const findings = [
      ...(kinds.some((kind) => kind !== 'source') ? [findSubjects(packages, search)] : []),
      ...(kinds.includes('source') ? [findSources(sources, search)] : []),
    ];
    const candidates = merged(findings);
    const weak = findings[0]?.weak ?? true;
    const textOnly = selection.unnamed
      .filter((release) => !reachable.includes(release))
      .map(({ pack }) => pack);
    const warnings = [
      ...query.warnings,
      ...weakness(candidates, findings),
      ...(weak && textOnly.length > 0
        ? [
            `Packs without rules were not searched (${textOnly.slice(0, MOST_NAMED).join(', ')}): use search_regulation.`,
          ]
        : []),
    ];

    return paged(candidates, input, releases, (shown, offset) => {
      const answering = releases.filter(({ pack }) => shown.some((candidate) => candidate.package === pack));
      const rest = { ...input, offset, release: releases.map(({ name }) => name) };
      return {
        candidates: shown,
        weak,
        note: NOTE,
        asOf: day,
        packages: packages.map(packageLabel),
        warnings: [...otherPlaces(query, answering, library), ...warnings, ...packWarnings(answering, day)],
        next: offset === null ? null : { tool: 'law_search', arguments: rest },
      };
    });
  },
});

/** A summary may be bilingual, and in another language's index `the` and `not` would count as words. */
function saysNothing(words: string): boolean {
  return tokensOf(words, 'en').every(({ stop }) => stop);
}

/** Best first. One that matched in several languages keeps its best score. */
function merged(findings: readonly Findings[]): Candidate[] {
  const seen = new Set<string>();
  const earlier = new Map<string, number>();
  return findings
    .flatMap(({ candidates }) => candidates)
    .sort(byScore)
    .filter(({ kind, id }) => seen.size < seen.add(`${kind} ${id}`).size)
    .map((candidate) => {
      const sort = candidate.question ? 'question' : (candidate.role ?? candidate.kind);
      const count = earlier.get(sort) ?? 0;
      earlier.set(sort, count + 1);
      return { ...candidate, score: candidate.score * FURTHER_OF_A_KIND ** Math.min(count, MOST_DISCOUNTS) };
    })
    .sort(byScore)
    .map((candidate) => ({ ...candidate, score: Math.round(candidate.score * 1000) / 1000 }));
}

function byScore(a: Candidate, b: Candidate): number {
  return b.score - a.score;
}

function weakness(candidates: readonly Candidate[], findings: readonly Findings[]): string[] {
  if (candidates.length === 0) return [`Nothing matched. ${NOT_ABSENT}`];
  if (findings.every(({ weak }) => weak)) return [`The matches are weak, and may be noise. ${NOT_ABSENT}`];
  return findings[0]?.weak
    ? [`A source matches, but no predicate, norm or policy matches well. ${NOT_ABSENT}`]
    : [];
}
