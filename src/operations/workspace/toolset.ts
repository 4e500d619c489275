import type { Operation } from '../operation.js';
import { CUSTOMER_OPERATIONS } from './customers/operations.js';
import { getGraphCoverage } from './graph/get-graph-coverage.js';
import { rebuildGraphProjection } from './graph/rebuild-graph-projection.js';

export const WORKSPACE = [
  ...CUSTOMER_OPERATIONS,
  getGraphCoverage,
  rebuildGraphProjection,
] as const satisfies readonly Operation[];
