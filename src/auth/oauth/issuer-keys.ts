import { setTimeout as sleep } from 'node:timers/promises';
import { createRemoteJWKSet, customFetch, errors, type JWTVerifyGetKey } from 'jose';
import { z } from 'zod';
import { LexpinError, messageOf } from '../../law/errors.js';
import type { NetworkOptions } from '../../net/options.js';
import { fetchDocument } from './fetch-document.js';

/** Tokens that name unknown keys cause one fetch in this time, however many they are. */
const COOLDOWN_MS = 1000;
const KEPT_MS = 10 * 60_000;

export interface IssuerOptions {
  readonly issuer: string;
  readonly jwksUrl?: string;
  readonly network: NetworkOptions;
  readonly warn: (message: string) => void;
}

/** The issuer's public keys, fetched when first needed, so that a server starts while its issuer is down. */
export function issuerKeys(options: IssuerOptions): JWTVerifyGetKey {
  let failedAt = -Infinity;
  async function fetchInTurn(): Promise<Response> {
    // jose cools down only after a success. Without this, any stranger's token would be a request to a failing issuer.
    await sleep(Math.max(0, failedAt + COOLDOWN_MS - performance.now()));
    try {
      return await fetchKeys(options);
    } catch (cause) {
      failedAt = performance.now();
      options.warn(`The keys of ${options.issuer} cannot be fetched: ${messageOf(cause)}`);
      throw new LexpinError(
        'issuer_unavailable',
        "The token cannot be checked: its issuer's keys are out of reach.",
        {
          hint: 'Try again shortly, with the same token.',
          cause,
        },
      );
    }
  }
  const keys = createRemoteJWKSet(new URL(options.issuer), {
    cooldownDuration: COOLDOWN_MS,
    cacheMaxAge: KEPT_MS,
    [customFetch]: fetchInTurn,
  });
  return async (header, token) => {
    const wasCoolingDown = keys.coolingDown;
    try {
      return await keys(header, token);
    } catch (error) {
      if (!(wasCoolingDown && error instanceof errors.JWKSNoMatchingKey)) throw error;
      // The key may have been published a moment ago, and a refusal would make the client drop a good token.
      await sleep(COOLDOWN_MS);
      return keys(header, token);
    }
  };
}

async function fetchKeys(options: IssuerOptions): Promise<Response> {
  const { issuer, jwksUrl, network } = options;
  const url = jwksUrl ?? (await discoverKeys(options));
  const isOperators = jwksUrl !== undefined || new URL(url).origin === new URL(issuer).origin;
  const keySet: unknown = await (await fetchDocument(url, isOperators ? 'operator' : 'pack', network)).json();
  if (!z.object({ keys: z.array(z.object({})) }).safeParse(keySet).success)
    throw new Error(`\`${url}\` is not a JWK set`);
  return Response.json(keySet);
}

/** OpenID Connect puts the well-known name after the issuer's path, and RFC 8414 before it. */
async function discoverKeys({ issuer, network }: IssuerOptions): Promise<string> {
  const { origin, pathname } = new URL(issuer);
  const path = pathname.replace(/\/$/, '');
  const response = await fetchDocument(
    `${origin}${path}/.well-known/openid-configuration`,
    'operator',
    network,
  ).catch(() =>
    fetchDocument(`${origin}/.well-known/oauth-authorization-server${path}`, 'operator', network),
  );
  const metadata = z.object({ issuer: z.string(), jwks_uri: z.url() }).safeParse(await response.json()).data;
  if (!metadata) throw new Error('its metadata has no `issuer` and `jwks_uri`');
  if (metadata.issuer !== issuer) throw new Error(`its metadata spells the issuer \`${metadata.issuer}\``);
  return metadata.jwks_uri;
}
