import * as z from 'zod';
import { WATCH_STATUSES } from '../../../workspace/watches/rows.js';
import { watchesIn } from '../../../workspace/watches/sight.js';
import { defineOperation } from '../../operation.js';
import { filtered, packs, packsOf, watchFilter } from './asking.js';
import { NO_ROWS, pageFields, pageOf, pageShape, rowsOf } from './page.js';
import { shownWatches, watchSchema } from './watch.js';

export const listSourceWatches = defineOperation({
  name: 'list_source_watches',
  description:
    "List this tenant's source watches, oldest first: what each watches, how often, and its state.",
  toolset: 'workspace',
  scope: 'workspace:read',
  input: z.strictObject({ ...watchFilter, status: z.enum(WATCH_STATUSES).optional(), ...pageFields }),
  output: z.object({ watches: z.array(watchSchema), packs, ...pageShape }),
  async handle(input, context, caller) {
    const found = await filtered(input, context, caller, async (database, sight) => {
      const query = watchesIn(database, sight, input)
        .where('status', 'in', input.status ? [input.status] : WATCH_STATUSES)
        .selectAll()
        .orderBy('created_at')
        .orderBy('source_watch_id');
      const { rows, total } = await rowsOf(query, input);
      return { rows: await shownWatches(database, rows, context.library), total };
    });
    return pageOf('list_source_watches', input, found ?? NO_ROWS, (watches) => ({
      watches,
      packs: packsOf(watches, context.library),
      warnings: [],
    }));
  },
});
