import * as z from 'zod';
import { filter } from '../../../workspace/customers/lists.js';
import { defineOperation } from '../../operation.js';
import * as field from './fields.js';
import { historyOutput } from './views/history.js';
import { listItems } from './views/item-list.js';
import { impactSchema } from './views/items.js';
import { listSchema, pageOf } from './views/page.js';

export const listCustomerChangeImpacts = defineOperation({
  name: 'list_customer_change_impacts',
  description:
    "What has changed in customers' duties, each with before, after and basis: added, removed, exempted, reworded, new figures or deadline, a moved date, or a start. By profile, newest first.",
  toolset: 'workspace',
  scope: 'workspace:read',
  input: z.strictObject({
    customer_profile_id: field.id.optional().describe('Default: all active profiles'),
    obligation_instance_id: field.id.optional(),
    change_impact_id: field.id.optional(),
    pack_id: field.label.optional(),
    status: z.enum(field.IMPACT_STATUSES).optional(),
    kind: z.enum(field.IMPACT_KINDS).optional(),
    owner: field.label.optional(),
    ...field.historyFields,
    ...field.pageFields,
  }),
  output: listSchema.extend({ change_impacts: z.array(impactSchema.extend(historyOutput)) }),
  async handle(asked, context, caller) {
    const filters = (['status', 'kind', 'owner'] as const).flatMap((name) => filter(name, asked[name]));
    const found = await listItems(
      'impact',
      asked,
      filters,
      (views, row) => views.impact(row),
      context,
      caller,
    );
    return pageOf('list_customer_change_impacts', 'change_impacts', asked, found);
  },
});
