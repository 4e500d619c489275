import { isIPv4 } from 'node:net';

/** A host as it is given to `listen`, or as a URL has it. */
export function isLoopback(host: string): boolean {
  return ['localhost', '::1', '[::1]'].includes(host) || (isIPv4(host) && host.startsWith('127.'));
}
