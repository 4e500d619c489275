import type { Command } from 'commander';
import { runs, wholeNumber, withWatchFlags } from './shared.js';

export function defineQuestionCommands(program: Command): void {
  program.commandsGroup('Ask:');

  program
    .command('search')
    .description('find the provisions that answer a question')
    .argument('<QUERY...>')
    .option('--as-of <DATE>', 'default: today')
    .option('--pack <ID>', 'only this pack')
    .option('--language <CODE>', "default: the query's")
    .option('--limit <N>', 'how many matches (default: 5)', wholeNumber(1, 100))
    .action(runs(async () => (await import('../commands/search.js')).search));

  program
    .command('show')
    .description('one provision as it read on a date')
    .argument('<CITATION...>', 'a citation or an eId')
    .option('--as-of <DATE>', 'default: today')
    .option('--pack <ID>', 'only this pack')
    .option('--work <IRI>', 'only this act')
    .option('--language <CODE>', "default: the act's first")
    .action(runs(async () => (await import('../commands/show.js')).showUnit));

  program
    .command('diff')
    .description('a redline between two dates, or since an earlier release')
    .argument('<FROM>', 'a date, or a release')
    .argument('[TO]', 'default: today')
    .option('--pack <ID>', 'the pack to compare')
    .option('--unit <CITATION>', 'only this provision')
    .option('--language <CODE>', "default: the act's first")
    .action(runs(async () => (await import('../commands/diff.js')).diff));

  program
    .command('packs')
    .description('the installed packs, or one of them in full')
    .argument('[PACK]')
    .option('--jurisdiction <CODE>', 'EU, or an ISO 3166 code')
    .action(runs(async () => (await import('../commands/packs.js')).packs));

  withWatchFlags(program.command('call'))
    .description('run any operation and print its envelope')
    .argument('<OPERATION>')
    .argument('[JSON]', 'its arguments, or - to read them from standard input')
    .option('--tenant <NAME>', 'whose rows it reads and writes (default: local)')
    .option('--idempotency-key <KEY>', 'a write that is repeated with this key gives its first result')
    .action(runs(async () => (await import('../commands/call.js')).call));
}
