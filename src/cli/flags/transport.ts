import { type Command, InvalidArgumentError, Option } from 'commander';
import { envSwitch, hostName, listOf, wholeNumber } from './shared.js';

export interface TransportOptions {
  readonly sessions?: boolean;
  readonly sse?: boolean;
  readonly maxSessions: number;
  readonly sessionIdleSeconds: number;
  readonly allowedHost?: readonly string[];
  readonly allowedOrigin?: readonly string[];
}

export function addTransportFlags(command: Command): void {
  command
    .addOption(
      envSwitch('--sessions', 'enforce the 2025-11-25 lifecycle, with Mcp-Session-Id', 'LEXPIN_SESSIONS'),
    )
    .addOption(envSwitch('--sse', 'also serve the deprecated SSE transport at /sse', 'LEXPIN_SSE'))
    .addOption(
      new Option('--max-sessions <N>', 'the most open sessions, SSE streams included')
        .env('LEXPIN_MAX_SESSIONS')
        .argParser(wholeNumber(1, 100_000))
        .default(1000),
    )
    .addOption(
      new Option('--session-idle-seconds <N>', 'end a session that sends nothing for this long')
        .env('LEXPIN_SESSION_IDLE_SECONDS')
        .argParser(wholeNumber(1, 7 * 86_400))
        .default(1800),
    )
    .addOption(
      new Option('--slices <FILE>', 'what each /mcp/SLICE serves, or none')
        .env('LEXPIN_SLICES')
        .default(true, 'config/slices.yaml in the root'),
    )
    .addOption(
      new Option('--allowed-host <NAME>', 'also answer requests for this Host; repeat it for several')
        .env('LEXPIN_ALLOWED_HOST')
        .argParser(listOf(hostName)),
    )
    .addOption(
      new Option(
        '--allowed-origin <ORIGIN>',
        'let web pages of this origin call it (CORS); repeat it for several',
      )
        .env('LEXPIN_ALLOWED_ORIGIN')
        .argParser(listOf(origin)),
    );
}

export function publicUrl(written: string): string {
  if (/^https?:\/\/[^\s?#@]+$/i.test(written) && URL.canParse(written)) return written;
  throw new InvalidArgumentError('Expected an address, such as https://law.example.com, with no query.');
}

function origin(written: string): string {
  if (/^https?:\/\/[\w.:[\]-]+\/?$/i.test(written) && URL.canParse(written)) return new URL(written).origin;
  throw new InvalidArgumentError(
    'Expected an origin, such as https://app.example.com, with no path or wildcard.',
  );
}
