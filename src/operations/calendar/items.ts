import * as z from 'zod';
import type { IsoDate } from '../../law/dates.js';
import { type Clock, clocksOf } from '../../rules/ask/clocks.js';
import { type Counting, dueOf } from '../../rules/ask/due.js';
import type { Evaluation } from '../../rules/evaluate/evaluation.js';
import type { MissingInput } from '../../rules/explain/questions.js';
import type { Norm } from '../../rules/program/norm.js';
import { shortName } from '../../rules/program/program.js';
import { type Atom, atomSchema, termOf } from '../regulation/atoms/atom.js';
import { decidedAtom, decidedAtomSchema, type Decision, keysOf } from '../regulation/atoms/decide.js';

export const NOT_RUNNING = ['lifted', 'no_occasion', 'not_yet_applicable'] as const;

export const itemSchema = z.object({
  atom_id: z.string(),
  ...atomSchema.pick({
    pack_id: true,
    citation: true,
    actor: true,
    action: true,
    recipient: true,
    review: true,
  }).shape,
  kind: z.enum(['deadline', 'dated', 'recurring']),
  status: z
    .enum(['owed', 'conditional', 'reported', ...NOT_RUNNING])
    .describe('reported: nothing was decided'),
  occasion: z.array(z.string()).optional(),
  relative_deadline: z.string(),
  event: z.string().optional().describe('The event that starts it'),
  counted_from: z.string().optional(),
  assumed_from: z.string().optional().describe('The atom whose due time stands in for the event'),
  due: z.string().optional().describe('The last moment, or the last day'),
  due_unknown: z.string().optional().describe('Why a deadline has no due'),
  steps: z
    .array(z.object({ description: z.string(), date: z.string(), citation: z.string().optional() }))
    .optional(),
  warnings: z.array(z.string()).optional(),
  applies_from: z.string().optional().describe('If it starts later'),
  ...decidedAtomSchema.pick({
    subject: true,
    due_by: true,
    recurrence: true,
    excluded_by: true,
    missing_facts: true,
    assumptions: true,
  }).shape,
});

export type Item = z.infer<typeof itemSchema>;

export interface Listed {
  readonly item: Item;
  readonly missingInputs: readonly MissingInput[];
}

/** What a pack's deadlines are counted by. */
export interface Reckoning {
  readonly day: IsoDate;
  readonly firstEventDay: IsoDate | undefined;
  readonly counting: Counting;
  /** Of the events alone, for norms that were not decided. */
  readonly undecided: Evaluation;
}

export function isTimed({ deadline, dueBy, recurrence }: Norm): boolean {
  return deadline !== null || dueBy !== undefined || recurrence !== null;
}

/** A norm with a time limit, once for each occasion. */
export function itemsOf(decision: Decision, reckoning: Reckoning): Listed[] {
  const { entry, norm } = decision;
  const atom = decidedAtom(decision, reckoning.day);
  const { id, pack_id, citation, actor, action, recipient, review, subject, due_by, recurrence } = atom;
  return (entry ? clocksOf(entry) : [undefined]).map((clock) => {
    const isOff = clock?.state === 'lifted' || clock?.state === 'no_occasion';
    const timing = isOff ? {} : timingOf(decision, clock, reckoning);
    // An event that is assumed follows from an earlier one, on whose day the duty must apply.
    const eventDay = timing.assumed_from ? reckoning.firstEventDay : timing.counted_from?.slice(0, 10);
    const start = atom.applies_from;
    const isEarly = !isOff && start !== null && eventDay !== undefined && eventDay < start;
    const isLater = start !== null && start > (eventDay ?? reckoning.day);
    const missingInputs = isEarly ? [] : (clock?.missingInputs ?? []);
    const occasion = clock?.tuple
      .slice(Number(norm.hasSubject))
      .flatMap((cell) => (cell === null ? [] : String(cell)));
    const item: Item = {
      atom_id: id,
      pack_id,
      citation,
      actor,
      action,
      recipient,
      review,
      subject,
      due_by,
      recurrence,
      kind: norm.deadline ? 'deadline' : recurrence ? 'recurring' : 'dated',
      status: isEarly ? 'not_yet_applicable' : (clock?.state ?? 'reported'),
      occasion: some(occasion),
      relative_deadline: relativeDeadline(atom),
      event: atom.deadline?.event,
      ...(!isEarly && timing),
      applies_from: isLater ? start : undefined,
      excluded_by: some(
        clock?.exemptions.map(({ exemption, eid, citation: by }) => ({
          id: shortName(exemption),
          eid,
          citation: by,
        })),
      ),
      missing_facts: some(keysOf(missingInputs)),
      assumptions: some(clock?.assumptions.map(({ statement }) => statement)),
    };
    return { item, missingInputs };
  });
}

function timingOf(
  { held, norm, entry }: Decision,
  clock: Clock | undefined,
  reckoning: Reckoning,
): Partial<Item> {
  const hasPassed = norm.dueBy !== undefined && norm.dueBy < reckoning.day;
  if (!norm.deadline)
    return hasPassed ? { warnings: ['That day has passed. If it was not done, it is overdue.'] } : {};
  const { due, dueUnknown, dueWarnings, from, standIn, steps } = dueOf(
    entry?.inquiry.evaluation ?? reckoning.undecided,
    norm,
    clock?.tuple ?? norm.variables.map(() => null),
    reckoning.counting,
  );
  const { event, period } = norm.deadline;
  const toSend = event
    ? `Send the event \`${shortName(event)}\`.`
    : 'The events given do not fix its start. Send them with a time of day, or count it with law_ask, kind deadline.';
  return {
    counted_from: from,
    assumed_from: standIn && shortName(standIn),
    due: due ?? undefined,
    due_unknown: from === undefined && period ? toSend : dueUnknown,
    steps: steps?.map(({ cite, ...step }) => ({
      ...step,
      citation: cite ? held.law.cited(cite).citation : undefined,
    })),
    warnings: dueWarnings,
  };
}

export function relativeDeadline({ deadline, due_by, recurrence }: Atom): string {
  const every = recurrence && `every ${recurrence.every}${recurrence.by ? ` by ${recurrence.by}` : ''}`;
  return [deadline && termOf(deadline), due_by && `by ${due_by}`, every].filter(Boolean).join(', and ');
}

function some<Member>(members: Member[] | undefined): Member[] | undefined {
  return members?.length ? members : undefined;
}
