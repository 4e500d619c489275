import { ANONYMOUS } from '../operations/caller.js';
import { health } from '../operations/catalog/health.js';
import { ready } from '../operations/catalog/ready.js';
import type { Context } from '../operations/operation.js';
import { run } from '../operations/run.js';
import type { Exchange } from './exchange.js';
import { respond } from './respond.js';

type Probe = (exchange: Exchange) => Promise<Response>;

export function probes(context: () => Context): { health: Probe; ready: Probe } {
  return {
    health: async (visit) => respond(await run(health, {}, { ...ANONYMOUS, visit }, context())),
    async ready(visit) {
      const outcome = await run(ready, {}, { ...ANONYMOUS, visit }, context());
      return respond(outcome, outcome.ok && !outcome.document.data.ready ? 503 : undefined);
    },
  };
}
