import * as z from 'zod';
import { BASES, type Check, CHECK_KINDS, RESULTS, statusOf } from '../../claims/check.js';
import type { Verification } from '../../claims/verify.js';
import { sha256 } from '../../law/digest.js';
import { LexpinError } from '../../law/errors.js';
import { codePointsBefore } from '../../text/code-points.js';
import { nextSchema, opening, shrinking } from '../envelope/paging.js';
import * as field from '../fields.js';
import { defineOperation, type Unreceipted } from '../operation.js';
import { reachOf } from '../regulation/works.js';
import { packLabel, packLabelSchema, packWarnings, select } from '../selection.js';
import { claimSources } from './claim-sources.js';

const LARGEST_CLAIM = 100 * 1024;
const LONGEST_REPEATED_CLAIM = 2000;
const LONGEST_EXCERPT = 600;
const LONGEST_PAGE = 60;
const MOST_WARNED_OF = 5;

const checkSchema = z.object({
  kind: z.enum(CHECK_KINDS),
  result: z.enum(RESULTS),
  start: z.number().describe('In code points of the claim as sent'),
  end: z.number(),
  utf16_start: z.number(),
  utf16_end: z.number(),
  matched: z.string(),
  reason: z.string().describe('What was checked, or why nothing was'),
  citation: z.string().nullable(),
  correction: z.string().nullable(),
  basis: z
    .enum(BASES)
    .optional()
    .describe('Cited in the sentence, taken from an earlier one, or found by search'),
  pack_id: z.string().optional(),
  eid: z.string().optional(),
  source_text: z.string().optional(),
});

const output = z.object({
  status: z.enum(['consistent', 'contradicted', 'unverified']),
  summary: z.string(),
  as_of: z.string(),
  checks: z.array(checkSchema).describe('Failed first, then unchecked, then passed'),
  totals: z.object({
    checks: z.number(),
    failed: z.number(),
    unchecked: z.number(),
    passed: z.number(),
    sentences: z.number(),
    sentences_without_particulars: z.number(),
  }),
  text_sha256: z.string(),
  packs: z.array(packLabelSchema),
  warnings: z.array(z.string()),
  next: nextSchema.nullable(),
  receipt_id: field.receiptId,
});

export type VerifiedClaim = z.infer<typeof output>;
type Data = Unreceipted<VerifiedClaim>;

export const verifyClaim = defineOperation({
  name: 'verify_claim',
  description:
    'Before you show an answer, check its citations, quotations, figures, dates and must/may against the law. Mend what failed. `unverified` is no pass; `consistent` does not prove the reasoning.',
  toolset: 'catalog',
  scope: 'law:read',
  input: z.strictObject({
    claim: z.string().describe('A sentence or a Markdown draft; at most 100 KB'),
    pack_id: field.name.optional(),
    as_of: field.asOf,
    release: field.release,
    offset: field.offset,
  }),
  output,
  // A draft may be confidential, so the journal keeps its digest and offsets, and none of its words.
  receipt: {
    text: 'claim',
    inputs: ({ claim, pack_id, as_of, release }) => ({ text_sha256: sha256(claim), pack_id, as_of, release }),
    result: (data) => ({
      ...data,
      checks: data.checks.map((check) => ({ ...check, matched: undefined })),
      next: undefined,
    }),
    day: ({ as_of }) => as_of,
  },
  async handle(input, { library, today }) {
    const { claim, offset } = input;
    requireDraft(claim);
    // Their patterns take long to build, and a server's first answer should not wait for that.
    const { verify } = await import('../../claims/verify.js');
    const { statusInWords } = await import('../../claims/checks/citation.js');
    const day = input.as_of ?? today();
    const selection = select(library, input);
    const verification = verify(claim, claimSources(library, reachOf(library, selection), day));
    const provisions = verification.checks.flatMap(({ provision }) => provision ?? []);
    const used = new Set(verification.checks.map(({ provision, act }) => (provision?.held ?? act)?.release));
    const releases = library.releases.filter((release) => used.has(release));
    const early = new Set(
      provisions.filter(({ standing }) => standing.status === 'not_yet_applicable').map(statusInWords),
    );
    const points = codePointsBefore(claim);
    const whole: Data = {
      ...verdictOf(verification),
      as_of: day,
      checks: RESULTS.flatMap((result) => verification.checks.filter((check) => check.result === result)).map(
        (check) => shown(check, claim, points),
      ),
      text_sha256: sha256(claim),
      packs: releases.map(packLabel),
      warnings: [...[...early].slice(0, MOST_WARNED_OF), ...packWarnings(releases, day)],
      next: null,
    };
    const rest = Math.max(1, whole.checks.length - offset);

    const nextAt = (at: number, receiptId?: string): Data['next'] => {
      const release = selection.releases.map(({ name }) => name);
      // Pinning every release would let a fixture answer, which it does only when it is asked for.
      const pins = input.pack_id === undefined ? input.release : release;
      if (claim.length <= LONGEST_REPEATED_CLAIM)
        return { tool: 'verify_claim', arguments: { ...input, as_of: day, release: pins, offset: at } };
      return receiptId === undefined
        ? null
        : { tool: 'get_receipt', arguments: { receipt_id: receiptId, offset: at } };
    };
    const page = (checks: Data['checks'], size: number, receiptId?: string): Data => ({
      ...whole,
      checks: checks.slice(offset, offset + size),
      next: size < rest ? nextAt(offset + size, receiptId) : null,
    });
    return {
      data: page(whole.checks, rest),
      whole: () => whole,
      releases,
      // Every served act decides how a name in the draft is read.
      consulted: library.releases,
      *smaller(receiptId) {
        const lean = whole.checks.map((check) => ({ ...check, source_text: undefined }));
        const most = Math.min(rest, LONGEST_PAGE);
        for (const size of [most, ...shrinking(most)]) yield page(lean, size, receiptId);
      },
    };
  },
});

