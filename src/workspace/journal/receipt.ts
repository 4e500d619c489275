import { createHash } from 'node:crypto';
import * as z from 'zod';
import { sha256 } from '../../law/digest.js';
import { LexpinError } from '../../law/errors.js';
import { VERIFICATIONS } from '../../release/library/served-release.js';
import { leafHash } from '../../trust/merkle.js';
import { canonical } from './canonical.js';

/** The `operation` of a receipt that records the erasure of others. */
export const ERASURE = 'erase';

const document = z.record(z.string(), z.unknown());

/** What stays in the log for ever. It is the leaf. */
const entry = {
  receipt_id: z.string(),
  tenant: z.string(),
  operation: z.string(),
  recorded_at: z.string(),
  commitment: z.string(),
};

/** What erasure removes, with the salt. The leaf holds only its salted hash. */
const contentSchema = z.strictObject({
  day: z.string().nullable(),
  inputs: document,
  releases: z.array(
    z.strictObject({
      release: z.string(),
      content_digest: z.string().nullable(),
      verification: z.enum(VERIFICATIONS),
    }),
  ),
  result: document,
  result_sha256: z.string(),
  lexpin_version: z.string(),
});

const anchorSchema = z.strictObject({
  leaf_index: z.number(),
  tree_size: z.number(),
  root_hash: z.string(),
  inclusion_proof: z.array(z.string()),
  checkpoint: z.string(),
  key_id: z.string(),
});

export const receiptSchema = z.strictObject({
  ...entry,
  ...contentSchema.partial().shape,
  salt: z.string().optional(),
  erased_by: z.string().nullable(),
  anchor: anchorSchema,
});

export type Entry = Record<keyof typeof entry, string>;
export type Content = z.infer<typeof contentSchema>;
export type Receipt = z.infer<typeof receiptSchema>;

export function resultDigest(result: object): string {
  return sha256(canonical(result));
}

/** Canonical JSON has no line break, so no other salt and content give the same bytes. */
export function commitmentOf(salt: string, canonicalContent: string): string {
  return createHash('sha256').update(`${salt}\n`).update(canonicalContent).digest('hex');
}

export function leafOf({ receipt_id, tenant, operation, recorded_at, commitment }: Entry): Buffer {
  return leafHash(Buffer.from(canonical({ receipt_id, tenant, operation, recorded_at, commitment })));
}

/** Whichever fields of the content a receipt has: all of them, or none once it is erased. */
export function contentOf(receipt: Receipt): Partial<Content> {
  return Object.fromEntries(
    Object.entries(receipt).filter(([key]) => Object.hasOwn(contentSchema.shape, key)),
  );
}

/** The content that a replay needs. It is held to the receipt's commitment; only a key can show who made that. */
export function wholeContent(receipt: Receipt): Content {
  const { receipt_id, erased_by, salt = '', commitment } = receipt;
  if (erased_by !== null)
    throw new LexpinError('receipt_erased', `The content of \`${receipt_id}\` was erased.`);
  const { data } = contentSchema.safeParse(contentOf(receipt));
  if (data && commitmentOf(salt, canonical(data)) === commitment) return data;
  throw new LexpinError('invalid_receipt', `The content of \`${receipt_id}\` is not what was recorded.`);
}

export function releaseList({ releases }: Content): string {
  return releases.map(({ release }) => release).join(' ');
}

/** The receipts whose erasure this one records. */
export function erasedIds(operation: string, { result }: Partial<Content>): readonly string[] {
  return operation === ERASURE && Array.isArray(result?.receipt_ids) ? (result.receipt_ids as string[]) : [];
}
