import { type Command, InvalidArgumentError, Option } from 'commander';
import { runs, wholeNumber, withWatchFlags } from './shared.js';

const UNIT_SECONDS: Readonly<Record<string, number>> = { '': 1, s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 };

function seconds(written: string): number {
  const [, count, unit = ''] = /^([1-9]\d{0,8})([smhdw]?)$/.exec(written) ?? [];
  if (count) return Number(count) * (UNIT_SECONDS[unit] ?? 1);
  throw new InvalidArgumentError('Expected a span such as 30m, 6h, 1d or 1w, or a number of seconds.');
}

const interval = (): Option =>
  new Option('--interval <SPAN>', 'between scheduled checks, such as 6h (at first: 1d)').argParser(seconds);

export function defineWatchCommands(program: Command): void {
  const watch = program
    .commandsGroup('Watch sources:')
    .command('watch')
    .alias('watches')
    .description('watch official sources for changes in the law');
  const command = (name: string, description: string, isDefault = false): Command =>
    withWatchFlags(watch.command(name, { isDefault }))
      .description(description)
      .option('--tenant <NAME>', 'whose watches (default: local)');
  const listing = (name: string, description: string): Command =>
    command(name, description, name === 'list')
      .argument('[ID|PACK]', 'only this watch, or those on this pack')
      .option('--pack <PACK>', 'only those on this pack')
      .option('--limit <N>', 'the most on a page', wholeNumber(1, 200), 200)
      .option('--offset <N>', 'skip this many', wholeNumber(0, 1_000_000_000));

  command('add', "watch a pack's own sources, an address, or an address against a pack")
    .argument('[PACK|URL...]', 'an address typed here is your own, and may be private')
    .option('--all', 'every served pack that has a source to watch')
    .option('--pack <PACK>', 'compare the address or file with this pack')
    .option('--file <PATH>', 'watch a local file, which only `check --files` reads')
    .option('--work <IRI>', "which of the pack's acts")
    .option('--language <CODE>', 'which of its languages')
    .addOption(interval())
    .option('--paused', 'do not check it until it is resumed')
    .action(runs(async () => (await import('../commands/watch.js')).add));
  listing('list', 'print the watches')
    .option('--status <STATUS>', 'active, paused or retired')
    .action(runs(async () => (await import('../commands/watch-lists.js')).list));
  command('check', 'fetch and compare now; exit 1 on a change or an outage')
    .argument('[ID|PACK...]', 'these watches, or those on one pack (default: every active one)')
    .option('--pack <PACK>', 'only those on this pack')
    .option('--due', 'only those whose interval has passed')
    .option('--files', 'check the watches on local files instead')
    .action(runs(async () => (await import('../commands/watch-check.js')).check));
  for (const [name, description] of [
    ['pause', 'stop checking a watch for now'],
    ['resume', 'check it again'],
    ['retire', 'end a watch, and keep its history'],
    ['accept', 'make the last reading of a watch without a pack its baseline'],
  ] as const) {
    command(name, description)
      .argument('<ID>')
      .addOption(interval())
      .action(runs(async () => (await import('../commands/watch.js')).changing(name)));
  }
  listing('status', 'say for each served pack and watch whether it is current')
    .alias('currentness')
    .action(runs(async () => (await import('../commands/watch-lists.js')).status));
  listing('events', 'print the changes that checks found')
    .option('--since <WHEN>', 'a day or an instant')
    .action(runs(async () => (await import('../commands/watch-lists.js')).events));
  listing('candidates', 'print the changes that await a release, with what they touch')
    .option('--status <STATUS>', 'open (the default), superseded, withdrawn, closed or all')
    .action(runs(async () => (await import('../commands/watch-lists.js')).candidates));
}
