// The baseline: the least that an HTTP server on the official SDK can be. Given a file, each echo is first stored durably.
import { serve } from '@hono/node-server';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import Sqlite from 'better-sqlite3';
import { z } from 'zod';

const inputSchema = z.object({ text: z.string() });
const insert = process.argv[2] ? durableInsert(process.argv[2]) : undefined;

const handler = createMcpHandler(() => {
  const server = new McpServer({ name: 'bare', version: '0' });
  server.registerTool('echo', { inputSchema }, ({ text }) => {
    insert?.run(text);
    return { content: [{ type: 'text', text }] };
  });
  return server;
});

serve({ fetch: (request) => handler.fetch(request), hostname: '127.0.0.1', port: 0 }, ({ port }) =>
  console.error(JSON.stringify({ url: `http://127.0.0.1:${port}` })),
);

/** @param {string} file */
function durableInsert(file) {
  const database = new Sqlite(file);
  database.exec('pragma journal_mode = WAL; pragma synchronous = FULL; create table echoes (text text)');
  return database.prepare('insert into echoes values (?)');
}
