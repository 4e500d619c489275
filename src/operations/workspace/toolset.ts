import type { Operation } from '../operation.js';
import { CUSTOMER_OPERATIONS } from './customers/operations.js';
import { getGraphCoverage } from './graph/get-graph-coverage.js';
import { rebuildGraphProjection } from './graph/rebuild-graph-projection.js';
import { MONITORING } from './monitoring/toolset.js';

export const WORKSPACE = [
  ...CUSTOMER_OPERATIONS,
  ...MONITORING,
  getGraphCoverage,
  rebuildGraphProjection,
] as const satisfies readonly Operation[];
