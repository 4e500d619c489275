import * as z from 'zod';
import type { Work } from '../../release/corpus/catalogue.js';
import { type LockedSource, readLockedSources } from '../../release/format/sources.js';
import { eventSchema, eventsOf } from '../calendar/events.js';
import { nextSchema, shrinking } from '../envelope/paging.js';
import { relationshipsOf, withheldRelationships } from '../entitlement.js';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import { profileReads, profileReadsSchema } from '../profile/keys.js';
import { entrySchema, questionEntries } from '../rules/discovery/entries.js';
import { packWarnings, select, soleRelease } from '../selection.js';
import { coverageSchema, describeCoverage, relationshipSchema } from './pack-coverage.js';
import { packSummary, packSummarySchema } from './pack-summary.js';

const workSchema = z.object({
  work_iri: z.string(),
  designation: z.string(),
  role: z.string(),
  names: z.array(z.string()).readonly(),
  in_force_from: z.string().nullable(),
  editions: z.array(
    z.object({
      date: z.string().nullable(),
      language: z.string(),
      url: z.string().nullable(),
      units: z.number(),
      has_text: z.boolean(),
      source_sha256: z.string().nullable(),
      includes: z.array(z.string()).optional(),
      warning: z.string().nullable(),
    }),
  ),
});

const output = packSummarySchema.extend({
  earlier_releases: z.array(z.string()),
  profile: profileReadsSchema.nullable().describe('What its duties read of an entity profile'),
  coverage: coverageSchema.nullable().describe('Where its duties are modelled, and what is left out there'),
  relationships: z.array(relationshipSchema).describe('What it says of other packs, and served packs of it'),
  events: z.array(eventSchema).describe('For get_filing_calendar'),
  questions: z.array(entrySchema).describe('For law_ask'),
  works: z.array(workSchema),
  total: z.number().describe('Of its works'),
  warnings: z.array(z.string()),
  next: nextSchema.nullable(),
});

export const getPack = defineOperation({
  name: 'get_pack',
  description:
    'One pack: its acts, their names, editions and sources, the profile values that it reads, and what it does not cover.',
  toolset: 'catalog',
  scope: 'law:read',
  input: z.strictObject({ pack_id: field.name, release: field.release, offset: field.offset }),
  output,
  handle(input, { library, today }, caller) {
    const release = soleRelease(select(library, input));
    const sources = readLockedSources(release.files);
    const works = release.catalogue.works.map((work) => describeWork(work, sources));
    const profile = release.rules && profileReads(release.rules.law);
    const questions = release.rules ? questionEntries(release.rules.law) : [];
    const relationships = [
      ...relationshipsOf([release], caller),
      ...relationshipsOf(library.releases, caller).filter(
        ({ other_pack_id }) => other_pack_id === release.pack,
      ),
    ];
    const values = Object.entries(profile?.values ?? {});
    const events = release.rules ? eventsOf(release.rules.law) : [];
    const coverage = release.coverage && describeCoverage(release.coverage);
    const entries = [
      values,
      events,
      coverage?.not_modelled ?? [],
      works,
      questions,
      relationships,
      profile?.facts ?? [],
    ].flat();
    const rest = entries.slice(input.offset);

    const page = (size: number): z.infer<typeof output> => {
      const offset = input.offset + size;
      const shown = new Set<unknown>(rest.slice(0, size));
      const isShown = (entry: unknown): boolean => shown.has(entry);
      return {
        ...packSummary(release),
        earlier_releases: release.diffManifest.releases.map(({ tag }) => `${release.pack}@${tag}`),
        profile: profile && {
          values: Object.fromEntries(values.filter(isShown)),
          facts: profile.facts.filter(isShown),
        },
        coverage: coverage && { ...coverage, not_modelled: coverage.not_modelled.filter(isShown) },
        relationships: relationships.filter(isShown),
        events: events.filter(isShown),
        questions: questions.filter(isShown),
        works: works.filter(isShown),
        total: works.length,
        warnings: [
          ...(shown.size < entries.length
            ? [
                'This is one page: profile, events, coverage.not_modelled, works, questions and relationships are paged as one list.',
              ]
            : []),
          ...withheldRelationships([release], caller),
          ...packWarnings([release], today()),
        ],
        next:
          offset < entries.length
            ? { tool: 'get_pack', arguments: { ...input, release: release.name, offset } }
            : null,
      };
    };
    return {
      data: page(rest.length),
      releases: [release],
      *smaller() {
        for (const size of shrinking(rest.length)) yield page(size);
        yield withoutAmendments(page(1));
      },
    };
  },
});

/** One act can have more amendments than a small page holds. */
function withoutAmendments(data: z.infer<typeof output>): z.infer<typeof output> {
  return {
    ...data,
    works: data.works.map((work) => ({
      ...work,
      editions: work.editions.map((edition) => ({ ...edition, includes: undefined })),
    })),
    warnings: [...data.warnings, 'The amendments that each edition includes did not fit.'],
  };
}

function describeWork(work: Work, sources: readonly LockedSource[]): z.infer<typeof workSchema> {
  const { iri, designation, role, names, in_force_from } = work;
  const editions = work.editions.map(({ date, language, url, units, has_text, amendments, warning }) => {
    const source = sources.find(
      (locked) => locked.work === iri && locked.language === language && locked.date === date,
    );
    const includes = amendments.map((amendment) => amendment.name);
    return { date, language, url, units, has_text, source_sha256: source?.sha256 ?? null, includes, warning };
  });
  return { work_iri: iri, designation, role, names, in_force_from, editions };
}
