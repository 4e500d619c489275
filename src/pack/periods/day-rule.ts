import { dayOf, isIsoDate, type IsoDate, plusDays } from '../../law/dates.js';

export const WEEKDAY_NAMES = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const;

/** A holiday's day in a year, or `null` in a year without it. */
export type DayRule = (year: number) => IsoDate | null;

const ORDINALS = ['first', 'second', 'third', 'fourth'];
const WEEKDAY = `(${WEEKDAY_NAMES.join('|')})`;
const NTH = new RegExp(`^(${ORDINALS.join('|')}|last) ${WEEKDAY} of (0[1-9]|1[0-2])$`);
const FROM = new RegExp(`^${WEEKDAY} from (\\d\\d-\\d\\d)$`);
const EASTER = /^(orthodox )?easter(?: ?([+-]) ?(\d{1,2}))?$/;
const [LEAP_YEAR, COMMON_YEAR] = [2000, 2001];

export function readDayRule(written: string): DayRule | undefined {
  const text = written.trim().toLowerCase();
  if (isIsoDate(text)) return (year) => (text.startsWith(`${year}-`) ? text : null);
  if (isIsoDate(`${LEAP_YEAR}-${text}`))
    return (year) => (isIsoDate(`${year}-${text}`) ? `${year}-${text}` : null);

  const [isEaster, orthodox, sign = '', days = '0'] = EASTER.exec(text) ?? [];
  if (isEaster) return (year) => plusDays((orthodox ? orthodoxEaster : easter)(year), Number(sign + days));

  const [, wanted = '', earliest] = FROM.exec(text) ?? [];
  if (isIsoDate(`${COMMON_YEAR}-${earliest}`)) return (year) => firstFrom(`${year}-${earliest}`, wanted);

  const [isNth, ordinal = '', weekday = '', month] = NTH.exec(text) ?? [];
  if (!isNth) return undefined;
  return (year) =>
    ordinal === 'last'
      ? firstFrom(dayIn(year, Number(month) + 1, -6), weekday)
      : firstFrom(dayIn(year, Number(month), 1 + 7 * ORDINALS.indexOf(ordinal)), weekday);
}

export function weekdayOf(day: IsoDate): (typeof WEEKDAY_NAMES)[number] {
  return WEEKDAY_NAMES[new Date(day).getUTCDay() - 1] ?? 'sunday';
}

function firstFrom(day: IsoDate, weekday: string): IsoDate {
  return weekdayOf(day) === weekday ? day : firstFrom(plusDays(day, 1), weekday);
}

/** A day outside the month rolls over into its neighbour. */
function dayIn(year: number, month: number, day: number): IsoDate {
  return dayOf(new Date(Date.UTC(year, month - 1, day)));
}

/** Gauss's formula with Lichtenberg's correction. */
function easter(year: number): IsoDate {
  const century = Math.floor(year / 100);
  const leapDaysDropped = Math.floor((3 * century + 3) / 4);
  const moonShift = 15 + leapDaysDropped - Math.floor((8 * century + 13) / 25);
  return dayIn(year, 3, easterInMarch(year, moonShift, 2 - leapDaysDropped));
}

/** The Julian reckoning, carried over into the Gregorian calendar. */
function orthodoxEaster(year: number): IsoDate {
  const drift = Math.floor(year / 100) - Math.floor(year / 400) - 2;
  return dayIn(year, 3, easterInMarch(year, 15, 0) + drift);
}

function easterInMarch(year: number, moonShift: number, sunShift: number): number {
  const golden = year % 19;
  const seed = (19 * golden + moonShift) % 30;
  const fullMoon = 21 + seed - Math.floor((seed + Math.floor(golden / 11)) / 29);
  const firstSunday = 7 - ((year + Math.floor(year / 4) + sunShift) % 7);
  return fullMoon + 7 - ((fullMoon - firstSunday) % 7);
}
