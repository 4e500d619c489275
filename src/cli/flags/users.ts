import type { Command } from 'commander';
import { list, runs } from './shared.js';

const PASSWORD_STDIN = [
  '--password-stdin',
  'read the password from standard input, and not from a prompt',
] as const;

export function defineUserCommands(program: Command): void {
  const users = program
    .command('users')
    .description('the people who can sign in to the console, and approve an OAuth connection');
  users
    .command('add')
    .alias('create')
    .description('add a user')
    .argument('<NAME>', 'a name or an e-mail address')
    .option(...PASSWORD_STDIN)
    .option('--pack <LIST>', 'the only packs that the user may use (default: all)', list)
    .option('--force', 'accept a pack that this root does not know')
    .option('--tenant <NAME>', 'whose rows the user sees in the console (default: local)')
    .option('--scope <LIST>', 'what the user may do in the console (default: law:read,workspace:read)', list)
    .action(runs(async () => (await import('../commands/users.js')).add));
  users
    .command('list', { isDefault: true })
    .description('print each user')
    .action(runs(async () => (await import('../commands/users.js')).list));
  users
    .command('passwd')
    .description("set a new password, and end the user's sessions and connections")
    .argument('<NAME>')
    .option(...PASSWORD_STDIN)
    .action(runs(async () => (await import('../commands/users.js')).passwd));
  users
    .command('remove')
    .alias('delete')
    .description('remove a user, and end their sessions and connections')
    .argument('<NAME>')
    .action(runs(async () => (await import('../commands/users.js')).remove));
  users
    .command('connections')
    .description('print the clients that users have approved')
    .argument('[NAME]', "only this user's")
    .action(runs(async () => (await import('../commands/users.js')).connections));
  users
    .command('disconnect')
    .alias('revoke')
    .description('end a connection at once, on every server that shares the workspace')
    .argument('<ID>', "a connection's id, or a user's name for all of theirs")
    .action(runs(async () => (await import('../commands/users.js')).disconnect));
}
