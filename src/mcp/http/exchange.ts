import type { JSONRPCMessage, JSONRPCRequest, Server, Transport } from '@modelcontextprotocol/server';

/**
 * Puts one 2025 request to a server made for it, and gives the response. lexpin sends nothing unasked, so no
 * server outlives its request, in a session or not: each request runs as its own caller, on the releases of that moment.
 */
export async function exchange(server: Server, request: JSONRPCRequest): Promise<JSONRPCMessage> {
  let answer: (response: JSONRPCMessage) => void;
  const answered = new Promise<JSONRPCMessage>((resolve) => (answer = resolve));
  const transport: Transport = {
    start: async () => {},
    async send(message) {
      if (!('method' in message)) answer(message);
    },
    close: async () => transport.onclose?.(),
  };
  await server.connect(transport);
  transport.onmessage?.(request);
  return answered;
}
