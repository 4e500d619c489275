import * as z from 'zod';
import { type FieldChange, historyOf } from '../../../../workspace/customers/history.js';
import { runId } from '../../../../workspace/customers/ids.js';
import { runsOf } from '../../../../workspace/customers/profiles.js';
import type { HistoryRow, ItemRow } from '../../../../workspace/customers/rows.js';
import type { Database } from '../../../../workspace/tables.js';

const entrySchema = z.object({
  changed_at: z.string(),
  changed_by: z.string().describe('The credential, `operator` or `schedule`'),
  applicability_run_id: z.string().nullable().describe("null for a person's edit"),
  changes: z.array(z.object({ field: z.string(), from: z.unknown(), to: z.unknown() })),
});

export const historyOutput = {
  history: z.array(entrySchema).optional().describe('Oldest first'),
  history_total: z.number().optional(),
};

type Entry = z.infer<typeof entrySchema>;

export function entryView({ profile, run, changed_at, changed_by, changes }: HistoryRow): Entry {
  return {
    changed_at,
    changed_by,
    applicability_run_id: run === 0 ? null : runId(profile, run),
    changes: JSON.parse(changes) as FieldChange[],
  };
}

/** An item's first entry is read from the run that made it, which spares a row for every instance. */
export async function itemHistory(
  database: Database,
  row: ItemRow,
  firstStatus: string,
  offset: number,
): Promise<{ history: Entry[]; history_total: number }> {
  const made = (await runsOf(database, row, row.run)).map(({ ran_at, ran_by }) => ({
    changed_at: ran_at,
    changed_by: ran_by,
    applicability_run_id: runId(row.profile, row.run),
    changes: [{ field: 'status', from: null, to: firstStatus }],
  }));
  const later = row.entries === 0 ? [] : await historyOf(database, { ...row, item: row.key });
  const history = [...made, ...later.map(entryView)];
  return { history: history.slice(offset), history_total: history.length };
}
