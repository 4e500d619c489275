import * as z from 'zod';
import { recordEdit } from '../../../workspace/customers/edits.js';
import { defineWrite } from '../write.js';
import * as field from './fields.js';
import { itemNamed } from './views/item-list.js';
import { impactSchema, ItemViews } from './views/items.js';

export const updateCustomerChangeImpact = defineWrite({
  name: 'update_customer_change_impact',
  description:
    "Sets a change impact's status, owner or note. What is not sent stays, and no recompute changes it.",
  scope: 'customer:write',
  input: {
    change_impact_id: field.id,
    status: z.enum(field.IMPACT_STATUSES).optional(),
    owner: field.owner,
    note: field.note,
    expected_version: field.expectedVersion,
  },
  output: z.object({ change_impact: impactSchema, unchanged: z.boolean(), warnings: z.array(z.string()) }),
  prepare: ({ change_impact_id: id, expected_version: expectedVersion, ...wanted }, context, caller) => ({
    releases: [],
    async commit(locked) {
      const held = await itemNamed(locked, 'impact', id, context, caller);
      const { tenant, profile, key, status, owner, note } = held;
      const columns = await recordEdit(
        locked,
        held,
        { status, owner, note },
        { id, by: caller.id, expectedVersion, wanted },
      );
      if (columns)
        await locked
          .updateTable('change_impacts')
          .set(columns)
          .where((where) => where.and({ tenant, profile, key }))
          .execute();
      const views = await new ItemViews(locked, tenant).load([held]);
      return {
        change_impact: await views.impact({ ...held, ...columns }),
        unchanged: !columns,
        warnings: [],
      };
    },
  }),
});
