import type { Norm } from '../../../rules/program/norm.js';
import { shortName } from '../../../rules/program/program.js';

export const WORKFLOWS = [
  'recurring',
  'incident_response',
  'on_request',
  'on_event',
  'fixed_date',
  'ongoing',
] as const;

/** When a norm calls for work: the first that fits. docs/registers.md states the rule. */
export function workflowOf(norm: Norm): (typeof WORKFLOWS)[number] {
  const { deadline, variables, holder, hasSubject } = norm;
  if (norm.recurrence) return 'recurring';
  const occasions = variables.filter((_, at) => at !== holder && !(hasSubject && at === 0));
  const trigger = [deadline?.event, ...occasions.map(({ type }) => type)]
    .map((name) => shortName(name ?? ''))
    .concat(deadline?.after ?? '')
    .join(' ');
  if (/incident|breach|aware_at/i.test(trigger)) return 'incident_response';
  if (/request/i.test(trigger)) return 'on_request';
  if (/incident|data breach/i.test(norm.action)) return 'incident_response';
  if (/\b(on|upon) (\w+ )?request|\bwhen asked/i.test(norm.action)) return 'on_request';
  if (deadline) return 'on_event';
  return norm.dueBy ? 'fixed_date' : 'ongoing';
}
