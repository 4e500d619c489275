import type { Logger } from 'pino';
import { ANONYMOUS, LOCAL_OPERATOR } from '../../operations/caller.js';
import { LexpinError } from '../../law/errors.js';
import type { McpOptions } from '../../mcp/server.js';
import { DEFAULT_MAX_OUTPUT_BYTES } from '../../operations/envelope/envelope.js';
import { type Context, type Toolset, TOOLSETS } from '../../operations/operation.js';
import { DEFAULT_TOOLSETS, loadOperations } from '../../operations/registry.js';
import { createLog } from '../log.js';
import { openContext } from '../open-context.js';
import { describeFailure } from '../output/failure.js';
import { verificationLines } from '../output/verification.js';
import { Monitor } from '../serving/monitor.js';
import type { ServeOptions } from '../serving/options.js';

export async function serve(options: ServeOptions): Promise<void> {
  const forPerson = !options.mcp && process.stderr.isTTY;
  const log = createLog(forPerson ? 'warn' : 'info');
  try {
    await start(options, log);
  } catch (error) {
    if (forPerson) throw error;
    const { failure, lines, exitCode } = describeFailure(error);
    for (const line of lines) log.error({ code: failure.error.code }, line);
    process.exitCode = exitCode;
  }
}

async function start(options: ServeOptions, log: Logger): Promise<void> {
  if (options.remote)
    return (await import('../serving/bridge.js')).bridge(options.remote, options.token, log);
  const toolsets = toolsetsOf(options.toolset);
  if (!options.mcp) (await import('../serving/gate.js')).requireAuthChoice(options);
  const monitor = new Monitor(log);
  const opening = openContext(options, {
    tell: (message) =>
      log.isLevelEnabled('info') ? log.info(message) : process.stderr.write(`${message}\n`),
    reportFault: (error, traceId) => log.error({ err: error, trace_id: traceId }, 'An operation failed'),
    observe: monitor.operation,
  });
  // The SDK loads while the releases are hashed. No transport opens until both are done.
  const [context, operations] = await Promise.all([
    opening,
    loadOperations(toolsets),
    import('../../mcp/server.js'),
  ]);
  logReleases(context, log);
  const maxBytes = options.maxOutputBytes ?? DEFAULT_MAX_OUTPUT_BYTES;
  const mcp = { context, operations, caller: { ...(options.mcp ? LOCAL_OPERATOR : ANONYMOUS), maxBytes } };
  await (options.mcp
    ? overStdio(mcp, log)
    : (await import('../serving/over-http.js')).overHttp(mcp, options, log, monitor));
}

async function overStdio(mcp: McpOptions, log: Logger): Promise<void> {
  const { serveOverStdio } = await import('../../mcp/stdio.js');
  const { offeredOperations } = await import('../../mcp/server.js');
  serveOverStdio(mcp, (error) => log.warn(error.message));
  log.info(
    `Serving MCP over stdio; tools: ${offeredOperations(mcp)
      .map(({ name }) => name)
      .join(', ')}`,
  );
}

function logReleases({ library }: Context, log: Logger): void {
  for (const { name, report, catalogue } of library.served) {
    if (!report) {
      log.warn(
        `Verification of ${name} was skipped (--insecure-skip-verify). Its bytes may be forged; every result says \`skipped\`.`,
      );
      continue;
    }
    log.info(
      { release: name },
      `${name} (${catalogue.readiness_label}) verified: all ${report.checks.length} checks passed`,
    );
    for (const line of verificationLines(report)) log.info({ release: name }, line);
  }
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
