import { binaries, clusterFolder, clusterIn } from './postgres-cluster.js';

/** Names the folder of the run's cluster, which the first test that needs it starts, and removes it at the end. */
export default function setup(project) {
  if (!binaries) {
    if (process.env.CI)
      throw new Error('CI must test PostgreSQL, and its server programs are not installed.');
    console.log('PostgreSQL is not installed, so the workspace is tested on SQLite only.');
    return undefined;
  }
  const folder = clusterFolder();
  project.provide('cluster', folder);
  return () => clusterIn(folder).remove();
}
