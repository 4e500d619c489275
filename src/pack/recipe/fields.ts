import * as z from 'zod';
import { isIsoDate } from '../../law/dates.js';

// Values that mean the same in each of a pack's YAML files.

export const format = z.literal(1, 'this lexpin reads `format: 1`');
export const date = z.string().refine(isIsoDate, 'expected a real day, written YYYY-MM-DD');
export const words = z.string().trim().min(1);
