import { errors, jwtVerify } from 'jose';
import { LexpinError } from '../../law/errors.js';
import type { Bearer } from '../identify.js';
import { oauthCaller } from './caller.js';
import { issuerKeys, type IssuerOptions } from './issuer-keys.js';
import type { ProtectedResource } from './resource.js';

const ASYMMETRIC = 'RS256 RS384 RS512 PS256 PS384 PS512 ES256 ES384 ES512 EdDSA Ed25519'.split(' ');
const CLOCK_TOLERANCE_SECONDS = 5;

/** Takes the JWT access tokens that the company's own authorization server issues for this service. */
export function companyIssuer(
  options: IssuerOptions & { readonly audience?: string },
  resource: ProtectedResource,
): Bearer {
  const { issuer, audience } = options;
  const keys = issuerKeys(options);
  const checks = {
    issuer,
    algorithms: ASYMMETRIC,
    requiredClaims: ['exp'],
    clockTolerance: CLOCK_TOLERANCE_SECONDS,
  };
  return async (token, request) => {
    const verified = await jwtVerify(token, keys, checks).catch((error: unknown) => {
      if (error instanceof LexpinError) throw error;
      // The signature was good, so the operator may be told what else is wrong.
      if (error instanceof errors.JWTClaimValidationFailed || error instanceof errors.JWTExpired)
        options.warn(`A token was refused: ${error.message}`);
    });
    if (!verified) return undefined;
    const { sub, aud = [] } = verified.payload;
    if (typeof sub !== 'string' || !/^\P{Cc}{1,255}$/u.test(sub)) {
      options.warn('A token was refused: its "sub" claim is not one line of 1 to 255 characters');
      return undefined;
    }
    const isForUs = (named: unknown): boolean =>
      audience === undefined
        ? typeof named === 'string' && resource.opens(named, request)
        : named === audience;
    if ([aud].flat().some(isForUs)) return oauthCaller(`oauth:${sub}`, sub);
    options.warn(
      `A token was refused: its audience is ${JSON.stringify(aud)}, not ${audience ?? resource.url}`,
    );
    return undefined;
  };
}
