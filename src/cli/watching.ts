import { LexpinError } from '../law/errors.js';
import type { Context } from '../operations/operation.js';
import { type Ask, asking } from './answer.js';
import type { NetworkFlags } from './network.js';
import type { Globals } from './output/print.js';

export interface WatchOptions extends Globals, NetworkFlags {
  readonly tenant?: string;
  readonly pack?: string;
}

/** Closes the workspace once `work` is done. */
export async function asTenant(
  options: WatchOptions,
  work: (ask: Ask, context: Context) => Promise<void>,
): Promise<void> {
  const { ask, context } = await asking(options);
  await work(ask, context).finally(() => context.workspace.close());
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
