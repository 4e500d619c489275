import * as z from 'zod';
import type { ServedRelease } from '../../../../release/library/served-release.js';
import { nextSchema, requireOffset, shrinking } from '../../../envelope/paging.js';
import type { Answer } from '../../../operation.js';
import { packLabel, packLabelSchema } from '../../../selection.js';

/** What each list of the customer operations has beside its items. */
export const listSchema = z.object({
  total: z.number(),
  emptied_by: z.string().nullable().describe('The filter that left nothing'),
  packs: z.array(packLabelSchema),
  warnings: z.array(z.string()),
  next: nextSchema.nullable(),
});

type Page = z.infer<typeof listSchema>;

interface Item {
  readonly history?: readonly unknown[];
  readonly applicability_runs?: readonly unknown[];
  readonly entity_profile?: unknown;
}

export interface Found<Shown> {
  /** Those of the page that was asked for. */
  readonly items: readonly Shown[];
  readonly total: number;
  readonly emptiedBy: string | null;
  readonly releases: readonly ServedRelease[];
  readonly warnings: readonly string[];
}

export const NOTHING_SAVED: Found<never> = {
  items: [],
  total: 0,
  emptiedBy: null,
  releases: [],
  warnings: [],
};

/** No more items than this fit the default bound. */
const LONGEST_PAGE = 40;

export function pageOf<Name extends string, Shown extends object>(
  tool: string,
  name: Name,
  asked: { readonly offset: number; readonly history_offset: number },
  { items, total, emptiedBy, releases, warnings }: Found<Shown>,
): Answer<Record<Name, Shown[]> & Page> {
  requireOffset(tool, asked.offset, total);
  const page = (some: readonly Shown[], ...cuts: string[]): Record<Name, Shown[]> & Page => {
    const offset = asked.offset + some.length;
    return {
      ...({ [name]: some } as Record<Name, Shown[]>),
      total,
      emptied_by: emptiedBy,
      packs: releases.map(packLabel),
      warnings: [
        ...(emptiedBy ? [`Nothing is left after the filter \`${emptiedBy}\`.`] : []),
        ...warnings,
        ...cuts,
      ],
      next: offset < total ? { tool, arguments: { ...asked, offset } } : null,
    };
  };
  return {
    data: page(items),
    releases,
    *smaller() {
      for (const size of shrinking(Math.min(items.length, LONGEST_PAGE + 1)))
        yield page(items.slice(0, size));
      for (const [item, ...cuts] of items[0] ? shortened(items[0], asked.history_offset) : [])
        yield page([item], ...cuts);
    },
  };
}

/** Ever shorter forms of an item that does not fit alone, each with what it lacks. */
function* shortened<Shown extends Item>(item: Shown, skipped: number): Generator<[Shown, ...string[]]> {
  const { history, applicability_runs: runs } = item;
  const longest = Math.max(history?.length ?? 0, runs?.length ?? 0);
  const cut = (size: number): [Shown, ...string[]] => [
    { ...item, history: history?.slice(0, size), applicability_runs: runs?.slice(0, size) },
    size === 0
      ? 'Its history does not fit. REST and the CLI give it whole.'
      : `Only ${size} entries of its history or runs fit. Ask again with \`history_offset: ${skipped + size}\` for more.`,
  ];
  const forms = [[item], ...[...shrinking(longest, 0)].map(cut)] satisfies [Shown, ...string[]][];
  yield* forms.slice(1, -1);
  for (const [form, ...cuts] of item.entity_profile === undefined ? forms.slice(-1) : forms)
    yield item.entity_profile === undefined
      ? [form, ...cuts]
      : [
          { ...form, entity_profile: undefined },
          ...cuts,
          'Its `entity_profile` does not fit. REST and the CLI give it.',
        ];
}
