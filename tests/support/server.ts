import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, beforeAll, expect } from 'vitest';
import { bin, environment } from './cli.js';

export const REVISIONS = ['2025-11-25', '2026-07-28'];

export async function connect(transport, revision = '2026-07-28') {
  const options = revision === '2026-07-28' ? { versionNegotiation: { mode: 'auto' } } : {};
  const client = new Client({ name: 'tests', version: '0' }, options);
  await client.connect(transport);
  // Once it knows the tools, the client holds every result to its output schema.
  const { tools } = await client.listTools();
  const call = async (name, args = {}) =>
    (await client.callTool({ name, arguments: args })).structuredContent;
  return {
    client,
    tools,
    call,
    close: () => client.close(),
    async data(name, args = {}) {
      const result = await call(name, args);
      expect(result.error).toBeUndefined();
      return result.data;
    },
    async error(name, args = {}) {
      const result = await client.callTool({ name, arguments: args });
      expect(result.isError, result.content[0].text.slice(0, 500)).toBe(true);
      return result.structuredContent.error;
    },
    /** Every envelope, following `next` to the end. */
    async pages(name, args) {
      const pages = [await call(name, args)];
      for (let next; (next = pages.at(-1).data.next);) pages.push(await call(next.tool, next.arguments));
      return pages;
    },
  };
}

export function overStdio(args, revision?, env = {}) {
  const launch = { command: process.execPath, args: [bin, 'serve', '--mcp', ...args], env: environment(env) };
  return connect(new StdioClientTransport({ ...launch, stderr: 'ignore' }), revision);
}

export const bearer = (token?) => (token === undefined ? {} : { authorization: `Bearer ${token}` });

export const overHttp = (url, revision?, token?) =>
  connect(
    new StreamableHTTPClientTransport(new URL('/mcp', url), { requestInit: { headers: bearer(token) } }),
    revision,
  );

export async function httpServer(args, env = {}) {
  const child = spawn(process.execPath, [bin, 'serve', '--port', '0', ...args], { env: environment(env) });
  let stdout = '';
  child.stdout.on('data', (chunk) => (stdout += chunk));
  const closed = once(child, 'close');
  const records = [];
  const url = await new Promise<string>((resolve, reject) => {
    createInterface({ input: child.stderr }).on('line', (line) => {
      records.push(JSON.parse(line));
      if (records.at(-1).url) resolve(records.at(-1).url);
    });
    void closed.then(([code]) => reject(new Error(`The server exited with ${String(code)}`)));
  });
  return {
    url,
    child,
    /** Its log so far. */
    records,
    stdout: () => stdout,
    post: (route, body, token?) =>
      fetch(`${url}/v1/${route}`, {
        method: 'POST',
        headers: bearer(token),
        body: typeof body === 'string' ? body : JSON.stringify(body),
      }),
    stop: (signal?) => (child.kill(signal), closed),
  };
}

/** A stdio server for the enclosing suite. */
export function useServer(root, args = []) {
  const server = {};
  beforeAll(async () => void Object.assign(server, await overStdio(['--root', await root(), ...args])));
  afterAll(() => server.close?.());
  return server;
}
