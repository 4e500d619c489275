import { type Level, type Logger, pino } from 'pino';
import { type ErrorCode, LexpinError } from '../law/errors.js';

export type LogLevel = Level | 'silent';

/** How much may wait for a slow reader of stderr. Records beyond it are dropped and counted. */
const LARGEST_BACKLOG = 4 * 1024 * 1024;
const URL_PASSWORD = /(:\/\/[^\s"/:]*:)[^\s"]*@/g;
/** lexpin words these itself, and they name no input. */
const SAFE_TO_QUOTE: readonly ErrorCode[] = [
  'journal_unavailable',
  'workspace_unavailable',
  'invalid_key',
  'invalid_root',
  'root_busy',
  'storage_unavailable',
];

/** A server's log: one JSON record a line, on stderr. */
export function createLog(level: LogLevel): Logger {
  const log: Logger = pino(
    {
      level,
      base: undefined,
      messageKey: 'message',
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: (error) => withoutInput(error) },
    },
    { write: toStderr((dropped) => log.error({ dropped }, 'Records were dropped: stderr was not read')) },
  );
  // Node would print a dependency's warning as plain text, in the middle of the records.
  process.removeAllListeners('warning').on('warning', (warning) => log.warn(warning.message));
  return log;
}

/** Writes once in each turn of the event loop, and never waits for the reader of a pipe. */
function toStderr(reportDropped: (count: number) => void): (record: string) => void {
  const { stderr } = process;
  let batch = '';
  let dropped = 0;
  const flush = (): void => {
    if (batch !== '' && stderr.writable) stderr.write(batch);
    batch = '';
  };
  // A log that nobody reads any more is no reason to stop answering.
  stderr.on('error', () => undefined);
  stderr.on('drain', () => {
    if (dropped > 0) reportDropped(dropped);
    dropped = 0;
  });
  process.on('exit', flush);
  return (record) => {
    if (stderr.writableLength > LARGEST_BACKLOG) return void (dropped += 1);
    if (batch === '') setImmediate(flush);
    batch += record.includes('://') ? record.replaceAll(URL_PASSWORD, '$1***@') : record;
  };
}

/** An error's message and properties may quote what a caller sent. Its kind, its code and where it arose do not. */
function withoutInput(error: unknown, causes = 3): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { name, message, stack = '', cause, code } = error as NodeJS.ErrnoException;
  const frames = stack.replace(message, '').split('\n');
  return {
    type: name,
    code: /^\w{1,64}$/.test(code ?? '') ? code : undefined,
    message: error instanceof LexpinError && SAFE_TO_QUOTE.includes(error.code) ? message : undefined,
    at: frames.flatMap((line) => /^ {4}at (.*:\d+:\d+\)?)$/.exec(line)?.[1] ?? []),
    cause: cause !== undefined && causes > 0 ? withoutInput(cause, causes - 1) : undefined,
  };
}
