import { homedir } from 'node:os';
import { join } from 'node:path';
import { quote } from 'shell-quote';
import { stringify } from 'smol-toml';
import { BIN_PATH } from '../installation.js';

export interface Launch {
  readonly command: string;
  readonly args: readonly string[];
}

/** lexpin's entry in a client's configuration. */
export type Entry = Launch | { readonly url: string; readonly [setting: string]: unknown };

export interface Client {
  readonly id: string;
  readonly title: string;
  readonly syntax: 'json' | 'toml';
  /** The user's configuration file. */
  readonly file: () => string;
  /** What to run or paste. */
  readonly setup: (entry: Entry) => string;
  /** The entry for a shared server. It names the token's variable, and never holds the token. */
  readonly shared: (url: string) => Entry;
  /** How the token reaches it, if not from the environment that it starts in. */
  readonly tokenNote?: string;
}

/** A client starts the server in some other folder, often without the user's PATH, so each path is absolute. */
export function launchOf(root: string | undefined): Launch {
  return {
    command: process.execPath,
    args: [BIN_PATH, 'serve', '--mcp', ...(root === undefined ? [] : ['--root', root])],
  };
}

export function tomlEntry(lexpin: Entry): string {
  return stringify({ mcp_servers: { lexpin } }).trim();
}

function jsonEntry(lexpin: Entry): string {
  return JSON.stringify({ mcpServers: { lexpin } }, null, 2);
}

function applicationData(): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env.APPDATA ?? process.env.XDG_CONFIG_HOME ?? join(homedir(), '.config');
}

export const CLIENTS: readonly Client[] = [
  {
    id: 'claude-code',
    title: 'Claude Code',
    syntax: 'json',
    file: () => join(process.env.CLAUDE_CONFIG_DIR ?? homedir(), '.claude.json'),
    setup: (entry) =>
      'url' in entry
        ? `claude mcp add-json --scope user lexpin ${quote([JSON.stringify(entry)])}`
        : `claude mcp add --scope user lexpin -- ${quote([entry.command, ...entry.args])}`,
    shared: (url) => ({ type: 'http', url, headers: { Authorization: 'Bearer ${LEXPIN_TOKEN}' } }),
  },
  {
    id: 'claude-desktop',
    title: 'Claude Desktop',
    syntax: 'json',
    file: () => join(applicationData(), 'Claude', 'claude_desktop_config.json'),
    setup: jsonEntry,
    // Its file takes only commands, so it gets the bridge.
    shared: (url) => ({ command: process.execPath, args: [BIN_PATH, 'serve', '--mcp', '--remote', url] }),
    tokenNote: 'Claude Desktop passes on no variables: add "env": {"LEXPIN_TOKEN": "…"} to the entry.',
  },
  {
    id: 'cursor',
    title: 'Cursor',
    syntax: 'json',
    file: () => join(homedir(), '.cursor', 'mcp.json'),
    setup: jsonEntry,
    shared: (url) => ({ url, headers: { Authorization: 'Bearer ${env:LEXPIN_TOKEN}' } }),
  },
  {
    id: 'codex',
    title: 'Codex',
    syntax: 'toml',
    file: () => join(process.env.CODEX_HOME ?? join(homedir(), '.codex'), 'config.toml'),
    setup: tomlEntry,
    shared: (url) => ({ url, bearer_token_env_var: 'LEXPIN_TOKEN' }),
  },
];
