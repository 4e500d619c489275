import type * as z from 'zod';
import { listCustomerChangeImpacts } from '../../../operations/workspace/customers/list-customer-change-impacts.js';
import { updateCustomerChangeImpact } from '../../../operations/workspace/customers/update-customer-change-impact.js';
import type { impactSchema } from '../../../operations/workspace/customers/views/items.js';
import { answer, asking, present } from '../../answer.js';
import { colours } from '../../output/colours.js';
import { byCustomer, fieldLines, historyLines, minuteOf, restLine, wordsOf } from '../../output/customers.js';
import { customerId, editOf, type EditOptions } from './asking.js';

interface Options extends EditOptions {
  readonly pack?: string;
  readonly status?: string;
  readonly kind?: string;
}

type Impact = z.infer<typeof impactSchema>;

export async function list(options: Options, customer?: string): Promise<void> {
  const { ask } = await asking(options);
  const { pack: pack_id, status, kind, owner, limit, offset } = options;
  const input = {
    customer_profile_id: await customerId(ask, customer),
    pack_id,
    status,
    kind,
    owner,
    limit,
    offset,
  };
  present(options, await ask(listCustomerChangeImpacts, input), (data) => [
    data.total === 0 && 'No stored impact fits. `lexpin customers recompute` looks for changes.',
    ...byCustomer(data.change_impacts, ['Id', 'As of', 'Status', 'Owner', 'Change'], (impact) => [
      impact.change_impact_id,
      impact.as_of,
      impact.status,
      impact.owner,
      summaryOf(impact),
    ]),
    restLine(data),
  ]);
}

export function show(options: Options, change_impact_id: string): Promise<void> {
  return answer(options, listCustomerChangeImpacts, { change_impact_id, include_history: true }, (data) =>
    data.change_impacts.flatMap((impact) => [...impactLines(impact), ...historyLines(impact.history)]),
  );
}

function marking(status: Impact['status']): (options: Options, id: string) => Promise<void> {
  return (options, change_impact_id) =>
    answer(options, updateCustomerChangeImpact, { ...editOf(options), change_impact_id, status }, (data) => [
      ...impactLines(data.change_impact),
      data.unchanged && 'Nothing was changed.',
    ]);
}

export const acknowledge = marking('acknowledged');
export const resolve = marking('resolved');
export const dismiss = marking('dismissed');
export const reopen = marking('open');

function summaryOf({ summary, subject }: Impact): string {
  return subject === null ? summary : `${subject}: ${summary}`;
}

function impactLines(impact: Impact): string[] {
  const { customer_name: customer, kind, causes, basis, status, owner, note, version } = impact;
  const side = (values: Impact['before']): string | null =>
    values &&
    Object.entries(values)
      .flatMap(([name, value]) => (value === null || value === undefined ? [] : `${name}: ${wordsOf(value)}`))
      .join('; ');
  return [
    colours.bold(summaryOf(impact)),
    ...fieldLines({
      customer,
      duty: `${impact.action} (${impact.obligation_instance_id})`,
      kind,
      before: side(impact.before),
      after: side(impact.after),
      basis,
      causes,
      raised: `${minuteOf(impact.raised_at)}, for ${impact.as_of} on ${impact.release}`,
      status,
      owner,
      note,
      version,
    }),
  ];
}
