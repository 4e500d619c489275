import type { Client, ClientMetadata } from 'oidc-provider';

export const GRANT_TYPES = ['authorization_code', 'refresh_token'];

const LONGEST_NAME = 80;

/**
 * MCP clients describe themselves for any server, and most never heard of `application_type`. What cannot be granted
 * here is dropped rather than refused, as RFC 7591 allows.
 */
export function fitClient(metadata: ClientMetadata): void {
  const { redirect_uris: addresses, grant_types: grants } = metadata;
  // Only a native client gets any port on loopback, and only a native one is refused plain http elsewhere.
  const isHosted =
    Array.isArray(addresses) && addresses.every((address) => String(address).startsWith('https://'));
  metadata.application_type = isHosted ? 'web' : 'native';
  if (Array.isArray(grants)) metadata.grant_types = GRANT_TYPES.filter((grant) => grants.includes(grant));
  delete metadata.scope;
  delete metadata.sector_identifier_uri;
}

/** The name is the client's own claim. It is cut short, and loses what could hide or reorder the words around it. */
export function shownName({ clientName = '' }: Client): string | null {
  const name = clientName.replaceAll(/\s+/g, ' ').replaceAll(/\p{C}/gu, '').trim();
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name || null;
}

/** Where the code will go: a host, in ASCII, or the scheme of an app. */
export function destinationOf(redirectUri: string): string {
  const { protocol, host } = new URL(redirectUri);
  return /^https?:$/.test(protocol) ? host : `${protocol}//${host}`;
}
