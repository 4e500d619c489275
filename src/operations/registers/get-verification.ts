import * as z from 'zod';
import { VERIFICATIONS } from '../../release/library/served-release.js';
import { defineOperation } from '../operation.js';
import { packFields, packsAsked } from './views/packs.js';
import { paged, pageFields, pageSchema } from './views/page.js';

const reportSchema = z.object({
  pack_id: z.string(),
  release: z.string(),
  verification: z.enum(VERIFICATIONS),
  content_digest: z.string().nullable(),
  checks: z
    .array(z.object({ name: z.string(), ok: z.boolean(), summary: z.string() }))
    .describe('Empty for a draft, and where they were skipped'),
});

export const getVerification = defineOperation({
  name: 'get_verification',
  description:
    'The five checks that each release passed when it was loaded: signature, trust, digests, provenance and log inclusion.',
  toolset: 'registers',
  scope: 'law:read',
  input: z.strictObject({ ...packFields, ...pageFields }),
  output: z.object({ releases: z.array(reportSchema), ...pageSchema.shape }),
  handle(asked, { library, today }) {
    const releases = packsAsked(library, asked);
    const items = releases.map(({ pack, name, verification, report }) => ({
      pack_id: pack,
      release: name,
      verification,
      content_digest: report?.meta?.content_digest ?? null,
      checks: (report?.checks ?? []).map((check) => ({
        name: check.name,
        ok: check.ok,
        summary: check.summary,
      })),
    }));
    const warnings = [
      'The checks show that the bytes served are those that a trusted key signed. They do not show that a pack reads the law rightly.',
    ];
    return paged(
      { items, emptiedBy: null, tool: 'get_verification', asked, releases, day: today(), warnings },
      (page) => ({ releases: page }),
    );
  },
});
