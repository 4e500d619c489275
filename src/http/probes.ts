import { setTimeout as sleep } from 'node:timers/promises';
import { ANONYMOUS } from '../operations/caller.js';
import { health } from '../operations/catalog/health.js';
import { type Obstacle, obstacleOf, unwritable } from '../operations/catalog/obstacle.js';
import { ready } from '../operations/catalog/ready.js';
import type { Context } from '../operations/operation.js';
import { run } from '../operations/run.js';
import type { Exchange } from './exchange.js';
import { respond } from './respond.js';

/** A server that is `leaving` still answers, but is not ready. One that is `draining` takes no new request. */
export type Phase = 'serving' | 'leaving' | 'draining';

export interface ProbeOptions {
  /** What is served now. A request keeps the one that it began with. */
  readonly context: () => Context;
  /** A server that requires credentials tells a stranger that it is not ready, but not where its database is. */
  readonly discreet: boolean;
  readonly phase: () => Phase;
  /** Told when the server stops being ready, and with `null` when it is again. */
  readonly reportReadiness: (problem: string | null) => void;
}

type Probe = (exchange: Exchange) => Promise<Response>;

const FRESH_MS = 100;
const PATIENCE_MS = 3000;

export function probes(options: ProbeOptions): { health: Probe; ready: Probe } {
  const { context, discreet, phase } = options;
  const obstacle = sharedCheck(options);

  async function problem(): Promise<string | null> {
    if (phase() !== 'serving') return 'The server is shutting down.';
    const found = await obstacle();
    return found && (discreet ? found.discreetly : found.message);
  }

  return {
    health: async (visit) => respond(await run(health, {}, { ...ANONYMOUS, visit }, context())),
    async ready(visit) {
      const now = context();
      const outcome = await run(ready, {}, { ...ANONYMOUS, visit }, { ...now, probe: problem });
      return respond(outcome, outcome.ok && !outcome.document.data.ready ? 503 : undefined);
    },
  };
}

/** The check writes to the database, so however many ask, one runs at a time and its answer stands for a moment. */
function sharedCheck({ context, reportReadiness }: ProbeOptions): () => Promise<Obstacle | null> {
  let answer: Promise<Obstacle | null>;
  let staleAt = 0;
  let reported: string | null = null;

  function report(obstacle: Obstacle | null): Obstacle | null {
    const problem = obstacle?.message ?? null;
    if (problem !== reported) reportReadiness(problem);
    reported = problem;
    return obstacle;
  }

  return () => {
    if (performance.now() < staleAt) return answer;
    staleAt = Infinity;
    const check = obstacleOf(context()).finally(() => (staleAt = performance.now() + FRESH_MS));
    const silence = sleep(PATIENCE_MS, unwritable('The workspace does not answer.'), { ref: false });
    return (answer = Promise.race([check, silence]).then(report));
  };
}
