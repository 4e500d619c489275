import type { Caller } from './caller.js';
import type { Context } from './operation.js';

/** The context as this caller may use it: with the packs that it is entitled to, and no others. */
export function entitledContext(context: Context, { packs }: Caller): Context {
  return packs ? { ...context, library: context.library.only(packs) } : context;
}
