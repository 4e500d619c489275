import type { Operation } from '../operation.js';
import { getEvidenceRegister } from './get-evidence-register.js';

export const REGISTERS: readonly Operation[] = [getEvidenceRegister];
