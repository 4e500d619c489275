import type * as z from 'zod';
import type { ServedRelease } from '../../release/library/served-release.js';
import { parseArguments } from '../arguments.js';
import { getFilingCalendar } from '../calendar/get-filing-calendar.js';
import type { Caller } from '../caller.js';
import { entitledAnswer } from '../entitlement.js';
import type { Answer, Context, Operation } from '../operation.js';
import type { EntityProfile } from '../profile/entity-profile.js';
import { withReceipt } from '../receipts/record.js';
import { getEvidenceRegister } from '../registers/get-evidence-register.js';
import type { DecidedAtom } from '../regulation/atoms/decide.js';
import { type List, LISTS, perList } from '../regulation/atoms/register.js';
import { listObligations } from '../regulation/list-obligations.js';
import { inWords } from './assumptions.js';
import type { Register } from './kinds.js';

/** Atoms are shortened only for a door with a size limit. */
export type Obligations = Omit<z.infer<typeof listObligations.output>, List> & Record<List, DecidedAtom[]>;
export type Evidence = z.infer<typeof getEvidenceRegister.output>;
export type Calendar = z.infer<typeof getFilingCalendar.output>;

export interface Asked {
  readonly register: Register;
  readonly entity_profile?: EntityProfile;
  readonly pack_id?: string;
  readonly release?: readonly string[];
  readonly as_of?: string;
  readonly events?: Readonly<Record<string, string>>;
  readonly timezone?: string;
  readonly calendar?: string;
}

export interface Gathered {
  readonly day: string;
  readonly releases: readonly ServedRelease[];
  readonly obligations?: Obligations;
  readonly evidence?: Evidence;
  readonly calendar?: Calendar;
}

/** The whole results of the operations behind an export, all of one day. Each decision has its own receipt. */
export async function gather(asked: Asked, context: Context, caller: Caller): Promise<Gathered> {
  const { register, entity_profile, pack_id, release, events, timezone } = asked;

  async function answered<Input extends z.ZodObject, Output extends z.ZodObject>(
    operation: Operation<Input, Output>,
    more: object,
  ): Promise<Answer<z.output<Output>>> {
    const given = Object.entries({ entity_profile, pack_id, release, ...more }).filter(
      ([, value]) => value !== undefined,
    );
    const input = parseArguments(operation.name, operation.input, Object.fromEntries(given));
    const answer = await operation.handle(input, context, caller);
    const call = { operation: operation.name, input, tenant: caller.tenant };
    const recorded = operation.receipt ? await withReceipt(operation.receipt, call, answer, context) : answer;
    // The file is read apart from the answer that brought it, so it too must say what law is left out.
    return entitledAnswer(recorded as Answer<z.output<Output>>, caller, context);
  }

  // The calendar goes first, since its events may choose the day.
  const timed =
    register === 'calendar' || register === 'all'
      ? await answered(getFilingCalendar, { as_of: asked.as_of, events, timezone, calendar: asked.calendar })
      : undefined;
  const day = timed?.data.as_of ?? asked.as_of ?? context.today();
  const calendar = timed && {
    ...timed.data,
    calendar_items: inWords(timed.data.calendar_items, timed.releases),
    not_running: inWords(timed.data.not_running, timed.releases),
  };
  if (timed && register === 'calendar') return { day, releases: timed.releases, calendar };

  const { data, releases } = await answered(listObligations, { as_of: day, limit: 1000 });
  for (let { next } = data; next;) {
    const input = parseArguments(listObligations.name, listObligations.input, next.arguments);
    const { data: page } = await listObligations.handle(input, context, caller);
    for (const list of LISTS) data[list].push(...page[list]);
    ({ next } = page);
  }
  const evidence =
    register === 'obligations'
      ? undefined
      : await answered(getEvidenceRegister, { as_of: day, include_exempted: true });
  const obligations = data as Obligations;
  return {
    day,
    releases,
    obligations: { ...obligations, ...perList((list) => inWords(obligations[list], releases)) },
    evidence: evidence && {
      ...evidence.data,
      evidence_items: inWords(evidence.data.evidence_items, releases),
    },
    calendar,
  };
}
