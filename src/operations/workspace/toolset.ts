import type { Operation } from '../operation.js';
import { getGraphCoverage } from './graph/get-graph-coverage.js';
import { rebuildGraphProjection } from './graph/rebuild-graph-projection.js';

export const WORKSPACE = [getGraphCoverage, rebuildGraphProjection] as const satisfies readonly Operation[];
