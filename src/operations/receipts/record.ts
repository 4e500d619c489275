import { LexpinError } from '../../law/errors.js';
import { type ServedRelease, tagMatches } from '../../release/library/served-release.js';
import { canonical, unchanging } from '../../workspace/journal/canonical.js';
import { type Content, resultDigest } from '../../workspace/journal/receipt.js';
import type { Answer, Context, Kept } from '../operation.js';

interface Call<Input> {
  readonly operation: string;
  readonly input: Input;
  readonly tenant: string;
}

/** Records a decision, and only then gives every form of the answer its `receipt_id`. */
export async function withReceipt<Input extends Record<string, unknown>, Data>(
  kept: Kept<Input, Data>,
  { operation, input, tenant }: Call<Input>,
  answer: Answer<Data>,
  { library, journal, version }: Context,
): Promise<Answer<Data & { receipt_id: string }>> {
  const inputs = unchanging({ ...kept.inputs(input) });
  requireWellFormed(operation, inputs);
  const whole = answer.whole?.() ?? answer.data;
  const result = unchanging({ ...kept.result(whole) });
  const needed = new Set([...answer.releases, ...(answer.consulted ?? [])]);
  // In the library's order, which is the order of some lists in a result.
  const releases = library.releases.filter(
    (release) => needed.has(release) || isPinned(release, input.release),
  );
  const content: Content = {
    day: kept.day(whole),
    inputs,
    releases: releases.map(({ name, report, verification }) => ({
      release: name,
      content_digest: report?.meta?.content_digest ?? null,
      verification,
    })),
    result,
    result_sha256: resultDigest(result),
    lexpin_version: version,
  };
  const receipt_id = await journal.record({ tenant, operation, content, releases });
  return {
    data: { ...answer.data, receipt_id },
    releases: answer.releases,
    *smaller() {
      for (const data of answer.smaller?.(receipt_id) ?? []) yield { ...data, receipt_id };
    },
  };
}

/** A replay repeats the call's `release` argument, so it needs each release named there, used or not. */
function isPinned({ pack, tag }: ServedRelease, pins: unknown): boolean {
  return Array.isArray(pins) && pins.some((pin: string) => tagMatches(pin.replace(`${pack}@`, ''), tag));
}

function requireWellFormed(operation: string, inputs: object): void {
  try {
    canonical(inputs);
  } catch (cause) {
    throw new LexpinError('invalid_arguments', `${operation}: an argument is not well-formed Unicode.`, {
      cause,
    });
  }
}
