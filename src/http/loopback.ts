import {
  localhostAllowedHostnames,
  validateHostHeader,
  validateOriginHeader,
} from '@modelcontextprotocol/server';
import { LexpinError } from '../law/errors.js';

/** A web page can reach a loopback port through a name that it controls. Its Host or Origin gives it away. */
export function foreignRequest(headers: Headers, host: string): LexpinError | undefined {
  const allowed = [...localhostAllowedHostnames(), host];
  const checks = [
    validateHostHeader(headers.get('host'), allowed),
    validateOriginHeader(headers.get('origin'), allowed),
  ];
  const failed = checks.find((check) => !check.ok);
  return failed && new LexpinError('forbidden', `${failed.message}.`);
}
