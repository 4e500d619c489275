// Types only. In the package, scripts/declare.js puts the same types here, written out, so that none needs the engine.
import type * as z from 'zod';
import type { Declared } from '../operations/registry.js';

export type { Envelope } from '../operations/envelope/envelope.js';

export type Operations = {
  [Each in Declared as Each['name']]: { arguments: z.input<Each['input']>; data: z.output<Each['output']> };
};
