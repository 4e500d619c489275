import * as z from 'zod';
import type { IsoDate } from '../../../../law/dates.js';
import { substanceOf } from '../../../../law/wording.js';
import type { ServedRelease } from '../../../../release/library/served-release.js';
import { isSame } from '../../../../workspace/customers/history.js';
import { IMPACT_KINDS } from '../fields.js';
import type { Duty } from './duties.js';
import { dateBasis, textChange } from './wording.js';

const side = z.record(z.string(), z.unknown()).nullable();

export const changeSchema = z.object({
  kind: z.enum(IMPACT_KINDS),
  summary: z.string(),
  before: side,
  after: side,
  basis: z.string().nullable().describe('The act or provision behind it, where the pack names one'),
});

export type Change = z.infer<typeof changeSchema>;

/** From one evaluation of a pack to the next. */
export interface Step {
  readonly release: ServedRelease;
  readonly day: IsoDate;
  readonly earlier: { readonly release: string; readonly as_of: IsoDate };
}

const standingOf = ({ standing, applies_from, possible_dates, missing_facts }: Duty): Change['after'] => ({
  standing,
  applies_from,
  possible_dates,
  missing_facts,
});

const datesOf = ({ applies_from: from, possible_dates: possible }: Duty): readonly IsoDate[] =>
  possible ?? (from === null ? [] : [from]);

export function added(duty: Duty, basis: Change['basis']): Change[] {
  if (duty.standing === 'exempted') return [];
  const summary = `${duty.citation} is new to this profile, and is ${duty.standing}.`;
  return [{ kind: 'duty_added', summary, before: null, after: standingOf(duty), basis }];
}

export function removed(duty: Duty, reason: string, basis: Change['basis']): Change[] {
  if (duty.standing === 'exempted') return [];
  const summary = `${duty.citation} is no longer among this profile's duties. ${reason}`;
  return [{ kind: 'duty_removed', summary, before: standingOf(duty), after: null, basis }];
}

/** All that a person should hear of a duty that was there and still is. */
export function changed(was: Duty, now: Duty, step: Step): Change[] {
  const sides = { before: standingOf(was), after: standingOf(now) };
  if (now.standing === 'exempted') {
    if (was.standing === 'exempted') return [];
    const basis = now.excluded_by?.map(({ citation }) => citation).join('; ') ?? null;
    return [
      { kind: 'duty_exempted', summary: `The profile is now exempt from ${now.citation}.`, ...sides, basis },
    ];
  }
  const dated = datedChanges(was, now, step).map((change) => ({
    ...change,
    ...sides,
    basis: dateBasis(step.release, now, step.day, datesOf(now)),
  }));
  const isOnlyDated =
    dated.length > 0 && [was, now].every(({ standing }) => ['binding', 'upcoming'].includes(standing));
  const summary = `${now.citation} was ${was.standing}, and is now ${now.standing}.`;
  const restood = was.standing !== now.standing && !isOnlyDated;
  return [
    ...dated,
    ...(restood ? [{ kind: 'standing_changed', summary, ...sides, basis: null } as const] : []),
    ...contentChanges(was, now, step),
  ];
}

function datedChanges(was: Duty, now: Duty, { day, earlier }: Step): Pick<Change, 'kind' | 'summary'>[] {
  const [before, after] = [datesOf(was), datesOf(now)];
  const changes: ReturnType<typeof datedChanges> = [];
  // Fewer possible dates are an answer to a question, and no move.
  if (before.length > 0 && after.some((date) => !before.includes(date)))
    changes.push({
      kind: 'application_date_moved',
      summary: `${now.citation} now applies from ${after.join(' or ')}, instead of ${before.join(' or ')}.`,
    });
  const come = after.findLast((date) => date <= day && (date > earlier.as_of || was.standing === 'upcoming'));
  const hadStarted = was.standing === 'binding';
  if (come !== undefined && !hadStarted && now.standing !== 'upcoming')
    changes.push({
      kind: 'starts_to_apply',
      summary:
        now.standing === 'binding'
          ? `${now.citation} has applied since ${come}.`
          : `${now.citation} may have applied since ${come}: it is undetermined for this profile.`,
    });
  return changes;
}

function contentChanges(was: Duty, now: Duty, { release, day, earlier }: Step): Change[] {
  const text =
    was.text_digest !== null && now.text_digest !== null && was.text_digest !== now.text_digest
      ? textChange(release, now, day, { digest: was.text_digest, release: earlier.release })
      : undefined;
  const basis = text?.basis ?? null;
  const changes: Change[] = [];
  if (text) {
    const summary = `The text of ${now.citation} has changed in substance.`;
    changes.push({
      kind: 'text_changed',
      summary,
      before: { text: text.before, text_digest: was.text_digest },
      after: { text: text.after, text_digest: now.text_digest },
      basis,
    });
  }
  if (!isSame(figuresOf(was), figuresOf(now))) {
    const summary = `The figures of ${now.citation} were ${figuresOf(was)}, and are now ${figuresOf(now)}.`;
    const [before, after] = [{ executable: was.executable }, { executable: now.executable }];
    changes.push({ kind: 'figures_changed', summary, before, after, basis });
  }
  if (!isSame(termsOf(was), termsOf(now))) {
    const timing = ({ deadline, due_by, recurrence }: Duty): Change['after'] => ({
      deadline,
      due_by,
      recurrence,
    });
    const summary = `The time allowed by ${now.citation} has changed.`;
    changes.push({ kind: 'deadline_changed', summary, before: timing(was), after: timing(now), basis });
  }
  return changes;
}

/** Without their names, which an author may change, and without the deadline, which has its own kind. */
function figuresOf({ executable }: Duty): string {
  const figures = executable.filter(({ name }) => name !== 'deadline');
  return figures.map(({ value, unit }) => [value, unit].join(' ').trim()).join(', ') || 'none';
}

function termsOf({ deadline, due_by, recurrence }: Duty): unknown[] {
  return [
    deadline?.period,
    substanceOf(deadline?.words ?? ''),
    deadline?.event,
    deadline?.policy,
    due_by,
    recurrence,
  ];
}
