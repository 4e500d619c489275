import { CommanderError } from 'commander';
import type * as InProcess from './in-process.js';
import { VERSION } from './installation.js';
import type { Globals } from './output/print.js';
import { createProgram } from './program.js';

/** The bundle's way in for the library. Loading the bundle does nothing until this or `main` is called. */
export const inProcess = (): Promise<typeof InProcess> => import('./in-process.js');

/** The way in for the process that reads one watched source. */
export const parseForParent = async (): Promise<void> =>
  (await import('../pack/watching/parse-apart.js')).parseForParent();

export function main(): void {
  // Under stdio, a host reads stderr as JSON records, and that holds for a mistyped flag too.
  const asRecord = (text: string): string => `${JSON.stringify({ level: 'error', message: text.trim() })}\n`;
  const program = createProgram(VERSION, (text) =>
    process.stderr.write(process.argv.includes('--mcp') ? asRecord(text) : text),
  );

  // `lexpin search … | head` closes the pipe early, which is no error.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });

  // Node ignores this signal, so that a write past `ulimit -f` fails. The libraries that tidy up on a signal would
  // end the process on it without a word, unless somebody else listens.
  process.on('SIGXFSZ', () => undefined);

  void program.parseAsync().catch(async (error: unknown) => {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else {
      const { reportFailure } = await import('./output/failure.js');
      reportFailure(error, program.args[0] === 'call' ? 'json' : program.opts<Globals>().format);
    }
  });
}
