import { randomUUID } from 'node:crypto';
import { type CallToolResult, ProtocolError, ProtocolErrorCode, Server } from '@modelcontextprotocol/server';
import { LexpinError } from '../../law/errors.js';
import { rendered } from '../../operations/envelope/envelope.js';
import { type Failure, failure } from '../../operations/envelope/failure.js';
import { resultOf } from '../server.js';
import { admittingRemote, markedRemote } from './backend.js';
import type { Remote } from './remote.js';
import { jsonIn, RemoteRefusal } from './wire.js';

export interface RelayOptions {
  readonly remote: Remote;
  readonly version: string;
  /** Told of each request that the remote did not answer. */
  readonly onFailure: (failure: Failure) => void;
}

/**
 * Makes servers that pass each request on. The two sides may speak different revisions, so only the fields that
 * both have are passed, and each SDK adds the rest.
 */
export async function relayFactory({ remote, version, onFailure }: RelayOptions): Promise<() => Server> {
  const { instructions, prompts, resources } = await remote.introduction();
  const capabilities = { tools: {}, ...(prompts && { prompts: {} }), ...(resources && { resources: {} }) };

  const failureOf = (error: unknown): Failure => {
    if (!(error instanceof LexpinError)) throw error;
    const failed = error instanceof RemoteRefusal ? error.failure : failure(error, randomUUID());
    onFailure(failed);
    return failed;
  };
  // Only a tool has a result for a failure. An empty list would pass for an answer.
  const ask: Remote['request'] = (...request) =>
    remote.request(...request).catch((error: unknown) => {
      const failed = failureOf(error);
      throw new ProtocolError(ProtocolErrorCode.InternalError, failed.error.message, failed);
    });

  return () => {
    const server = new Server({ name: 'lexpin', version }, { capabilities, instructions });
    server.setRequestHandler('tools/list', async () => ({
      tools: (await ask('tools/list', {})).tools.map(admittingRemote),
    }));
    server.setRequestHandler('tools/call', ({ params: { name, arguments: given } }, { mcpReq }) =>
      remote
        .request('tools/call', { name, arguments: given }, mcpReq.signal)
        .then(relayed, (error: unknown) =>
          mcpReq.signal.aborted
            ? Promise.reject(error)
            : resultOf({ ok: false, ...rendered(failureOf(error)) }),
        ),
    );
    if (prompts) relayPrompts(server, ask);
    if (resources) relayResources(server, ask);
    return server;
  };
}

function relayed({ content, structuredContent, isError }: CallToolResult): CallToolResult {
  const marked = markedRemote(structuredContent);
  return marked
    ? resultOf({ ok: true, ...marked })
    : { content, structuredContent, ...(isError && { isError }) };
}

function relayPrompts(server: Server, ask: Remote['request']): void {
  server.setRequestHandler('prompts/list', async () => ({
    prompts: (await ask('prompts/list', {})).prompts,
  }));
  server.setRequestHandler('prompts/get', async ({ params: { name, arguments: given } }) => {
    const { description, messages } = await ask('prompts/get', { name, arguments: given });
    return { description, messages };
  });
}

function relayResources(server: Server, ask: Remote['request']): void {
  server.setRequestHandler('resources/list', async () => ({
    resources: (await ask('resources/list', {})).resources,
  }));
  server.setRequestHandler('resources/templates/list', async () => ({
    resourceTemplates: (await ask('resources/templates/list', {})).resourceTemplates,
  }));
  server.setRequestHandler('resources/read', async ({ params: { uri } }) => ({
    contents: (await ask('resources/read', { uri })).contents.map((part) =>
      'text' in part ? { ...part, text: markedRemote(jsonIn(part.text))?.text ?? part.text } : part,
    ),
  }));
}
