import { type Command, InvalidArgumentError, Option } from 'commander';

/** Options that mean the same on every command that has them. */
export function withNetworkFlags(command: Command, reaching = 'a pack or a redirect'): Command {
  return command
    .addOption(
      new Option('--mirror <FROM=TO>', "ask your own origin in place of a publisher's")
        .env('LEXPIN_MIRROR')
        .argParser(list),
    )
    .addOption(
      new Option('--allow-origin <ORIGIN>', `let ${reaching} reach this private origin`)
        .env('LEXPIN_ALLOW_ORIGIN')
        .argParser(list),
    );
}

/** For a command that makes or checks source watches. */
export function withWatchFlags(command: Command, reaching = 'a watch'): Command {
  return withNetworkFlags(command, reaching)
    .addOption(
      new Option('--watch-host <HOST>', "let a watch name this public host, besides the served packs' own")
        .env('LEXPIN_WATCH_HOST')
        .argParser(listOf(hostName)),
    )
    .addOption(
      new Option('--s3-bucket <BUCKET>', 'let a watch read s3://BUCKET/KEY')
        .env('LEXPIN_S3_BUCKET')
        .argParser(list),
    );
}

export function withSourceFlags(command: Command): Command {
  return withNetworkFlags(
    command
      .addOption(new Option('--sources <DIR>', 'look here for the official files').env('LEXPIN_SOURCES'))
      .option('--offline', 'fetch nothing; a text that is not at hand is cited without its words'),
  );
}

/** For a flag that can be repeated, or given as a comma list. */
export function list(value: string, earlier: readonly string[] = []): string[] {
  return [
    ...earlier,
    ...value
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean),
  ];
}

export function listOf(read: (written: string) => string): (value: string, earlier?: string[]) => string[] {
  return (value, earlier = []) => [...earlier, ...list(value).map(read)];
}

export function hostName(written: string): string {
  if (/^[\w.:[\]-]+$/.test(written) && URL.canParse(`http://${written}`))
    return new URL(`http://${written}`).hostname;
  throw new InvalidArgumentError(
    'Expected a host name, such as law.example.com, with no scheme or wildcard.',
  );
}

export function wholeNumber(least: number, most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

/**
 * An action that loads its command only when it runs, so that a server starts without the rest. The command
 * gets its options, the global ones included, and then its arguments.
 */
export function runs(
  load: () => Promise<(options: never, ...operands: never[]) => unknown>,
): (this: Command) => Promise<void> {
  return async function action(this: Command): Promise<void> {
    const command = (await load()) as (options: object, ...operands: unknown[]) => unknown;
    await command(this.optsWithGlobals(), ...(this.processedArgs as unknown[]));
  };
}

/** commander turns a switch on whenever its variable is set, even to `0`, which would skip verification. */
export function envSwitch(flag: string, description: string, variable: string): Option {
  return new Option(flag, `${description} (env: ${variable}=1)`).default(isSwitchedOn(variable) || undefined);
}

export function isSwitchedOn(variable: string): boolean {
  return /^(1|true|yes)$/i.test(process.env[variable] ?? '');
}
