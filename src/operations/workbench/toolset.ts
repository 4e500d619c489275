import type { Operation } from '../operation.js';
import { lawAnswerCapabilities } from './law-answer-capabilities.js';
import { lawQuery } from './law-query.js';

export const WORKBENCH = [lawQuery, lawAnswerCapabilities] as const satisfies readonly Operation[];
