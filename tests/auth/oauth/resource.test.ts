import { expect, it } from 'vitest';
import { ProtectedResource } from '../../../src/auth/oauth/resource.js';

const direct = new ProtectedResource('http://127.0.0.1:8765', undefined);
const proxied = new ProtectedResource('http://127.0.0.1:8765', 'https://law.example/');
const to = (path, host = '127.0.0.1') => new Request(`http://${host}:8765${path}`);

it.each([
  ['https://law.example/mcp', '/mcp/housing', true],
  ['https://law.example/', '/mcp', true],
  ['https://law.example/mcp/housing', '/mcp/housing/', true],
  ['https://law.example/sse/housing', '/messages', true],
  ['https://law.example/mcp/housing', '/mcp', false],
  ['https://law.example/mcp/housing', '/mcp/housing/2', false],
  ['https://law.example/v1', '/mcp', false],
  ['https://law.example.org/mcp', '/mcp', false],
  ['http://127.0.0.1:8765/mcp', '/mcp', false],
])('a token for %s at %s: %s', (audience, path, opens) => {
  expect(proxied.opens(audience, to(path))).toBe(opens);
});

it('answers to each spelling of loopback, and to the public address alone when there is one', () => {
  const request = to('/mcp', 'localhost');
  expect(direct.opens('http://localhost:8765/mcp', request)).toBe(true);
  expect(direct.metadataUrl(request)).toBe('http://localhost:8765/.well-known/oauth-protected-resource/mcp');
  expect(proxied.metadataUrl(request)).toBe('https://law.example/.well-known/oauth-protected-resource/mcp');
});
