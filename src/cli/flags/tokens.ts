import { type Command, Option } from 'commander';
import { list, runs } from './shared.js';

export function authOption(): Option {
  return new Option('--auth <LIST>', 'require a credential: token or oauth; or none. Needed off loopback')
    .env('LEXPIN_AUTH')
    .argParser(list);
}

export function defineTokenCommands(program: Command): void {
  program.commandsGroup('Access:');

  const tokens = program.command('tokens').description('bearer tokens for the HTTP service');
  tokens
    .command('create')
    .alias('add')
    .description('make a token, and print it this once')
    .argument('[NAME]', 'what it is for')
    .option(
      '--scope <LIST>',
      'of law:read, workspace:read, monitoring:write, graph:write, customer:write and admin (default: the first two)',
      list,
    )
    .option('--tenant <NAME>', 'whose receipts and other rows it reads and writes (default: local)')
    .option('--pack <LIST>', 'the only packs that it may use (default: all)', list)
    .option('--force', 'take a --pack that this root does not know')
    .option('--expires <WHEN>', 'a span such as 90d or 12h, a date, or an instant', 'never')
    .action(runs(async () => (await import('../commands/tokens.js')).create));
  tokens
    .command('list', { isDefault: true })
    .description('print each token and its state, never its secret')
    .option('--tenant <NAME>', "only this tenant's")
    .action(runs(async () => (await import('../commands/tokens.js')).list));
  tokens
    .command('revoke')
    .aliases(['remove', 'delete'])
    .description('end a token, on every server that shares the workspace')
    .argument('<ID>', 'its id, its name, or the token itself')
    .action(runs(async () => (await import('../commands/tokens.js')).revoke));
}
