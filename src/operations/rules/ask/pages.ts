import { shrinking } from '../../envelope/paging.js';
import type { Request } from './request.js';
import type { Result } from './result.js';

/** The lists that `offset` pages, all alike, so that none is emptied to fit another. */
const PAGED = ['rows', 'positions', 'proof', 'whyNot', 'missingInputs'] as const;

const LONGEST_PAGE = 400;

/** A call that repeats more than this would crowd out the answer. */
const LONGEST_NEXT = 4000;

export function totalsOf(result: Pick<Result, (typeof PAGED)[number]>): Record<string, number> {
  return Object.fromEntries(PAGED.flatMap((list) => (result[list] ? [[list, result[list].length]] : [])));
}

export function pageOf(whole: Result, asked: Request, size: number): Result {
  const offset = asked.offset + size;
  const lists = Object.fromEntries(PAGED.map((list) => [list, whole[list]?.slice(asked.offset, offset)]));
  if (Object.values(whole.totals).every((total) => total <= offset)) return { ...whole, ...lists };
  const rest = { ...asked, offset };
  if (JSON.stringify(rest).length <= LONGEST_NEXT)
    return { ...whole, ...lists, next: { tool: 'law_ask', arguments: rest } };
  return {
    ...whole,
    ...lists,
    warnings: [...whole.warnings, `For the rest, send the same call again with offset: ${offset}.`],
  };
}

/** The verdict, its assumptions, its conflicts and its citations stay in every form. */
export function* smallerForms(whole: Result, asked: Request): Generator<Result> {
  const lean = {
    ...whole,
    limitations: undefined,
    conflicts: whole.conflicts.map((conflict) => ({ ...conflict, proof: undefined })),
    proof: whole.proof?.map((step) => ({ ...step, ruledOut: undefined })),
    provenance: whole.provenance.map((cited) => ({ ...cited, url: undefined })),
  };
  const size = Math.min(
    LONGEST_PAGE,
    Math.max(1, ...Object.values(whole.totals).map((total) => total - asked.offset)),
  );
  for (const fewer of [size, ...shrinking(size)]) yield pageOf(lean, asked, fewer);
}
