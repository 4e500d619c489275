import type { Logger } from 'pino';
import { LexpinError } from '../../law/errors.js';
import { DEFAULT_MAX_OUTPUT_BYTES } from '../../operations/envelope/envelope.js';
import { type Toolset, TOOLSETS } from '../../operations/operation.js';
import { DEFAULT_TOOLSETS, loadOperations } from '../../operations/registry.js';
import { Opener } from '../../release/library/opener.js';
import { createLog } from '../log.js';
import { openContext, type Reporter } from '../open-context.js';
import { describeFailure } from '../output/failure.js';
import { Monitor } from '../serving/monitor.js';
import type { ServeOptions } from '../serving/options.js';
import { Served } from '../serving/served.js';

export async function serve(options: ServeOptions): Promise<void> {
  const forPerson = isForPerson(options);
  const log = createLog(options.logLevel ?? (forPerson ? 'warn' : 'info'));
  try {
    await start({ ...options, path: options.draft ?? options.path }, log);
  } catch (error) {
    if (forPerson) throw error;
    const { failure, lines, exitCode } = describeFailure(error);
    // Why a server did not start is said at any level.
    log.level = 'error';
    for (const line of lines) log.error({ code: failure.error.code }, line);
    process.exitCode = exitCode;
  }
}

async function start(options: ServeOptions, log: Logger): Promise<void> {
  if (options.remote)
    return (await import('../serving/bridge.js')).bridge(options.remote, options.token, log);
  const toolsets = toolsetsOf(options.toolset);
  if (!options.mcp) (await import('../serving/auth-choice.js')).requireAuthChoice(options);
  const monitor = new Monitor(log);
  const opener = new Opener(
    options.insecureSkipVerify,
    options.draft && (async (folder) => (await import('../serving/draft.js')).openDraft(folder, options)),
  );
  const reporter: Reporter = {
    tell: (message) => (isForPerson(options) ? process.stderr.write(`${message}\n`) : log.info(message)),
    reportFault: (error, traceId) => log.error({ err: error, trace_id: traceId }, 'An operation failed'),
    observe: monitor.operation,
  };
  const context = await openContext(options, reporter, opener);
  const operations = await loadOperations(toolsets);
  const served = new Served(context, opener, options, log);
  const maxBytes = options.maxOutputBytes ?? DEFAULT_MAX_OUTPUT_BYTES;
  const onerror = (error: Error): void => log.warn({ err: error }, 'An MCP message could not be handled');
  const serving = { served, operations, maxBytes, options, monitor, log, onerror };
  if (options.mcp) (await import('../serving/over-stdio.js')).overStdio(serving);
  else await (await import('../serving/over-http.js')).overHttp(serving);
  served.reloadEvery(options.reloadInterval);
}

function isForPerson({ mcp }: ServeOptions): boolean {
  return !mcp && process.stderr.isTTY;
}

function toolsetsOf(list: string | undefined): readonly Toolset[] {
  if (list === undefined) return DEFAULT_TOOLSETS;
  return list.split(',').flatMap((written) => {
    const name = written.trim().toLowerCase();
    const toolsets = TOOLSETS.filter((toolset) => name === 'all' || toolset === name);
    if (toolsets.length > 0) return toolsets;
    throw new LexpinError('invalid_arguments', `There is no toolset \`${written}\`.`, {
      hint: `Choose from ${TOOLSETS.join(', ')} or all.`,
    });
  });
}
