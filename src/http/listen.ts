import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { LexpinError, messageOf } from '../law/errors.js';
import { createApp, type HttpOptions } from './app.js';
import { declaresOver } from './limits/body.js';
import { type ConnectionLimits, limitConnections, type ReportCut } from './limits/connections.js';
import type { Limits } from './limits/limits.js';

export interface Listening {
  readonly url: string;
  /** Takes no more connections, and closes each that it has once all that was written to it is sent. */
  close(): Promise<void>;
}

interface Place extends ConnectionLimits, Pick<Limits, 'requestTimeout' | 'maxBodyBytes'> {
  readonly host: string;
  readonly port: number;
}

const LONGEST_HEADERS_MS = 10_000;
/** Longer than the minute for which load balancers keep a connection, or they would reuse one as it closes. */
const KEEP_ALIVE_MS = 65_000;
/** How long a stream gets to send its last event. */
const FAREWELL_MS = 250;

/** The doors are made once the port is known, since OAuth names its own address. A request waits for them. */
export async function listen(
  place: Place,
  reportCut: ReportCut,
  doorsAt: (url: string) => Promise<HttpOptions>,
): Promise<Listening> {
  const { host, port, requestTimeout, maxBodyBytes } = place;
  const server = createServer({
    requestTimeout: requestTimeout * 1000,
    headersTimeout: Math.min(requestTimeout * 1000, LONGEST_HEADERS_MS),
    connectionsCheckingInterval: 500,
    keepAliveTimeout: KEEP_ALIVE_MS,
  }).listen(port, host);
  limitConnections(server, place, reportCut);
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
  // A client that asks before it sends a body is not invited to send one that is too large.
  server.on('checkContinue', (request: IncomingMessage, response: ServerResponse) => {
    if (!declaresOver(request, maxBodyBytes)) response.writeContinue();
    void listener(request, response);
  });
  await app.catch((error: unknown) => {
    server.close();
    throw error;
  });

  async function close(): Promise<void> {
    setTimeout(() => server.closeAllConnections(), FAREWELL_MS);
    await once(server.close(), 'close');
  }
  return { url, close };
}
