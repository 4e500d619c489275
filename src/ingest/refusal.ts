import { LexpinError } from '../law/errors.js';

/** Makes a refusal say which file it is about. */
export function inFile(name: string, error: unknown): unknown {
  if (!(error instanceof LexpinError)) return error;
  const { code, message, hint, candidates } = error;
  return new LexpinError(code, `\`${name}\`: ${message}`, { hint, candidates, cause: error });
}
