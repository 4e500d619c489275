import { isIP } from 'node:net';
import { LexpinError } from '../law/errors.js';
import { originOf, requirePublic, requireStandardHttps, webAddress } from './guard.js';
import type { NetworkOptions } from './options.js';
import { vetted } from './publishers.js';
import { approvedObject, isS3 } from './s3.js';

const LONGEST_ADDRESS = 2048;
/** Names that are never on the public internet. Any other is judged by its addresses, when it is dialled. */
const INNER_NAME = /^[^.]*$|\.(?:localhost|local|localdomain|internal|lan|home\.arpa)$|^metadata\.goog$/;

/**
 * Refuses, without the network, an address that a watch could never fetch or may not name, and gives its normal form.
 * `hosts` are those of the served packs, to which the operator's are added. With `null`, any public host will do.
 */
export function requireWatchable(
  address: string,
  network: NetworkOptions,
  hosts: Iterable<string> | null,
): string {
  if (address.length > LONGEST_ADDRESS)
    throw new LexpinError('address_refused', `the address is longer than ${LONGEST_ADDRESS} characters`);
  if (isS3(address)) {
    approvedObject(address, network);
    return address.replace(/^s3/i, 's3');
  }
  if (/^(?:file:|[a-z]:[\\/]|[\\/.~])/i.test(address.trim())) {
    throw new LexpinError(
      'address_refused',
      `\`${address}\` is a local file, which a source watch may not name`,
      {
        hint: 'Files are watched from the command line: see `lexpin watch --help`.',
      },
    );
  }
  const url = vetted(webAddress(address), { url: address, isWatched: true });
  url.hash = '';
  const chosen = [...(network.allowOrigins ?? []), ...Object.keys(network.mirrors ?? {})];
  if (chosen.map(originOf).includes(url.origin)) return url.href;

  const host = url.hostname.replace(/^\[(.*)\]$|\.+$/, '$1');
  if (isIP(host)) requirePublic(url, [host]);
  else if (INNER_NAME.test(host))
    throw new LexpinError('address_refused', `\`${url.origin}\` is refused: ${host} is not a public name`, {
      hint: `If you trust it, pass --allow-origin ${url.origin}`,
    });
  requireStandardHttps(url);
  const named = hosts && [
    ...new Set([...hosts, ...(network.watchHosts ?? [])].map((name) => name.toLowerCase())),
  ];
  if (!named || named.includes(host)) return url.href;
  throw new LexpinError(
    'address_refused',
    `\`${host}\` is not a host that a served pack or the operator names`,
    {
      hint: `The operator names it with --watch-host ${host}`,
      candidates: named.toSorted(),
    },
  );
}
