// For the two scripts here, which run outside vitest and so cannot use tests/support.
import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';

export const project = resolve(import.meta.dirname, '../..');
export const bin = join(project, 'bin/lexpin.js');

/** What a command prints, run in its root. It must succeed. */
export function printed(root: string, args: string[], input = ''): string {
  const options = { cwd: root, env: { LEXPIN_ROOT: root }, input, stdio: 'pipe', encoding: 'utf8' } as const;
  return execFileSync(process.execPath, [bin, ...args], options);
}

export const run = (root: string, ...args: string[]) =>
  JSON.parse(printed(root, [...args, '--format', 'json']));
