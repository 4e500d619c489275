import * as z from 'zod';
import type { IsoDate } from '../../../law/dates.js';
import type { ServedRelease } from '../../../release/library/served-release.js';
import { nextSchema, requireOffset, shrinking } from '../../envelope/paging.js';
import * as field from '../../fields.js';
import type { Answer } from '../../operation.js';
import { limitedPackSchema } from '../../regulation/atoms/register-packs.js';
import { packLabel, packWarnings } from '../../selection.js';
import type { Filtered } from './filters.js';

export const pageFields = {
  limit: z.int().min(1).optional().describe('Default: all that fit'),
  offset: field.offset,
  release: field.release,
};

/** What every register's result has beside its list. */
export const pageSchema = z.object({
  total: z.number(),
  emptied_by: z.string().nullable().describe('The filter that left nothing'),
  packs: z.array(limitedPackSchema),
  warnings: z.array(z.string()),
  next: nextSchema.nullable(),
});

type Page = z.infer<typeof pageSchema>;

export interface Listing<Item> extends Filtered<Item> {
  readonly tool: string;
  /** The call as `next` repeats it, so with its day filled in. */
  readonly asked: Readonly<Record<string, unknown>> & { readonly limit?: number; readonly offset: number };
  readonly releases: readonly ServedRelease[];
  readonly day: IsoDate;
}

export const LIMITATIONS_LEFT_OUT = "The packs' limitations did not fit. get_pack has them.";

/** No more items than this fit the default bound. */
const LONGEST_PAGE = 150;
/** A page keeps the packs' limitations unless that makes it shorter than this. */
const SHORTEST_FULL_PAGE = 5;

/** One list as an answer that pages. `show` lays out a page's items, and with `brief` leaves out what supports them. */
export function paged<Item, Shown>(
  { tool, asked, items, emptiedBy, releases, day, warnings }: Listing<Item>,
  show: (items: Item[], brief: boolean) => Shown,
): Answer<Shown & Page> {
  requireOffset(tool, asked.offset, items.length);
  const rest = items.slice(asked.offset, asked.offset + (asked.limit ?? items.length));
  const release = releases.map(({ name }) => name);
  const said = [...new Set([...warnings, ...packWarnings(releases, day)])];
  const page = (size: number, limited: boolean, brief = false): Shown & Page => {
    const offset = asked.offset + size;
    return {
      ...show(rest.slice(0, size), brief),
      total: items.length,
      emptied_by: emptiedBy,
      packs: releases.map((each) => ({
        ...packLabel(each),
        limitations: limited ? each.catalogue.limitations : undefined,
      })),
      warnings: limited ? said : [...said, LIMITATIONS_LEFT_OUT],
      next: offset < items.length ? { tool, arguments: { ...asked, release, offset } } : null,
    };
  };
  return {
    data: page(rest.length, true),
    releases,
    *smaller() {
      const most = Math.min(rest.length, LONGEST_PAGE);
      const sizes = [most, ...shrinking(most)];
      for (const size of sizes) if (size >= SHORTEST_FULL_PAGE) yield page(size, true);
      for (const brief of [false, true]) for (const size of sizes) yield page(size, false, brief);
    },
  };
}
