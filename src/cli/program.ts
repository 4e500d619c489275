import { Command, Option } from 'commander';
import { defineAuthoringCommands } from './flags/authoring.js';
import { defineCustomerCommands } from './flags/customers.js';
import { defineLockfileCommands, settleFormat } from './flags/lockfile.js';
import { defineQuestionCommands } from './flags/questions.js';
import { defineReceiptCommands } from './flags/receipts.js';
import { defineReleaseCommands } from './flags/releases.js';
import { defineServingCommands } from './flags/serving.js';
import { defineTokenCommands } from './flags/tokens.js';
import { defineTrustCommands } from './flags/trust.js';
import { defineUserCommands } from './flags/users.js';
import { defineVerdictCommands } from './flags/verdicts.js';
import { defineWatchCommands } from './flags/watches.js';
import { defineWorkbenchCommands } from './flags/workbench.js';
import { defineWorkspaceCommands } from './flags/workspace.js';

/** The whole command line. Nothing that a command does is loaded until it runs. */
export function createProgram(version: string, writeErr: (text: string) => void): Command {
  const program = new Command('lexpin')
    .description(
      'Look up what the law said on a day, and decide by it, with evidence that anyone can verify.',
    )
    .version(version)
    .addOption(
      new Option('--root <DIR>', "the library, keys and trust (default: the user's data folder)").env(
        'LEXPIN_ROOT',
      ),
    )
    .addOption(
      new Option(
        '--database-url <URL>',
        'keep the workspace in this PostgreSQL database (default: SQLite, in the root)',
      ).env('LEXPIN_DATABASE_URL'),
    )
    .addOption(
      new Option('--format <FORMAT>', 'text is table; sarif and github are for lock and check')
        .choices(['table', 'text', 'json', 'sarif', 'github'])
        .default('table'),
    )
    .hook('preAction', settleFormat)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeErr })
    .exitOverride();
  defineQuestionCommands(program);
  defineVerdictCommands(program);
  defineLockfileCommands(program);
  defineCustomerCommands(program);
  defineServingCommands(program);
  defineTokenCommands(program);
  defineUserCommands(program);
  defineReleaseCommands(program);
  defineWatchCommands(program);
  defineAuthoringCommands(program);
  defineWorkbenchCommands(program);
  defineReceiptCommands(program);
  defineTrustCommands(program);
  defineWorkspaceCommands(program);
  return program;
}
