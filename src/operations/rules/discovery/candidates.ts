import * as z from 'zod';
import { shortName } from '../../../rules/program/program.js';
import { rank } from '../../../search/rank.js';
import { nextSchema } from '../../envelope/paging.js';
import type { Found } from '../../regulation/pinpoint.js';
import type { Package } from '../packages.js';
import { naming } from './declarations.js';
import {
  atomCall,
  citationsOf,
  entrySchema,
  normEntry,
  pinned,
  predicateEntry,
  predicateSchema,
  reviewSchema,
  roleSchema,
} from './entries.js';
import { type Subject, type SubjectIndex, subjectIndexes } from './subjects.js';

export const KINDS = ['predicate', 'norm', 'policy', 'source'] as const;

export const candidateSchema = entrySchema.extend({
  kind: z.enum(KINDS),
  review: reviewSchema,
  package: z.string(),
  score: z.number().describe('Overlap of words, not applicability'),
  role: roleSchema.optional(),
  question: predicateSchema.shape.question,
  citations: z.array(z.string()),
  status: z.string().optional().describe('Of a source, on the day `asOf`'),
  text: z.string().optional().describe("A source's words, where they are held"),
  textIsPartial: z.boolean().optional(),
  summary: z.string().optional().describe("The pack's own words on a source whose text is not held"),
  next: nextSchema,
});

export type Candidate = z.infer<typeof candidateSchema>;

export interface Findings {
  readonly candidates: readonly Candidate[];
  readonly weak: boolean;
}

export interface Search {
  /** The query as it was sent, and what is left of it without its citations and the names of acts. */
  readonly written: string;
  readonly words: string;
  readonly cited: readonly Found[];
  readonly kinds: readonly Candidate['kind'][];
  readonly language: string | undefined;
  readonly limit: number;
}

/** One who searches wants a question to ask, so on equal words that comes before its data and its source. */
export const STANDING = {
  question: 1.4,
  verdict: 1,
  policy: 1,
  norm: 0.9,
  input: 0.85,
  table: 0.85,
  source: 0.8,
} as const;

/** Above any overlap of words: what a query names outright. */
export const NAMED_SCORE = 10;

export function findSubjects(packages: readonly Package[], search: Search): Findings {
  const { written, words, kinds, language } = search;
  const indexes = packages.flatMap(subjectIndexes).filter(({ kind }) => kinds.includes(kind));
  const named = indexes.flatMap((within) =>
    within.subjects.flatMap((subject) => {
      const isNamed = subject.name === written || shortName(subject.name) === written;
      if (!isNamed && !restsOnAny(within.found, subject, search.cited)) return [];
      return candidateOf(within, subject, isNamed ? NAMED_SCORE : NAMED_SCORE / 2, language ?? 'en');
    }),
  );
  // All are ranked, since their standing reorders them and a page must not depend on its size.
  const all = indexes.reduce((sum, { subjects }) => sum + subjects.length, 1);
  const { hits, weak } = rank(
    words,
    indexes.map(({ index }) => index),
    all,
  );
  const shownIn = language ?? (hits[0] && indexes[hits[0].index]?.index.language);
  const matched = hits.flatMap(({ index, position, score }) => {
    const within = indexes[index];
    const subject = within?.subjects[position];
    return within && subject ? candidateOf(within, subject, score, shownIn) : [];
  });
  return { candidates: [...named, ...matched], weak: weak && named.length === 0 };
}

function restsOnAny({ law }: Package, { cites }: Subject, units: readonly Found[]): boolean {
  return units.some(({ held, standing: { unit } }) =>
    cites.some(
      (cite) => `${cite.eid}__`.startsWith(`${unit.eid}__`) && law.anchorOf(cite)?.work_iri === held.work.iri,
    ),
  );
}

function candidateOf({ found }: SubjectIndex, subject: Subject, score: number, language?: string): Candidate {
  const shared = {
    kind: subject.kind,
    package: found.release.pack,
    citations: citationsOf(found.law, subject.cites),
  };
  if (subject.kind === 'norm') {
    const next = atomCall(found, subject.norm);
    return { ...shared, ...normEntry(subject.norm, language), score: score * STANDING.norm, next };
  }
  const within = { ...pinned(found), ...(language !== 'en' && { language }) };
  if (subject.kind === 'policy') {
    const entry = naming(subject, language);
    const signature = `${entry.name}(${subject.policy.units.join(', ')})`;
    const next = { tool: 'law_packages', arguments: within };
    return { ...shared, ...entry, signature, score: score * STANDING.policy, next };
  }
  const entry = predicateEntry(subject.predicate, language);
  const next = { tool: 'law_rules', arguments: { ...within, predicate: entry.name, contract: true } };
  return { ...shared, ...entry, score: score * STANDING[entry.question ? 'question' : entry.role], next };
}
