import { type Command, Option } from 'commander';

const OF_THE_BRIDGE = ['mcp', 'remote', 'token'];
/** Ignoring one of these would change the answers, so its variable is refused too. Other variables may be a server's. */
const SHAPES_ANSWERS = ['release', 'path', 'draft', 'toolset', 'maxOutputBytes'];

export function defineRemoteFlags(serve: Command): void {
  serve
    .addOption(
      new Option('--remote <URL>', 'with --mcp: relay to this lexpin, and open no root').env('LEXPIN_REMOTE'),
    )
    .addOption(
      new Option(
        '--token <TOKEN>',
        'for --remote; prefer the variable, since others can read a command line',
      ).env('LEXPIN_TOKEN'),
    )
    .hook('preAction', () => {
      const misuse = misuseOf(serve);
      if (misuse) serve.error(`error: ${misuse}`);
    });
}

function misuseOf(serve: Command): string | undefined {
  const { mcp, remote } = serve.opts<{ mcp?: boolean; remote?: string }>();
  const sourceOf = (name: string): unknown => serve.getOptionValueSourceWithGlobals(name);
  if (!remote && sourceOf('remote') !== 'cli')
    return sourceOf('token') === 'cli' ? '--token is for --remote. A server takes --auth token.' : undefined;
  if (!remote) return '--remote needs an address.';
  if (!mcp) return '--remote (LEXPIN_REMOTE) is a stdio bridge, and needs --mcp.';
  const useless = [...serve.options, new Option('--database-url <URL>')].find((option) => {
    const name = option.attributeName();
    if (OF_THE_BRIDGE.includes(name)) return false;
    return sourceOf(name) === 'cli' || (sourceOf(name) === 'env' && SHAPES_ANSWERS.includes(name));
  });
  const named = [useless?.long, useless?.envVar && `(${useless.envVar})`].filter(Boolean).join(' ');
  return useless && `${named} cannot be used with --remote: the remote server decides that.`;
}
