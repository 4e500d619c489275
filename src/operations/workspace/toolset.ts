import type { Operation } from '../operation.js';

export const WORKSPACE = [] as const satisfies readonly Operation[];
