import type * as z from 'zod';
import { termOf } from '../../../operations/regulation/atoms/atom.js';
import { listCustomerObligationInstances } from '../../../operations/workspace/customers/list-customer-obligation-instances.js';
import { updateCustomerObligationInstance } from '../../../operations/workspace/customers/update-customer-obligation-instance.js';
import type { instanceSchema } from '../../../operations/workspace/customers/views/items.js';
import { answer, asking, present } from '../../answer.js';
import { reviewNote } from '../../output/atom.js';
import { colours } from '../../output/colours.js';
import {
  byCustomer,
  dutyWords,
  fieldLines,
  historyLines,
  provisionOf,
  restLine,
  shortened,
  standingWords,
} from '../../output/customers.js';
import { customerId, editOf, type EditOptions, emptying } from './asking.js';

interface Options extends EditOptions {
  readonly pack?: string;
  readonly status?: string;
  readonly standing?: string;
  readonly priority?: string;
  readonly dueDate?: string;
  readonly dueBefore?: string;
}

export async function list(options: Options, customer?: string): Promise<void> {
  const { ask } = await asking(options);
  const { pack: pack_id, status, standing, owner, priority, dueBefore: due_before, limit, offset } = options;
  const filters = { pack_id, status, standing, owner, priority, due_before, limit, offset };
  const outcome = await ask(listCustomerObligationInstances, {
    ...filters,
    customer_profile_id: await customerId(ask, customer),
  });
  present(options, outcome, (data) => [
    data.total === 0 && 'No stored duty fits. `lexpin customers run` decides and stores them.',
    ...byCustomer(
      data.obligation_instances,
      ['Id', 'Provision', 'Standing', 'Status', 'Owner', 'Due', 'Priority', 'Duty'],
      (duty) => [
        duty.obligation_instance_id,
        provisionOf(duty),
        standingWords(duty),
        duty.status,
        duty.owner,
        duty.due_date,
        duty.priority,
        shortened(dutyWords(duty)),
      ],
    ),
    restLine(data),
  ]);
}

export function update(options: Options, obligation_instance_id: string): Promise<void> {
  const { status, dueDate, priority } = options;
  const input = {
    ...editOf(options),
    obligation_instance_id,
    status,
    due_date: emptying(dueDate),
    priority: emptying(priority),
  };
  return answer(options, updateCustomerObligationInstance, input, ({ obligation_instance, unchanged }) => [
    ...dutyLines(obligation_instance),
    unchanged && 'Nothing was changed.',
  ]);
}

export function history(options: Options, obligation_instance_id: string): Promise<void> {
  return answer(
    options,
    listCustomerObligationInstances,
    { obligation_instance_id, include_history: true },
    (data) =>
      data.obligation_instances.flatMap((duty) => [...dutyLines(duty), ...historyLines(duty.history)]),
  );
}

function dutyLines(duty: z.infer<typeof instanceSchema>): string[] {
  const { customer_name: customer, standing, status, owner, due_date: due, priority, note, version } = duty;
  return [
    `${colours.bold(provisionOf(duty))}: ${dutyWords(duty)}`,
    ...fieldLines({
      customer,
      standing,
      'applies from': duty.possible_dates?.join(' or ') ?? duty.applies_from,
      needs: duty.missing_facts,
      'exempted by': duty.excluded_by?.map(({ citation }) => citation),
      'retired as': duty.retired_reason,
      'time limit': duty.deadline && termOf(duty.deadline),
      decided: `for ${duty.as_of} on ${duty.release}; ${reviewNote(duty)}`,
      status,
      owner,
      due,
      priority,
      note,
      version,
    }),
  ];
}
