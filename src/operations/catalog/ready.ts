import * as z from 'zod';
import type { Caller } from '../caller.js';
import { type Context, defineOperation } from '../operation.js';
import { obstacleOf } from './obstacle.js';

export const ready = defineOperation({
  name: 'ready',
  description: 'Whether the server can answer, and if not, why.',
  toolset: 'catalog',
  scope: 'law:read',
  input: z.strictObject({}),
  output: z.object({
    ready: z.boolean(),
    status: z.enum(['ready', 'not_ready']),
    packs: z.number(),
    problems: z.array(z.string()),
  }),
  async handle(_, context, { kind }) {
    const packs = context.library.releases.length;
    const problems = [
      packs === 0 ? 'No pack is installed. Run `lexpin add --all`.' : null,
      await (context.probe?.() ?? problemFor(kind, context)),
    ].filter((problem) => problem !== null);
    const status = problems.length === 0 ? ('ready' as const) : ('not_ready' as const);
    return { data: { ready: status === 'ready', status, packs, problems }, releases: [] };
  },
});

async function problemFor(kind: Caller['kind'], context: Context): Promise<string | null> {
  const obstacle = await obstacleOf(context);
  return obstacle && (kind === 'operator' ? obstacle.message : obstacle.discreetly);
}
