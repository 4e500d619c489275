import { type IsoDate, daysFrom } from '../law/dates.js';
import { LexpinError } from '../law/errors.js';
import { standingOf } from '../release/time/standing.js';
import { compare, type Reading } from './compare.js';
import type { Remark, Rule } from './findings.js';
import type { Law, Provision } from './law.js';
import { pinOf } from './pin.js';

const WILL: Partial<Record<Rule, string>> = {
  'text-changed': 'will change in substance',
  'lead-in-changed': 'will have another lead-in',
  repealed: 'will be repealed',
  'began-to-apply': 'will begin to apply, in whole or in part,',
  'application-date-moved': 'will have its application date moved',
  'entered-into-force': 'will enter into force',
  'status-changed': 'will change its status',
};

/** What a check would newly find on each day within the horizon on which anything happens to the provision. */
export function changesDue(now: Reading, day: IsoDate, horizon: number, law: Law): Remark[] {
  const days = turningDays(now.provision).filter((later) => later > day && daysFrom(day, later) <= horizon);
  let was = now.pin;
  return days.flatMap((due) => {
    const provision = on(now.provision, due);
    if (!provision) return [];
    const pin = pinOf(provision, due, law);
    const remarks = compare(was, { provision, pin }, law);
    was = pin;
    return remarks.flatMap((remark): Remark[] => {
      const will = WILL[remark.rule];
      const to = remark.dates ? `, to ${remark.dates.after.join(' and ')}` : '';
      const message = `${pin.citation} ${will} on ${due}, in ${daysFrom(day, due)} day(s)${to}.`;
      return will ? [{ ...remark, rule: 'change-due', message, due }] : [];
    });
  });
}

function turningDays({ standing: { versions } }: Provision): IsoDate[] {
  const days = versions.flatMap(({ from, to, editions }) => [
    from,
    to,
    ...editions.flatMap(({ edition, unit }) => [
      edition.date,
      ...(unit.details.application ?? []).map((start) => start.from),
    ]),
  ]);
  return [...new Set(days.filter((day) => day !== null))].toSorted();
}

/** `undefined` for a day whose text is not held. The next edition that is held then shows the change. */
function on({ held, editions, standing: { unit } }: Provision, day: IsoDate): Provision | undefined {
  try {
    const standing = standingOf(held, editions, unit.eid, day);
    return standing && { held, editions, standing };
  } catch (error) {
    if (error instanceof LexpinError && error.code === 'date_not_covered') return undefined;
    throw error;
  }
}
