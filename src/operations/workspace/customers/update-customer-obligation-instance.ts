import * as z from 'zod';
import { recordEdit } from '../../../workspace/customers/edits.js';
import { day } from '../../fields.js';
import { defineWrite } from '../write.js';
import * as field from './fields.js';
import { itemNamed } from './views/item-list.js';
import { instanceSchema, ItemViews } from './views/items.js';

export const updateCustomerObligationInstance = defineWrite({
  name: 'update_customer_obligation_instance',
  description:
    "Sets an obligation instance's status, owner, due date, priority or note. What is not sent stays, and no run changes it.",
  scope: 'customer:write',
  input: {
    obligation_instance_id: field.id,
    status: z.enum(field.INSTANCE_STATUSES).optional(),
    owner: field.owner,
    due_date: day.nullable().optional().describe('YYYY-MM-DD; null empties it'),
    priority: z.enum(field.PRIORITIES).nullable().optional(),
    note: field.note,
    expected_version: field.expectedVersion,
  },
  output: z.object({
    obligation_instance: instanceSchema,
    unchanged: z.boolean(),
    warnings: z.array(z.string()),
  }),
  prepare: (
    { obligation_instance_id: id, expected_version: expectedVersion, ...wanted },
    context,
    caller,
  ) => ({
    releases: [],
    async commit(locked) {
      const held = await itemNamed(locked, 'instance', id, context, caller);
      const { tenant, profile, key, owner, due_date, priority, note, kept_status: kept } = held;
      const current = { status: kept ?? held.status, owner, due_date, priority, note };
      const edited = await recordEdit(locked, held, current, { id, by: caller.id, expectedVersion, wanted });
      const columns =
        edited && (kept === null ? edited : { ...edited, status: held.status, kept_status: edited.status });
      if (columns)
        await locked
          .updateTable('obligation_instances')
          .set(columns)
          .where((where) => where.and({ tenant, profile, key }))
          .execute();
      const views = await new ItemViews(locked, tenant).load([held]);
      const warnings = [
        kept !== null &&
          wanted.status !== undefined &&
          `The duty no longer applies, so it stays retired. It gets the status \`${wanted.status}\` if it returns.`,
        held.standing === 'binding' &&
          ['not_applicable', 'retired'].includes(wanted.status ?? '') &&
          "The pack's rules still find this duty binding. If a fact in the profile is wrong, revise the profile.",
      ];
      return {
        obligation_instance: await views.instance({ ...held, ...columns }),
        unchanged: !columns,
        warnings: warnings.filter((line) => typeof line === 'string'),
      };
    },
  }),
});
