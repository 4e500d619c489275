import { checkSourceWatches } from './check-source-watches.js';
import { createSourceWatch } from './create-source-watch.js';
import { getSourceCurrentness } from './get-source-currentness.js';
import { listRecompileCandidates } from './list-recompile-candidates.js';
import { listSourceChangeEvents } from './list-source-change-events.js';
import { listSourceWatches } from './list-source-watches.js';

export const MONITORING = [
  listSourceWatches,
  getSourceCurrentness,
  listSourceChangeEvents,
  listRecompileCandidates,
  createSourceWatch,
  checkSourceWatches,
] as const;
