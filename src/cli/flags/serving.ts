import { existsSync } from 'node:fs';
import { Argument, type Command, Option } from 'commander';
import { operatingFlags } from './operating.js';
import { addOAuthFlags } from './oauth.js';
import { defineRemoteFlags } from './remote.js';
import { envSwitch, list, runs, wholeNumber, withWatchFlags } from './shared.js';
import { authOption } from './tokens.js';
import { addTransportFlags, publicUrl } from './transport.js';

/** A folder's own name may hold a comma. */
export function folders(value: string, earlier: readonly string[] = []): string[] {
  return existsSync(value) ? [...earlier, value] : list(value, earlier);
}

export function defineServingCommands(program: Command): void {
  program.commandsGroup('Serve:');

  const serve = program
    .command('serve')
    .description('verify the releases, then serve MCP and REST over HTTP')
    .addOption(envSwitch('--mcp', 'serve MCP over stdio instead', 'LEXPIN_MCP'))
    .addOption(
      new Option('--release <NAME@TAG>', 'serve only this release; repeat it for several')
        .env('LEXPIN_RELEASE')
        .argParser(list),
    )
    .addOption(
      new Option('--path <DIR>', "each release's folder, if it is not in the library")
        .env('LEXPIN_PATH')
        .argParser(folders),
    )
    .addOption(
      new Option('--draft <DIR>', "serve only this pack's folder, unsigned, and follow its edits")
        .env('LEXPIN_DRAFT')
        .argParser(folders)
        .conflicts(['release', 'path']),
    )
    .addOption(new Option('--sources <DIR>', "look here for a draft's official files").env('LEXPIN_SOURCES'))
    .addOption(new Option('--toolset <LIST>', 'the toolsets that MCP lists, or all').env('LEXPIN_TOOLSET'))
    .addOption(
      new Option('--host <HOST>', 'the address to listen on').env('LEXPIN_HOST').default('127.0.0.1'),
    )
    .addOption(authOption())
    .addOption(
      new Option('--port <PORT>', '0 takes a free one')
        .env('LEXPIN_PORT')
        .argParser(wholeNumber(0, 65_535))
        .default(8765),
    )
    .addOption(
      new Option('--public-url <URL>', 'the address at which clients reach it, behind a proxy')
        .env('LEXPIN_PUBLIC_URL')
        .argParser(publicUrl),
    )
    .addOption(
      new Option('--max-output-bytes <N>', 'the largest result over MCP (default: 24576)')
        .env('LEXPIN_MAX_OUTPUT_BYTES')
        .argParser(wholeNumber(8192, 8 * 1024 * 1024)),
    )
    .addOption(
      new Option('--retain-days <N>', 'erase the content of receipts older than this (default: keep it)')
        .env('LEXPIN_RETAIN_DAYS')
        .argParser(wholeNumber(1, 36_500)),
    )
    .addOption(
      envSwitch(
        '--insecure-skip-verify',
        'serve unchecked bytes, and mark every result `skipped`',
        'LEXPIN_INSECURE_SKIP_VERIFY',
      ),
    )
    .action(runs(async () => (await import('../commands/serve.js')).serve));
  addTransportFlags(serve);
  addOAuthFlags(serve);
  withWatchFlags(serve, "a watch, or the fetch of a client's metadata or an issuer's keys,");
  for (const flag of operatingFlags()) serve.addOption(flag);
  defineRemoteFlags(serve);

  program
    .command('connect')
    .description('print or write the set-up for an MCP client')
    .addArgument(
      new Argument('[CLIENT]', 'default: print all').choices([
        'claude-code',
        'claude-desktop',
        'cursor',
        'codex',
      ]),
    )
    .addOption(
      new Option('--remote <URL>', 'for a shared server, with its token in LEXPIN_TOKEN').env(
        'LEXPIN_REMOTE',
      ),
    )
    .option('--write', "add lexpin to the client's configuration")
    .option('--config <FILE>', 'write this file and not the usual one')
    .action(runs(async () => (await import('../commands/connect.js')).connect));

  program
    .command('doctor')
    .description('check this installation and its root')
    .action(runs(async () => (await import('../commands/doctor.js')).doctor));

  program
    .command('demo')
    .description('drive a real server through the invented fixture, in a temporary root')
    .action(runs(async () => (await import('../commands/demo.js')).demo));
}
