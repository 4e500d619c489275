import { Temporal } from 'temporal-polyfill';
import { isIsoDate } from '../../law/dates.js';
import { LexpinError } from '../../law/errors.js';

/** The event from which a period runs. */
export interface Start {
  readonly day: Temporal.PlainDate;
  /** `null` when only the day is known. */
  readonly moment: Temporal.ZonedDateTime | null;
  /** Given in UTC with no time zone, so the day where it happened may be another. */
  readonly placeUnknown: boolean;
}

const WRITTEN =
  /^(\d{4}-\d\d-\d\d)(?:[T ]((?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d)?)(?:(?<=:\d\d:\d\d)\.\d{1,9})?(Z|[+-](?:[01]\d|2[0-3])(?::?[0-5]\d)?)?)?$/;
const LONGEST_SHOWN = 60;

export function readStart(after: string, zoneName: string | undefined, argument = 'after'): Start {
  const timezone = zoneName === undefined ? undefined : zoneNamed(zoneName);
  const [, day = '', time, offset] = WRITTEN.exec(after.trim().toUpperCase()) ?? [];
  if (!isIsoDate(day)) {
    throw invalid(
      `\`${after.slice(0, LONGEST_SHOWN)}\` is not a real date or time`,
      `Send \`${argument}\` as 2026-03-06, or as 2026-03-27T14:30+01:00.`,
    );
  }
  if (time === undefined) return { day: Temporal.PlainDate.from(day), moment: null, placeUnknown: false };
  const local = `${day}T${time}`;
  const moment =
    offset === undefined
      ? onTheClock(local, timezone)
      : Temporal.Instant.from(local + offset).toZonedDateTimeISO(timezone ?? offset.replace('Z', 'UTC'));
  return { day: moment.toPlainDate(), moment, placeUnknown: offset === 'Z' && timezone === undefined };
}

/** `2026-03-30T15:30+02:00`, with seconds only if there are any. */
export function writeMoment(moment: Temporal.ZonedDateTime): string {
  return moment.toString({ timeZoneName: 'never', smallestUnit: moment.second === 0 ? 'minute' : 'second' });
}

function onTheClock(local: string, timezone: string | undefined): Temporal.ZonedDateTime {
  if (timezone === undefined) {
    throw invalid(
      `\`${local}\` has no offset from UTC`,
      `Add one, as in ${local}+01:00, or send a \`timezone\` such as Europe/Berlin.`,
    );
  }
  const clock = Temporal.PlainDateTime.from(local);
  const earlier = clock.toZonedDateTime(timezone, { disambiguation: 'earlier' });
  const later = clock.toZonedDateTime(timezone, { disambiguation: 'later' });
  if (earlier.equals(later)) return earlier;
  const happened = earlier.toPlainDateTime().equals(clock) ? 'occurs twice' : 'does not occur';
  throw invalid(
    `\`${local}\` ${happened} in \`${timezone}\`, because the clocks change`,
    'Send the time with its offset.',
    [writeMoment(earlier), writeMoment(later)],
  );
}

function zoneNamed(timezone: string): string {
  try {
    return new Temporal.ZonedDateTime(0n, timezone).timeZoneId;
  } catch {
    throw invalid(
      `\`${timezone.slice(0, LONGEST_SHOWN)}\` is not a time zone`,
      'Send an IANA name such as Europe/Berlin, or an offset such as +01:00.',
    );
  }
}

function invalid(problem: string, hint: string, candidates?: readonly string[]): LexpinError {
  return new LexpinError('invalid_arguments', `${problem}.`, { hint, candidates });
}
