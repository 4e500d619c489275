import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse } from 'smol-toml';
import * as z from 'zod';
import { LexpinError, messageOf } from '../../law/errors.js';
import { type Entry, type Host, tomlEntry } from '../../mcp/hosts.js';
import { writeWhole } from '../../trust/write-whole.js';

const record = z.record(z.string(), z.unknown());

/** An entry is a command or an address. What is left of the other would contradict it. */
const HOW_TO_REACH = ['type', 'command', 'args', 'url', 'headers'];

/** Adds or replaces lexpin's entry. All else in the file stays, and a file that cannot be read is left alone. */
export function writeClientConfig(file: string, syntax: Host['syntax'], entry: Entry): void {
  const before = existsSync(file) ? new TextDecoder().decode(readFileSync(file)) : '';
  let after: string;
  try {
    after = syntax === 'json' ? withJsonEntry(before, entry) : withTomlEntry(before, entry);
  } catch (error) {
    throw new LexpinError(
      'invalid_config',
      `\`${file}\` was left as it is: ${messageOf(error).split('\n')[0]}.`,
      {
        hint: 'Mend the file, or paste in what `lexpin connect` prints.',
      },
    );
  }
  mkdirSync(dirname(file), { recursive: true });
  writeWhole(file, after);
}

function withJsonEntry(json: string, entry: Entry): string {
  const config = record.safeParse(JSON.parse(json.trim() || '{}')).data;
  const servers = record.safeParse(config?.mcpServers ?? {}).data;
  if (!config || !servers) throw new Error('it is not an object with `mcpServers`');
  const kept = Object.entries(record.safeParse(servers.lexpin).data ?? {}).filter(
    ([key]) => !HOW_TO_REACH.includes(key),
  );
  const lexpin = { ...Object.fromEntries(kept), ...entry };
  return `${JSON.stringify({ ...config, mcpServers: { ...servers, lexpin } }, null, 2)}\n`;
}

/** Edited as text, because writing TOML back from its values would drop the user's comments. */
function withTomlEntry(toml: string, entry: Entry): string {
  const rest = toml.replace(/^\[mcp_servers\.lexpin\][^\n]*\n(?:[^[#\r\n][^\n]*(?:\n|$))*/m, '').trimEnd();
  const edited = `${rest}${rest ? '\n\n' : ''}${tomlEntry(entry)}\n`;
  if (!isDeepStrictEqual(withoutLexpin(toml), withoutLexpin(edited)))
    throw new Error('its lexpin entry is in a form that cannot be replaced safely');
  return edited;
}

function withoutLexpin(toml: string): unknown {
  const { mcp_servers: servers, ...settings } = parse(toml);
  const { lexpin: _, ...others } = record.parse(servers ?? {});
  return { settings, others };
}
