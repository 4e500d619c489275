import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import type { LimitName, Limits } from './limits.js';

export type ConnectionLimits = Pick<Limits, 'maxConnections' | 'responseTimeout'>;

/** Told of a connection that a limit closed. There is no response in which to say why. */
export type ReportCut = (limit: LimitName) => void;

const SWEEP_MS = 1000;

/** Caps the open connections, and closes one whose client does not take what was written to it. */
export function limitConnections(
  server: Server,
  { maxConnections, responseTimeout }: ConnectionLimits,
  report: ReportCut,
): void {
  if (maxConnections > 0) server.maxConnections = maxConnections;
  server.on('drop', () => report('connections'));
  if (responseTimeout === 0) return;

  // One sweep over all, since a timer for each response would cost every request something.
  const open = new Map<Socket, { sent: number; sweeps: number }>();
  server.on('connection', (socket) => {
    open.set(socket, { sent: 0, sweeps: 0 });
    socket.on('close', () => open.delete(socket));
  });
  const sweep = setInterval(() => {
    for (const [socket, seen] of open) {
      const sent = socket.bytesWritten - socket.writableLength;
      seen.sweeps = socket.writableLength > 0 && sent === seen.sent ? seen.sweeps + 1 : 0;
      seen.sent = sent;
      if (seen.sweeps * SWEEP_MS <= responseTimeout * 1000) continue;
      // A reset, or the system would go on holding what is unsent.
      socket.resetAndDestroy();
      report('unread_response');
    }
  }, SWEEP_MS).unref();
  server.on('close', () => clearInterval(sweep));
}
