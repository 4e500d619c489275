import type { SelectQueryBuilder } from 'kysely';
import * as z from 'zod';
import { nextSchema, shrinking } from '../../envelope/paging.js';
import * as field from '../../fields.js';
import type { Answer } from '../../operation.js';
import { warnings } from './asking.js';

export const pageFields = { limit: z.int().min(1).max(200).default(50), offset: field.offset };
export const pageShape = { total: z.number(), next: nextSchema.nullable(), warnings };

type Asked = Readonly<Record<string, unknown>> & { readonly limit: number; readonly offset: number };

export interface Page {
  readonly total: number;
  readonly next: z.infer<typeof nextSchema> | null;
}

export interface Rows<Row> {
  readonly rows: readonly Row[];
  readonly total: number;
}

export const NO_ROWS = { rows: [], total: 0 } as const;

export async function rowsOf<Tables, Table extends keyof Tables, Row>(
  ordered: SelectQueryBuilder<Tables, Table, Row>,
  { limit, offset }: Asked,
): Promise<Rows<Row>> {
  const counting = ordered
    .clearSelect()
    .clearOrderBy()
    .select((row) => row.fn.countAll().as('count'));
  const { count } = (await counting.executeTakeFirstOrThrow()) as { count: unknown };
  return { rows: (await ordered.limit(limit).offset(offset).execute()) as Row[], total: Number(count) };
}

/** `forms` lay out a page's rows, the fullest first. Only the last is used for a page with fewer rows. */
export function pageOf<Row, Shown>(
  tool: string,
  asked: Asked,
  { rows, total }: Rows<Row>,
  ...forms: [(rows: Row[]) => Shown, ...((rows: Row[]) => Shown)[]]
): Answer<Shown & Page> {
  const page = (show: (rows: Row[]) => Shown, size: number): Shown & Page => {
    const offset = asked.offset + size;
    const next = offset < total ? { tool, arguments: { ...asked, offset } } : null;
    return { ...show(rows.slice(0, size)), total, next };
  };
  const [fullest, ...briefer] = forms;
  return {
    data: page(fullest, rows.length),
    releases: [],
    *smaller() {
      for (const show of briefer) yield page(show, rows.length);
      for (const size of shrinking(rows.length)) yield page(briefer.at(-1) ?? fullest, size);
    },
  };
}
