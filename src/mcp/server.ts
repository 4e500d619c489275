import { type CallToolResult, Server, type Tool } from '@modelcontextprotocol/server';
import type { LexpinError } from '../law/errors.js';
import type { Caller } from '../operations/caller.js';
import { entitledContext, entitlementNotice, usableOperations } from '../operations/entitlement.js';
import { PROMPTS } from '../operations/guides/prompts.js';
import { RESOURCES } from '../operations/guides/resources.js';
import type { Context, Operation } from '../operations/operation.js';
import { unlisted } from '../operations/registry.js';
import { type Outcome, refused, run } from '../operations/run.js';
import { servePrompts } from './prompts.js';
import { serveResources } from './resources.js';
import { toolOf } from './tools.js';

export interface McpOptions {
  readonly context: Context;
  readonly caller: Caller;
  /** Those of the toolsets asked for. */
  readonly operations: readonly Operation[];
  readonly bounds?: Bounds;
}

/** What a slice lacks, and where it is to be had. */
export interface Bounds {
  readonly instructions: string;
  refusal(tool: string, given?: Readonly<Record<string, unknown>>): LexpinError | undefined;
}

export function offeredOperations({ context, caller, operations }: McpOptions): Operation[] {
  return usableOperations(operations, caller, context);
}

/**
 * Makes a server for each connection or request, so all that is costly is done once, out here. Each lists what
 * `options.caller` may use, and answers as the caller that it is made for, who must have the same `accessKey`.
 * Given a server that is `connected` already, it replaces that one's handlers.
 */
export function serverFactory(options: McpOptions): (caller?: Caller, connected?: Server) => Server {
  const { context } = options;
  const operations = offeredOperations(options);
  const instructions = instructionsOf(options, operations);
  const isOffered = (tool: string): boolean => operations.some(({ name }) => name === tool);
  const getsToolsOnly = options.caller.kind === 'oauth';
  const resources = RESOURCES.filter(
    ({ needs, operation }) => isOffered(needs) && options.caller.scopes.includes(operation.scope),
  );
  const prompts = PROMPTS.filter(({ needs }) => needs.every(isOffered));
  const capabilities = { tools: {}, ...(!getsToolsOnly && { resources: {}, prompts: {} }) };
  let tools: Tool[] | undefined;

  return (calling = options.caller, connected) => {
    const caller = { maxBytes: options.caller.maxBytes, ...calling };
    const server =
      connected ?? new Server({ name: 'lexpin', version: context.version }, { capabilities, instructions });
    server.setRequestHandler('tools/list', () => ({ tools: (tools ??= operations.map(toolOf)) }));
    server.setRequestHandler('tools/call', async ({ params }) => {
      const lacking = options.bounds?.refusal(params.name, params.arguments);
      if (lacking) return resultOf(refused(lacking));
      // One that is beyond the caller's scope is not listed, but `run` says which scope it needs.
      const operation = options.operations.find(
        (each) =>
          each.name === params.name && (operations.includes(each) || !caller.scopes.includes(each.scope)),
      );
      return resultOf(
        operation
          ? await run(operation, params.arguments, caller, context)
          : refused(await unlisted(params.name, operations, options.operations)),
      );
    });
    if (getsToolsOnly) return server;
    // A resource has no `next`, so it is given whole.
    serveResources(server, resources, (operation, input) =>
      run(operation, input, { ...caller, maxBytes: undefined }, context),
    );
    servePrompts(server, prompts);
    return server;
  };
}

/** A host may show its model either form, so each holds everything. */
export function resultOf({ ok, document, text }: Outcome): CallToolResult {
  return { content: [{ type: 'text', text }], structuredContent: document, ...(!ok && { isError: true }) };
}

/** By tool: what a model must know before it calls it. */
const GUIDANCE: Readonly<Record<string, string>> = {
  law_ask:
    'For a verdict: law_search, then law_rules with contract: true for the facts to collect, then law_ask. NEITHER is not a no.',
  list_obligations: 'list_obligations decides which duties bind an organisation.',
  get_filing_calendar: 'After an incident, get_filing_calendar gives every deadline.',
  verify_claim: 'Before you show an answer about law, run it through verify_claim.',
  check_listing:
    "check_listing's `blocking` verdict is not yours to overrule, and `blocking: false` is no clearance. Check every rewrite again.",
};

function instructionsOf({ context, caller, bounds }: McpOptions, operations: readonly Operation[]): string {
  const { disclaimer, library } = entitledContext(context, caller);
  if (!caller.scopes.includes('law:read')) {
    const lack = 'This credential lacks the scope `law:read`, so it cannot read law or ask what binds.';
    return [lack, disclaimer.disclaimer, disclaimer.notice].join('\n\n');
  }
  const packs = library.releases.map(({ pack, catalogue }) => `${pack} (${catalogue.title})`);
  const others = library.alternatives.map(({ name }) => name).join(', ');
  return [
    'lexpin gives the exact text of law on a date, from signed releases. Call it before you state what a law says: ' +
      'search_regulation for a question, get_unit for a citation, diff_releases for what changed. Pass as_of when the date matters. ' +
      'Repeat the citation, status and warnings of each result. Not found is never proof that no such law exists.',
    ...operations.flatMap(({ name }) => GUIDANCE[name] ?? []),
    `Packs: ${packs.join('; ') || 'none'}.`,
    ...(others ? [`Also served, to a call that names them as \`release\`: ${others}.`] : []),
    ...[entitlementNotice(caller) ?? [], bounds?.instructions ?? []].flat(),
    disclaimer.disclaimer,
    disclaimer.notice,
  ].join('\n\n');
}
