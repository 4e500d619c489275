import { rendered } from '../../operations/envelope/envelope.js';

export interface Globals {
  readonly root?: string;
  readonly databaseUrl?: string;
  readonly format: 'table' | 'json';
}

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Progress and asides go to stderr, so that stdout can be piped. */
export function tell(message: string): void {
  process.stderr.write(`${harmless(message)}\n`);
}

/** A result as JSON for programs, or as lines for people. */
export function show<Result>(
  { format }: Globals,
  result: Result,
  lines: (result: Result) => readonly (string | false | null | undefined)[],
): void {
  if (format === 'json') return print(rendered(result).text);
  const safe = JSON.parse(JSON.stringify(result), (_, value: unknown) =>
    typeof value === 'string' ? harmless(value) : value,
  ) as Result;
  print(
    lines(safe)
      .filter((line) => typeof line === 'string')
      .join('\n'),
  );
}

/** A source's words stay text: no control character in them reaches the terminal. */
export function harmless(text: string): string {
  return text.replaceAll(/[^\P{Cc}\n\t]/gu, '\ufffd');
}
