import { lastMomentOf } from '../../rules/ask/due.js';
import { shortName } from '../../rules/program/program.js';
import type { Events } from './events.js';
import { type Item, NOT_RUNNING } from './items.js';

export function isRunning({ status }: Item): boolean {
  return !NOT_RUNNING.some((each) => each === status);
}

/** Also the order of paging, so that no clock is shed before a recurring duty. */
export function byUrgency(a: Item, b: Item, { times }: Events): number {
  const given = [...times.keys()].map(shortName);
  const rankOf = (item: Item): number => {
    const isClock = item.kind === 'deadline';
    if (!isRunning(item)) return given.includes(item.event ?? '') ? 2 : isClock ? 4 : 7;
    if (isClock) return item.due ? 0 : item.counted_from ? 1 : 3;
    return item.due_by ? 5 : 6;
  };
  const timeOf = ({ due, due_by = '1970-01-01' }: Item): number => lastMomentOf(due ?? due_by);
  return rankOf(a) - rankOf(b) || timeOf(a) - timeOf(b);
}
