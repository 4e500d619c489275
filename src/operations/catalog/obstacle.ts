import { LexpinError, messageOf } from '../../law/errors.js';
import type { Context } from '../operation.js';

/** Why a server should get no traffic, and what to do about it. */
export interface Obstacle {
  readonly message: string;
  /** The same with no path, address or pack, for whoever does not run the server. */
  readonly discreetly: string;
}

export function unwritable(message: string): Obstacle {
  return { message, discreetly: 'Receipts cannot be written. The log says why.' };
}

/** A workspace that cannot be written, or a replica that differs from what the database records. */
export async function obstacleOf({ library, journal, workspace }: Context): Promise<Obstacle | null> {
  const fault = await journal.problem();
  if (fault?.cause instanceof LexpinError && fault.cause.code === 'wrong_journal_key')
    return { message: fault.cause.message, discreetly: fault.cause.message };
  if (fault) return unwritable(fault.message);
  if (workspace.kind === 'sqlite') return null;
  const { differenceOf } = await import('../../workspace/replicas/difference.js');
  return differenceOf(workspace, library.releases).catch((error: unknown) => unwritable(messageOf(error)));
}
