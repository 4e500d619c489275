// An answer without `as_of` states today, in UTC. So that two such answers agree, nothing begins just before midnight.
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeEach } from 'vitest';

const DAY_MS = 86_400_000;
/** Taken before any test can fake it. */
const { now } = Date;

async function haveLeft(minutes) {
  for (let left; (left = DAY_MS - (now() % DAY_MS)) < minutes * 60_000;) await sleep(left);
}

await haveLeft(5);
// For a file that takes longer than that.
beforeEach(() => haveLeft(2));
