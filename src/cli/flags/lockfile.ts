import { type Command, InvalidArgumentError } from 'commander';
import { isIsoDate } from '../../law/dates.js';
import { runs, wholeNumber } from './shared.js';

const REPORTING = ['lock', 'check'];

export function defineLockfileCommands(program: Command): void {
  program.commandsGroup('In a repository:');

  const command = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .argument('[DIR]', 'the folder to search (default: the current one)')
      .option('--lockfile <FILE>', 'default: lexpin.lock in DIR')
      .option('--as-of <DATE>', 'default: today', day)
      .option('--horizon <DAYS>', 'warn of changes due within this many days', wholeNumber(0, 36_500), 90);

  command(
    'lock',
    'pin the law that is cited in Markdown, in YAML, and in comments such as `// lexpin: Article 33(1) GDPR`',
  ).action(runs(async () => (await import('../commands/lockfile.js')).lock));

  command('check', 'fail if the cited law is no longer as `lexpin lock` pinned it').action(
    runs(async () => (await import('../commands/lockfile.js')).check),
  );
}

/** `--format` is one option for all commands, and only these two have places in files to report. */
export function settleFormat(program: Command, command: Command): void {
  const { format } = program.opts<{ format: string }>();
  if (format === 'text') program.setOptionValue('format', 'table');
  if (
    /^(?:sarif|github)$/.test(format) &&
    !(command.parent === program && REPORTING.includes(command.name()))
  )
    program.error(`error: --format ${format} is only for ${REPORTING.join(' and ')}. Use table or json.`);
}

function day(value: string): string {
  if (isIsoDate(value)) return value;
  throw new InvalidArgumentError('Expected a real day, written YYYY-MM-DD.');
}
