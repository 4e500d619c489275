import { join } from 'node:path';
import { checkFolder } from '../../lockfile/check.js';
import { lockFolder } from '../../lockfile/lock.js';
import type { Report, Task } from '../../lockfile/report.js';
import { annotations } from '../../lockfile/reports/github.js';
import { sarifOf } from '../../lockfile/reports/sarif.js';
import { lockfileLaw } from '../../operations/regulation/lockfile-law.js';
import { commandContext } from '../answer.js';
import { VERSION } from '../installation.js';
import { reportLines, verdictLine } from '../output/lockfile.js';
import { type Globals, harmless, print, show } from '../output/print.js';
import { rootPath } from '../root.js';

interface LockfileOptions extends Omit<Globals, 'format'> {
  readonly format: Globals['format'] | 'sarif' | 'github';
  readonly lockfile?: string;
  readonly asOf?: string;
  readonly horizon: number;
}

export function lock(options: LockfileOptions, folder = '.'): Promise<void> {
  return perform(lockFolder, options, folder);
}

export function check(options: LockfileOptions, folder = '.'): Promise<void> {
  return perform(checkFolder, options, folder);
}

async function perform(run: (task: Task) => Report, options: LockfileOptions, folder: string): Promise<void> {
  const { format, horizon } = options;
  const { library, today, disclaimer } = await commandContext({ ...options, format: 'table' });
  const report = run({
    folder,
    lockfile: options.lockfile ?? join(folder, 'lexpin.lock'),
    root: rootPath(options.root),
    day: options.asOf ?? today(),
    horizon,
    law: lockfileLaw(library),
  });
  if (format === 'sarif') print(JSON.stringify(sarifOf(report, VERSION), null, 2));
  else if (format === 'github') print(harmless([...annotations(report), verdictLine(report)].join('\n')));
  else show({ format }, { ...report, ...disclaimer }, reportLines);
  if (!report.ok) process.exitCode = 1;
}
