import type * as z from 'zod';
import { LexpinError } from '../law/errors.js';
import type { Context, Operation } from '../operations/operation.js';
import { type Outcome, run } from '../operations/run.js';
import { commandContext } from './answer.js';
import type { NetworkFlags } from './network.js';
import { operatorOf } from './operator.js';
import type { Globals } from './output/print.js';

export interface WatchOptions extends Globals, NetworkFlags {
  readonly tenant?: string;
  readonly pack?: string;
}

export type Ask = <Input extends z.ZodObject, Output extends z.ZodObject>(
  operation: Operation<Input, Output>,
  input: Partial<Record<keyof z.input<Input>, unknown>>,
) => Promise<Outcome<z.output<Output>>>;

/** Runs operations as the operator, in the tenant's name. */
export async function asTenant(
  options: WatchOptions,
  work: (ask: Ask, context: Context) => Promise<void>,
): Promise<void> {
  const caller = operatorOf(options);
  const context = await commandContext(options);
  await work((operation, input) => run(operation, input, caller, context), context).finally(() =>
    context.workspace.close(),
  );
}

/** Tells watches from a pack, whose id has no underscore. */
export function watchesOrPack(
  names: readonly string[],
  { pack }: WatchOptions,
): { ids: string[]; pack_id?: string } {
  const ids = names.filter((name) => name.startsWith('sw_'));
  const [pack_id, other] = new Set([...names.filter((name) => !ids.includes(name)), ...(pack ? [pack] : [])]);
  if (other === undefined) return { ids, pack_id };
  throw new LexpinError('invalid_arguments', `Name one pack, not both \`${pack_id}\` and \`${other}\`.`);
}
