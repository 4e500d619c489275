import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Host, Launch } from '../../mcp/hosts.js';
import { BIN_PATH } from '../installation.js';

/** A client starts the server in some other folder, often without the user's PATH, so each path is absolute. */
export const THIS_LEXPIN: Launch = { command: process.execPath, args: [BIN_PATH] };

export function launchOf(root: string | undefined): Launch {
  const rooted = root === undefined ? [] : ['--root', root];
  return { ...THIS_LEXPIN, args: [...THIS_LEXPIN.args, 'serve', '--mcp', ...rooted] };
}

/** The user's configuration file. */
export function configFileOf({ id }: Host): string {
  return {
    'claude-code': join(process.env.CLAUDE_CONFIG_DIR ?? homedir(), '.claude.json'),
    'claude-desktop': join(applicationData(), 'Claude', 'claude_desktop_config.json'),
    cursor: join(homedir(), '.cursor', 'mcp.json'),
    codex: join(process.env.CODEX_HOME ?? join(homedir(), '.codex'), 'config.toml'),
  }[id];
}

function applicationData(): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env.APPDATA ?? process.env.XDG_CONFIG_HOME ?? join(homedir(), '.config');
}
