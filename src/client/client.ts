import { LexpinError } from './error.js';
import type { Envelope } from './operations.js';
import { requester } from './request.js';
import { isObject } from './response.js';
import type { CallOptions, Client, ClientOptions, ReadOptions, ReadyCall, Tool } from './types.js';

/** A client of a lexpin server's REST door. It sends nothing until it is called, and never sends a call twice. */
export function createClient(options: ClientOptions): Client {
  const request = requester(options);
  const call = (name: string, args?: unknown, callOptions?: CallOptions): Promise<Envelope> =>
    request({ ...callOptions, route: name, args: args ?? {}, isAnswer: isEnvelope });

  const calls = {
    call,
    follow: (next: ReadyCall, callOptions?: CallOptions) => call(next.tool, next.arguments, callOptions),
    async *pages(name: string, first?: unknown, { signal, timeout }: ReadOptions = {}) {
      const asked = new Set<string>();
      for (let args = first; ;) {
        const page = await call(name, args, { signal, timeout });
        const { next } = page.data as { next?: ReadyCall | null };
        yield page;
        if (next?.tool !== name) return;
        args = next.arguments;
        if (asked.has(JSON.stringify(args)))
          throw new LexpinError('bad_response', `The pages of \`${name}\` lead back to an earlier one.`);
        asked.add(JSON.stringify(args));
      }
    },
    async listTools(readOptions?: ReadOptions) {
      const isAnswer = ({ tools }: Record<string, unknown>): boolean => Array.isArray(tools);
      return (await request<{ tools: Tool[] }>({ ...readOptions, route: 'tools', isAnswer })).tools;
    },
  };

  // The types say which operations there are, and the server has the last word, so no list is kept here.
  return new Proxy(calls, {
    get: (own, key): unknown =>
      key in own || !isOperationName(key)
        ? Reflect.get(own, key)
        : (args?: unknown, callOptions?: CallOptions) => call(key, args, callOptions),
  }) as unknown as Client;
}

/** `await` looks for `then` on whatever it is given. */
function isOperationName(key: string | symbol): key is string {
  return typeof key === 'string' && /^[a-z][a-z\d_]*$/.test(key) && key !== 'then';
}

function isEnvelope({ tool, data, verification, trace_id }: Record<string, unknown>): boolean {
  return isObject(data) && [tool, verification, trace_id].every((field) => typeof field === 'string');
}
