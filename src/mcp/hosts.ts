import { quote } from 'shell-quote';
import { stringify } from 'smol-toml';

// How each MCP host is told of a server. The console shows these too, so nothing here needs Node.

export interface Launch {
  readonly command: string;
  readonly args: readonly string[];
}

/** lexpin's entry in a host's configuration. */
export type Entry = Launch | { readonly url: string; readonly [setting: string]: unknown };

interface Server {
  readonly url: string;
  readonly needsToken: boolean;
  /** How `lexpin` is started where the host runs. */
  readonly lexpin: Launch;
}

export interface Host {
  readonly id: 'claude-code' | 'claude-desktop' | 'cursor' | 'codex';
  readonly title: string;
  readonly syntax: 'json' | 'toml';
  /** What to run or paste. */
  readonly setup: (entry: Entry) => string;
  /** The entry for a running server. It names the token's variable, and never holds the token. */
  readonly shared: (server: Server) => Entry;
  /** How the token reaches it, if not from the environment that it starts in. */
  readonly tokenNote?: string;
}

export function tomlEntry(lexpin: Entry): string {
  return stringify({ mcp_servers: { lexpin } }).trim();
}

function jsonEntry(lexpin: Entry): string {
  return JSON.stringify({ mcpServers: { lexpin } }, null, 2);
}

export const HOSTS: readonly Host[] = [
  {
    id: 'claude-code',
    title: 'Claude Code',
    syntax: 'json',
    setup: (entry) =>
      'url' in entry
        ? `claude mcp add-json --scope user lexpin ${quote([JSON.stringify(entry)])}`
        : `claude mcp add --scope user lexpin -- ${quote([entry.command, ...entry.args])}`,
    shared: ({ url, needsToken }) => ({
      type: 'http',
      url,
      ...(needsToken && { headers: { Authorization: 'Bearer ${LEXPIN_TOKEN}' } }),
    }),
  },
  {
    id: 'claude-desktop',
    title: 'Claude Desktop',
    syntax: 'json',
    setup: jsonEntry,
    // Its file takes only commands, so it gets the bridge.
    shared: ({ url, lexpin }) => ({ ...lexpin, args: [...lexpin.args, 'serve', '--mcp', '--remote', url] }),
    tokenNote: 'Claude Desktop passes on no variables: add "env": {"LEXPIN_TOKEN": "…"} to the entry.',
  },
  {
    id: 'cursor',
    title: 'Cursor',
    syntax: 'json',
    setup: jsonEntry,
    shared: ({ url, needsToken }) => ({
      url,
      ...(needsToken && { headers: { Authorization: 'Bearer ${env:LEXPIN_TOKEN}' } }),
    }),
  },
  {
    id: 'codex',
    title: 'Codex',
    syntax: 'toml',
    setup: tomlEntry,
    shared: ({ url, needsToken }) => ({ url, ...(needsToken && { bearer_token_env_var: 'LEXPIN_TOKEN' }) }),
  },
];
