import { resolve } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { millisecondsOf } from '../figure.js';

export interface Server {
  readonly args: readonly string[];
  readonly env?: Record<string, string>;
  readonly call: (turn: number) => { name: string; arguments: Record<string, unknown> };
}

export const BARE: Server = {
  args: [resolve('bench/serving/bare-server.js')],
  call: (turn) => ({ name: 'echo', arguments: { text: `hello ${turn}` } }),
};

export const BREACH_SEARCH: Server['call'] = () => ({
  name: 'search_regulation',
  arguments: { query: 'How long do I have to report a personal data breach?' },
});

export async function connect({ args, env }: Omit<Server, 'call'>): Promise<Client> {
  const client = new Client({ name: 'bench', version: '0' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [...args], env, stderr: 'ignore' }),
  );
  return client;
}

export async function answer(client: Client, server: Pick<Server, 'call'>, turn: number): Promise<void> {
  const result = await client.callTool(server.call(turn));
  if (result.isError) throw new Error(JSON.stringify(result.content));
}

export function calls(client: Client, server: Server, aRound = 400): (round: number) => Promise<number> {
  return async (round) => {
    const elapsed = await millisecondsOf(async () => {
      for (let turn = round * aRound; turn < (round + 1) * aRound; turn += 1)
        await answer(client, server, turn);
    });
    return elapsed / aRound;
  };
}

export async function firstAnswer(server: Server): Promise<number> {
  const start = performance.now();
  const client = await connect(server);
  await answer(client, server, 0);
  const elapsed = performance.now() - start;
  await client.close();
  return elapsed;
}
