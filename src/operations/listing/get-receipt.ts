import * as z from 'zod';
import { LexpinError } from '../../law/errors.js';
import { parseReleaseName } from '../../release/format/name.js';
import { type Receipt, receiptSchema } from '../../workspace/journal/receipt.js';
import type { Caller } from '../caller.js';
import { mayUse } from '../entitlement.js';
import { nextSchema, shrinking } from '../envelope/paging.js';
import * as field from '../fields.js';
import { type Context, defineOperation } from '../operation.js';
import { hasRules } from '../rules/packages.js';

const output = z.object({
  ...receiptSchema.shape,
  totals: z.record(z.string(), z.number()).describe('The length of each list in inputs and result'),
  warnings: z.array(z.string()),
  next: nextSchema.nullable(),
});

type Data = z.infer<typeof output>;

const PARTS = ['inputs', 'result'] as const;
const LONGEST_PAGE = 200;

const IN_PART =
  'This is part of the receipt. Only the whole verifies: get it over REST or with `lexpin receipts export`.';

export const getReceipt = defineOperation({
  name: 'get_receipt',
  description:
    'A past decision by its receipt_id: inputs, releases, result, and the anchor that proves it is in the signed journal.',
  toolset: 'listing',
  scope: 'law:read',
  input: z.strictObject({ receipt_id: field.name, offset: field.offset }),
  output,
  offered: (library) => hasRules(library) || library.releases.some(({ catalogue }) => catalogue.screening),
  async handle({ receipt_id, offset }, { journal }, caller) {
    const receipt = await receiptFor(caller, journal, receipt_id);
    if (!receipt || receipt.releases?.some(({ release }) => !mayUse(caller, parseReleaseName(release).pack)))
      throw receiptNotFound(receipt_id);
    const size = Math.max(1, ...Object.values(totalsOf(receipt)).map((total) => total - offset));
    const sizes = [Math.min(size, LONGEST_PAGE), ...shrinking(Math.min(size, LONGEST_PAGE))];
    return {
      data: pageOf(receipt, offset, size),
      releases: [],
      *smaller() {
        for (const fewer of sizes) yield pageOf(receipt, offset, fewer);
        // What is not a list cannot be paged.
        for (const fewer of sizes) yield pageOf({ ...receipt, inputs: undefined }, offset, fewer, true);
        yield pageOf({ ...receipt, inputs: undefined, result: undefined }, offset, 1, true);
      },
    };
  },
});

async function receiptFor(
  { tenant, receiptsOf = [] }: Caller,
  journal: Context['journal'],
  id: string,
): Promise<Receipt | undefined> {
  if (receiptsOf === 'every tenant') return journal.find(id, undefined);
  const found = await Promise.all([tenant, ...receiptsOf].map((each) => journal.find(id, each)));
  return found.find((receipt) => receipt !== undefined);
}

export function receiptNotFound(id: string): LexpinError {
  return new LexpinError('receipt_not_found', `There is no receipt \`${id}\`.`, {
    hint: 'Send the receipt_id of a decision, exactly as it was returned, to the root that made it.',
  });
}

function totalsOf(receipt: Receipt): Record<string, number> {
  return Object.fromEntries(
    PARTS.flatMap((part) =>
      Object.entries(receipt[part] ?? {}).flatMap(([name, value]) =>
        isPaged(name, value) ? [[`${part}.${name}`, value.length]] : [],
      ),
    ),
  );
}

/** A decision's warnings are on every page. */
function isPaged(name: string, value: unknown): value is unknown[] {
  return Array.isArray(value) && name !== 'warnings';
}

/** Every list is paged alike, so that none is emptied to fit another. */
function pageOf(receipt: Receipt, start: number, size: number, isCut = false): Data {
  const [totals, offset] = [totalsOf(receipt), start + size];
  const paged = (part: Record<string, unknown> | undefined): Record<string, unknown> | undefined =>
    part &&
    Object.fromEntries(
      Object.entries(part).map(([name, value]) => [
        name,
        isPaged(name, value) ? value.slice(start, offset) : value,
      ]),
    );
  const hasMore = Object.values(totals).some((total) => total > offset);
  return {
    ...receipt,
    inputs: paged(receipt.inputs),
    result: paged(receipt.result),
    totals,
    warnings: [
      ...(receipt.erased_by === null
        ? []
        : ['Its content was erased. The anchor still proves that it was recorded.']),
      ...(isCut || hasMore || start > 0 ? [IN_PART] : []),
    ],
    next: hasMore ? { tool: 'get_receipt', arguments: { receipt_id: receipt.receipt_id, offset } } : null,
  };
}