function requireDraft(claim: string): void {
  const bytes = Buffer.byteLength(claim);
  if (bytes > LARGEST_CLAIM)
    throw new LexpinError(
      'input_too_large',
      `The claim has ${bytes} bytes; the limit is ${LARGEST_CLAIM} (100 KB).`,
      { hint: 'Check it in parts.' },
    );
  if (!/[^\s\p{Cf}\p{Cc}]/u.test(claim))
    throw new LexpinError('invalid_arguments', 'The `claim` is empty, so there is nothing to check.');
}

function verdictOf({
  checks,
  sentences,
  withoutParticulars,
}: Verification): Pick<Data, 'status' | 'summary' | 'totals'> {
  const [failed = 0, unchecked = 0, passed = 0] = RESULTS.map(
    (result) => checks.filter((check) => check.result === result).length,
  );
  const kinds = CHECK_KINDS.filter((kind) =>
    checks.some((check) => check.kind === kind && check.result === 'passed'),
  );
  const summary = [
    checks.length === 0
      ? 'Nothing was checked.'
      : `${failed} failed, ${unchecked} unchecked, ${passed} passed${passed > 0 ? ` (${kinds.join(', ')})` : ''}.`,
    withoutParticulars > 0 && `${withoutParticulars} of ${sentences} sentence(s) had nothing to check.`,
    'Only the listed particulars were compared with the law: this is no proof of the reasoning.',
  ];
  return {
    status: statusOf(checks),
    summary: summary.filter(Boolean).join(' '),
    totals: {
      checks: checks.length,
      failed,
      unchecked,
      passed,
      sentences,
      sentences_without_particulars: withoutParticulars,
    },
  };
}

function shown(check: Check, claim: string, points: (offset: number) => number): z.infer<typeof checkSchema> {
  const { kind, result, start, end, reason, basis, provision, source_text } = check;
  return {
    kind,
    result,
    start: points(start),
    end: points(end),
    utf16_start: start,
    utf16_end: end,
    matched: opening(claim.slice(start, end), LONGEST_EXCERPT / 2),
    reason:
      basis === 'found' && provision
        ? `${reason} The draft does not cite this provision: lexpin found it.`
        : reason,
    citation: provision?.standing.unit.citation ?? null,
    correction: check.correction === undefined ? null : opening(check.correction, 2 * LONGEST_EXCERPT),
    basis,
    pack_id: (provision?.held ?? check.act)?.release.pack,
    eid: provision?.standing.unit.eid,
    source_text: result === 'passed' ? undefined : source_text && opening(source_text, LONGEST_EXCERPT),
  };
}
