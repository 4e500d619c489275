import * as z from 'zod';
import type { Work } from '../../release/corpus/catalogue.js';
import { type LockedSource, readLockedSources } from '../../release/format/sources.js';
import { relationshipsOf } from '../../release/library/relationships.js';
import { eventSchema, eventsOf } from '../calendar/events.js';
import { nextSchema, shrinking } from '../envelope/paging.js';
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
      includes: z.array(z.string()),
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
  total: z.number(),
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
  handle(input, { library, today }) {
    const release = soleRelease(select(library, input));
    const sources = readLockedSources(release.files);
    const { works } = release.catalogue;
    const rest = works.slice(input.offset).map((work) => describeWork(work, sources));
    const relationships = [
      ...release.relationships,
      ...relationshipsOf(library.releases).filter(({ other_pack_id }) => other_pack_id === release.pack),
    ];

    const page = (size: number): z.infer<typeof output> => {
      const offset = input.offset + size;
      return {
        ...packSummary(release),
        earlier_releases: release.diffManifest.releases.map(({ tag }) => `${release.pack}@${tag}`),
        profile: release.rules && profileReads(release.rules.law),
        coverage: release.coverage && describeCoverage(release.coverage),
        relationships,
        events: release.rules ? eventsOf(release.rules.law) : [],
        questions: release.rules ? questionEntries(release.rules.law) : [],
        works: rest.slice(0, size),
        total: works.length,
        warnings: packWarnings([release], today()),
        next:
          offset < works.length
            ? { tool: 'get_pack', arguments: { ...input, release: release.name, offset } }
            : null,
      };
    };
    return {
      data: page(rest.length),
      releases: [release],
      *smaller() {
        for (const size of shrinking(rest.length)) yield page(size);
      },
    };
  },
});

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
