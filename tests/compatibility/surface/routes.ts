import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bin, run, serving } from '../run.js';
import { entry, type Parts } from './outline.js';

/** Those that the OpenAPI document leaves out. Each is recorded only if the server has it. */
const UNLISTED = [
  'GET /',
  'GET /openapi.json',
  'POST /mcp',
  'GET /sse',
  'POST /messages',
  'GET /.well-known/oauth-authorization-server',
  'GET /.well-known/oauth-protected-resource',
  'GET /.well-known/openid-configuration',
  'GET /oauth/authorize',
  'GET /oauth/jwks',
  'POST /oauth/register',
  'POST /oauth/revoke',
  'POST /oauth/token',
];

/** The routes that a running server answers. */
export async function servedRoutes(): Promise<Parts> {
  const folder = mkdtempSync(join(tmpdir(), 'lexpin-surface-'));
  try {
    await run(folder, 'add', 'fixreg');
    const { token } = await run(folder, 'tokens', 'create');
    const args = ['--root', join(folder, 'root'), '--auth', 'token,oauth', '--sse'];
    return await serving(bin, args, (url) => routesAt(url, token));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function routesAt(url: string, token: string): Promise<Parts> {
  const { paths } = await (await fetch(`${url}/openapi.json`)).json();
  const listed = Object.keys(paths).flatMap((path) =>
    Object.keys(paths[path]).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const served: string[] = [];
  for (const route of [...listed, ...UNLISTED]) {
    const [method, path] = route.split(' ');
    const response = await fetch(url + path, { method, headers: { authorization: `Bearer ${token}` } });
    if (response.status !== 404) await response.body?.cancel();
    else if ((await response.text()).includes('unknown_operation')) continue;
    served.push(route);
  }
  return served.map((route) => [route, entry()]);
}
