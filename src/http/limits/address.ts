import type { IncomingMessage } from 'node:http';
import { isIPv4, isIPv6 } from 'node:net';
import ipaddr from 'ipaddr.js';

/** Where a request came from, as limits count it. One subscriber holds a whole IPv6 /64, so that is one address. */
export function addressOf(incoming: IncomingMessage, proxies: number): string {
  const address = (proxies > 0 && forwardedFor(incoming, proxies)) || (incoming.socket.remoteAddress ?? '');
  if (!isIPv6(address)) return address;
  const parsed = ipaddr.IPv6.parse(address.replace(/%.*/, ''));
  if (parsed.isIPv4MappedAddress()) return parsed.toIPv4Address().toString();
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}

/** Each proxy adds the address that called it. Whatever stands before those entries, the client wrote. */
function forwardedFor({ headers }: IncomingMessage, proxies: number): string | undefined {
  const entries = String(headers['x-forwarded-for'] ?? '').split(',');
  const entry = entries[Math.max(0, entries.length - proxies)]?.trim() ?? '';
  // Some proxies add the port.
  const address = /^\[(.*)\](?::\d+)?$/.exec(entry)?.[1] ?? /^([\d.]+):\d+$/.exec(entry)?.[1] ?? entry;
  return isIPv4(address) || isIPv6(address) ? address : undefined;
}
