import { fileURLToPath } from 'node:url';

/** A file of this copy of lexpin, whether the code runs from the bundle in dist/ or from its source. */
export function packageFile(path: string): string {
  return fileURLToPath(
    new URL(`${import.meta.url.endsWith('.ts') ? '../../..' : '..'}/${path}`, import.meta.url),
  );
}
