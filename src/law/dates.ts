/** A calendar day as `YYYY-MM-DD`. Such strings sort and compare as the days do. */
export type IsoDate = string;

export function isIsoDate(text: string): boolean {
  if (!/^\d{4}-\d{2}-\d{2}$/.test(text)) return false;
  const day = new Date(`${text}T00:00:00Z`);
  // Date rolls 30 February over into March, so the day must survive the round trip.
  return !Number.isNaN(day.getTime()) && dayOf(day) === text;
}

/** The day of an instant, in UTC. */
export function dayOf(instant: Date): IsoDate {
  return instant.toISOString().slice(0, 10);
}

/** Negative if the second day is the earlier. */
export function daysFrom(first: IsoDate, second: IsoDate): number {
  return (Date.parse(second) - Date.parse(first)) / 86_400_000;
}

export function plusDays(day: IsoDate, days: number): IsoDate {
  return dayOf(new Date(Date.parse(day) + days * 86_400_000));
}
