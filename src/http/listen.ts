import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { LexpinError, messageOf } from '../law/errors.js';
import { createApp, type HttpOptions } from './app.js';

export interface Listening {
  readonly url: string;
  /** Lets the requests in hand finish. */
  close(): void;
}

/** The doors are made once the port is known, since OAuth names its own address. A request waits for them. */
export async function listen(
  { host, port }: { readonly host: string; readonly port: number },
  doorsAt: (url: string) => Promise<HttpOptions>,
): Promise<Listening> {
  const server = createServer().listen(port, host);
  await once(server, 'listening').catch((error: unknown) => {
    throw new LexpinError('invalid_config', `Cannot listen on \`${host}:${port}\`: ${messageOf(error)}.`, {
      hint: 'Choose another port with --port or LEXPIN_PORT.',
    });
  });
  const url = `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  const app = doorsAt(url).then(createApp);
  const listener = getRequestListener(async (request, bindings) =>
    (await app)(request, bindings as HttpBindings),
  );
  server.on('request', (request, response) => void listener(request, response));
  await app.catch((error: unknown) => {
    server.close();
    throw error;
  });
  return { url, close: () => void server.close() };
}
