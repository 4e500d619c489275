import { setTimeout as sleep } from 'node:timers/promises';
import { Cron } from 'croner';
import type { Logger } from 'pino';
import { messageOf } from '../../law/errors.js';
import type { Context } from '../../operations/operation.js';
import type { Served } from './served.js';

/** It claims what is due with `withLease`, and ends between two steps once `stopping` is aborted. */
type Job = (context: Context, stopping: AbortSignal) => Promise<void>;

/** By what the log calls them. Each loads its code with `await import()`, so a server that keeps nothing loads none. */
const JOBS: Readonly<Record<string, Job>> = {
  watches: async (context, stopping) =>
    (await import('../../operations/workspace/monitoring/checking/scheduled.js')).checkDueWatches(
      context,
      stopping,
    ),
  customers: async (context, stopping) =>
    (await import('../../operations/workspace/customers/sweep.js')).sweepCustomers(context, stopping),
};

/** How long a job gets to end at shutdown. One that is cut off is taken up again when its lease runs out. */
const LAST_STEP_MS = 2000;

/** Runs the jobs on a tick and after each swap of releases. It gives the way to stop them. */
export function startSchedule(
  served: Pick<Served, 'context' | 'listeners'>,
  seconds: number,
  log: Logger,
  jobs = JOBS,
): () => Promise<void> {
  const stopping = new AbortController();
  const lanes = Object.entries(jobs).map(
    ([name, job]) =>
      new Lane(name, log, stopping.signal, async () => {
        const context = served.context();
        if (context.workspace.isBegun()) await job(context, stopping.signal);
      }),
  );
  const ticks = new Cron('* * * * * *', { interval: seconds, unref: true, utcOffset: 0 }, () => {
    for (const lane of lanes) lane.start();
  });
  served.listeners.push(({ added, removed }) => {
    if (added.length + removed.length > 0) for (const lane of lanes) lane.startAfresh();
  });
  return async () => {
    ticks.stop();
    stopping.abort();
    const ended = Promise.all(lanes.map(async ({ running }) => running));
    await Promise.race([ended, sleep(LAST_STEP_MS, undefined, { ref: false })]);
  };
}

/** The runs of one job, which never overlap. A slow job holds up no other. */
class Lane {
  running: Promise<void> | undefined;
  readonly #log: Logger;
  readonly #stopping: AbortSignal;
  readonly #run: () => Promise<void>;
  #again = false;
  #failure: string | undefined;

  constructor(name: string, log: Logger, stopping: AbortSignal, run: () => Promise<void>) {
    this.#log = log.child({ job: name });
    this.#stopping = stopping;
    this.#run = run;
  }

  start(): void {
    if (this.#stopping.aborted) return;
    this.running ??= this.#once().then(() => {
      this.running = undefined;
      if (this.#again) this.start();
    });
  }

  /** A run that is under way holds the releases from before the swap, so another follows it. */
  startAfresh(): void {
    this.#again = true;
    this.start();
  }

  /** A failure is logged when it begins, not on every tick of an outage. */
  async #once(): Promise<void> {
    this.#again = false;
    const failure = await this.#run().then(() => undefined, messageOf);
    if (failure === this.#failure || this.#stopping.aborted) return;
    this.#failure = failure;
    if (failure === undefined) this.#log.info('A scheduled job works again');
    else this.#log.warn(`A scheduled job failed, and will be tried again: ${failure}`);
  }
}
