import * as z from 'zod';
import { filter } from '../../../workspace/customers/lists.js';
import { day } from '../../fields.js';
import { defineOperation } from '../../operation.js';
import * as field from './fields.js';
import { historyOutput } from './views/history.js';
import { listItems } from './views/item-list.js';
import { instanceSchema } from './views/items.js';
import { listSchema, pageOf } from './views/page.js';

export const listCustomerObligationInstances = defineOperation({
  name: 'list_customer_obligation_instances',
  description:
    "Customers' duties as last evaluated: what the law says of each (standing), and what people entered (status, owner, due date, priority, note).",
  toolset: 'workspace',
  scope: 'workspace:read',
  input: z.strictObject({
    customer_profile_id: field.id.optional().describe('Default: all active profiles'),
    obligation_instance_id: field.id.optional(),
    pack_id: field.label.optional(),
    status: z.enum(field.INSTANCE_STATUSES).optional(),
    standing: z.enum(field.STANDINGS).optional(),
    owner: field.label.optional(),
    priority: z.enum(field.PRIORITIES).optional(),
    due_before: day.optional().describe('Only those whose due_date is earlier than this day'),
    ...field.historyFields,
    ...field.pageFields,
  }),
  output: listSchema.extend({ obligation_instances: z.array(instanceSchema.extend(historyOutput)) }),
  async handle(asked, context, caller) {
    const filters = [
      ...(['status', 'standing', 'owner', 'priority'] as const).flatMap((name) => filter(name, asked[name])),
      ...filter('due_before', asked.due_before, 'due_date', '<'),
    ];
    const found = await listItems(
      'instance',
      asked,
      filters,
      (views, row) => views.instance(row),
      context,
      caller,
    );
    return pageOf('list_customer_obligation_instances', 'obligation_instances', asked, found);
  },
});
