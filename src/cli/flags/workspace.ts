import { type Command, Option } from 'commander';
import { folders } from './serving.js';
import { list, runs } from './shared.js';

export function defineWorkspaceCommands(program: Command): void {
  program.commandsGroup('Database and backups:');

  const workspace = program.command('workspace').description('the database of receipts and credentials');
  workspace
    .command('status', { isDefault: true })
    .description('print where it is, and the keys and releases that replicas must have')
    .action(runs(async () => (await import('../commands/workspace.js')).status));
  workspace
    .command('move')
    .alias('migrate')
    .description("copy the root's SQLite workspace into an empty PostgreSQL database")
    .option('--to <URL>', 'that database (default: --database-url)')
    .action(runs(async () => (await import('../commands/workspace.js')).move));
  workspace
    .command('adopt')
    .description("announce this root's releases as those that replicas are to serve next")
    .addOption(
      new Option('--release <NAME@TAG>', 'only this release, as for serve')
        .env('LEXPIN_RELEASE')
        .argParser(list),
    )
    .addOption(
      new Option('--path <DIR>', "that release's folder, as for serve").env('LEXPIN_PATH').argParser(folders),
    )
    .option('--keys', 'also let the next replica with other keys replace the recorded ones')
    .action(runs(async () => (await import('../commands/workspace.js')).adopt));

  program
    .command('backup')
    .description("write the root's keys, trust and library, and a snapshot of the workspace, to one file")
    .argument('<FILE>', 'a new .tar.gz; it holds private keys')
    .action(runs(async () => (await import('../commands/backup.js')).backup));
  program
    .command('restore')
    .description('verify a backup, and unpack it into an empty root and an empty workspace')
    .argument('<FILE>', 'from `lexpin backup`')
    .option('--accept-damaged-journal', 'restore it even if its journal fails the audit')
    .action(runs(async () => (await import('../commands/backup.js')).restore));
}
