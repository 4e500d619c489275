import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import * as z from 'zod';
import { LexpinError } from '../../law/errors.js';
import type { Workspace } from '../../workspace/workspace.js';
import { beginSession, endSession } from './sessions.js';

const credentials = z.object({ name: z.string().max(1000), password: z.string().max(10_000) });
const session = z.object({ token: z.string().max(1000) });

/** How a person gets and gives up a session. No cookie is set, so another site cannot act with it. */
export function sessionRoutes(workspace: Workspace): Hono<{ Bindings: HttpBindings }> {
  return new Hono<{ Bindings: HttpBindings }>()
    .post('/console/sign-in', async (context) => {
      const { name, password } = await bodyOf(context, credentials);
      const { signIn } = await import('../users/sign-in.js');
      const user = await signIn(workspace, name, password);
      if (!user) {
        throw new LexpinError('unauthorized', 'The name or the password is wrong.', {
          hint: 'The operator adds a user with `lexpin users add`, and sets a password with `lexpin users passwd`.',
        });
      }
      context.header('cache-control', 'no-store');
      return context.json({ name: user.name, ...(await beginSession(workspace, user)) });
    })
    .post('/console/sign-out', async (context) => {
      await endSession(workspace, (await bodyOf(context, session)).token);
      return context.body(null, 204);
    });
}

async function bodyOf<Shape extends z.ZodObject>({ req }: Context, shape: Shape): Promise<z.output<Shape>> {
  const read = shape.safeParse(await req.json<unknown>().catch(() => undefined));
  if (read.success) return read.data;
  throw new LexpinError('invalid_arguments', `Send JSON with ${Object.keys(shape.shape).join(' and ')}.`);
}
