import type { WatchRow } from './rows.js';

const [FIVE_MINUTES, AN_HOUR] = [300, 3600];
/** The schedule looks only now and then, and a check takes time. */
const LEAST_GRACE_SECONDS = 15;

function later(instant: string, seconds: number): string {
  return new Date(Date.parse(instant) + seconds * 1000).toISOString();
}

/** After a failure a daily watch is tried again in 10 minutes, and each further failure doubles the wait. */
export function dueAt(
  watch: Pick<WatchRow, 'created_at' | 'checked_at' | 'interval_seconds' | 'failures'>,
): string {
  const { created_at, checked_at, interval_seconds: interval, failures } = watch;
  if (checked_at === null) return created_at;
  const backedOff = Math.min(Math.min(interval, FIVE_MINUTES) * 2 ** failures, Math.max(interval, AN_HOUR));
  return later(checked_at, failures === 0 ? interval : backedOff);
}

/** Whether a check of that instant is too old to vouch for anything. */
export function isStale(checkedAt: string, { interval_seconds: interval }: WatchRow, now: string): boolean {
  return later(checkedAt, interval + Math.max(LEAST_GRACE_SECONDS, interval / 10)) < now;
}
