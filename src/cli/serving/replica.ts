import { obstacleOf } from '../../operations/catalog/obstacle.js';
import type { Serving } from './serving.js';

/** Makes a server on PostgreSQL one of its replicas. The first to join records its keys and releases. */
export async function joinReplicas({ served, log }: Serving): Promise<void> {
  const { workspace } = served.context();
  if (workspace.kind !== 'postgres') return;
  workspace.replica.served = () => served.context().library.releases;
  log.info(`The workspace is ${workspace.name}`);
  const settle = async (): Promise<void> => {
    const obstacle = await obstacleOf(served.context());
    if (obstacle) log.warn(`Not ready: ${obstacle.message}`);
  };
  served.listeners.push(() => void settle());
  await settle();
}
