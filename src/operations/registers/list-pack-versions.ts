import * as z from 'zod';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import { select, soleRelease } from '../selection.js';
import { paged, pageFields, pageSchema } from './views/page.js';

const versionSchema = z.object({
  release: z.string(),
  served: z.boolean().describe('An earlier one can be the `from` of get_pack_diff'),
  content_digest: z.string().nullable(),
  sources_checked: z.string().nullable(),
});

const editionSchema = z.object({
  work_iri: z.string(),
  designation: z.string(),
  date: z.string().nullable(),
  language: z.string(),
  consolidated: z.boolean(),
  has_text: z.boolean(),
  url: z.string().nullable(),
});

export const listPackVersions = defineOperation({
  name: 'list_pack_versions',
  description:
    "A pack's served releases (the first one answered), the earlier ones that it can be compared with, and the editions of its acts.",
  toolset: 'registers',
  scope: 'law:read',
  input: z.strictObject({ pack_id: field.name, ...pageFields }),
  output: z.object({
    versions: z.array(versionSchema),
    editions: z.array(editionSchema).describe('Paged after the versions'),
    totals: z.object({ versions: z.number(), editions: z.number() }),
    ...pageSchema.shape,
  }),
  handle(asked, { library, today }) {
    const release = soleRelease(select(library, asked));
    const { works } = release.catalogue;
    const served = library.served.filter(({ pack }) => pack === release.pack);
    const versions = [
      ...served.map(({ name, report, catalogue }) => ({
        release: name,
        served: true,
        content_digest: report?.meta?.content_digest ?? null,
        sources_checked: catalogue.sources_checked,
      })),
      ...release.diffManifest.releases
        .filter(({ tag }) => !served.some((each) => each.tag === tag))
        .toReversed()
        .map(({ tag }) => ({
          release: `${release.pack}@${tag}`,
          served: false,
          content_digest: null,
          sources_checked: null,
        })),
    ];
    const editions = works.flatMap(({ iri: work_iri, designation, editions: held }) =>
      held.map(({ date, language, consolidated, has_text, url }) => {
        return { work_iri, designation, date, language, consolidated, has_text, url };
      }),
    );
    return paged(
      {
        items: [...versions, ...editions],
        emptiedBy: null,
        tool: 'list_pack_versions',
        asked,
        releases: [release],
        day: today(),
        warnings: ['These are the releases that the served one records. Others may have been published.'],
      },
      (page) => ({
        versions: page.filter((item) => 'served' in item),
        editions: page.filter((item) => 'work_iri' in item),
        totals: { versions: versions.length, editions: editions.length },
      }),
    );
  },
});
