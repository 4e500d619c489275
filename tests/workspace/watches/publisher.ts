import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { sha256 } from '../../../src/law/digest.js';
import { lexpinJson, newFolder, project } from '../../support/cli.js';
import { mockServer } from '../../support/mock-server.js';
import { httpServer, overHttp } from '../../support/server.js';

const edition = (date) => readFileSync(join(project, `packs/fixreg/text/fixreg-${date}.akn.xml`), 'utf8');

/** The texts of fixreg@2025.02 and fixreg@2025.04. They differ in substance in Article 5(3) alone. */
export const [ADOPTED, AMENDED] = [edition('2024-06-01'), edition('2025-03-01')];

/** Serves `text` at every path, with an ETag. `status` makes it fail, and it answers only once `held` settles. */
export async function publisher(text = ADOPTED) {
  const site = { text, status: 200, held: Promise.resolve(), answered: [] };
  const server = await mockServer(async (response, { headers }) => {
    const [body, etag] = [site.text, `"${sha256(site.text)}"`];
    await site.held;
    const status = site.status === 200 && headers['if-none-match'] === etag ? 304 : site.status;
    site.answered.push(status);
    response.writeHead(status, { etag }).end(status === 200 ? body : undefined);
  });
  return Object.assign(site, server, { address: `${server.url}/act.xml` });
}

let built;

/** A root of its own that serves fixreg@2025.02. */
export async function adoptedRoot() {
  built ??= lexpinJson(['add', 'fixreg@2025.02', '--offline', '--root', newFolder()]);
  const root = newFolder();
  cpSync((await built).root, root, { recursive: true });
  return root;
}

export async function tokenFor(root, env, flags = []) {
  const scope = ['--scope', 'workspace:read,monitoring:write'];
  return (await lexpinJson(['tokens', 'create', ...scope, ...flags, '--root', root], { env })).token;
}

/** The six operations through a client. */
export function watching(mcp) {
  return {
    ...mcp,
    create: (args) => mcp.data('create_source_watch', { ...args, confirm: true }),
    refusal: (args) => mcp.error('create_source_watch', { ...args, confirm: true }),
    check: (args = {}) => mcp.data('check_source_watches', { ...args, confirm: true }),
    currentness: (args = {}) => mcp.data('get_source_currentness', args),
    events: async (args = {}) => (await mcp.data('list_source_change_events', args)).events,
    candidates: async (args = {}) => (await mcp.data('list_recompile_candidates', args)).candidates,
  };
}

export async function serve(root, env, flags) {
  const server = await httpServer(['--root', root, '--toolset', 'workspace', ...flags], env);
  onTestFinished(() => server.stop());
  return server;
}

export async function clientOf(server, token) {
  const mcp = await overHttp(server.url, undefined, token);
  onTestFinished(() => mcp.close());
  return watching(mcp);
}

/** A publisher, a server that may reach it and checks only when asked, and a client. */
export async function setting(database, flags = []) {
  const [site, root, { env, databaseUrl }] = await Promise.all([
    publisher(),
    adoptedRoot(),
    database.fresh(),
  ]);
  const token = await tokenFor(root, env);
  const server = await serve(root, env, ['--allow-origin', site.url, '--no-schedule', ...flags]);
  return { site, root, env, databaseUrl, token, server, client: await clientOf(server, token) };
}
