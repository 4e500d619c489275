import { afterAll, beforeAll, expect, test } from 'vitest';
import { loadOperations } from '../../../src/operations/registry.js';
import { EVERY_SCOPE, newToken, serveAll } from '../../auth/matrix/service.js';
import { copyOfLibrary, fullRoot } from '../../support/roots.js';
import { overHttp } from '../../support/server.js';
import { describeWithSources } from '../../support/shared.js';
import { SAMPLES } from './samples.js';

const operations = await loadOperations();
const [DEFAULT_BOUND, SMALLEST_BOUND] = [24 * 1024, 8192];
const MOST_PAGES = 1000;
/** A page may give these in part, and then says so. */
const SHORTENED = ['text', 'lead_in', 'closing', 'before', 'after', 'text_status', 'excerpt', 'matched'];

const at = (value, path) => path.split('.').reduce((inner, key) => inner?.[key], value);

/** After a long input, `next` leads to the pages of the call's receipt. */
const partOf = (name, { tool, data }, path) => at(tool === name ? data : data.result, path);

/** A page may leave out an item's fields. Each plain value that it keeps must be that of the whole item. */
function expectSameItem(paged, whole, where) {
  const keys = Object.keys(paged).filter(
    (key) =>
      key in whole &&
      typeof paged[key] !== 'object' &&
      typeof whole[key] !== 'object' &&
      !SHORTENED.includes(key),
  );
  expect(keys, where).not.toEqual([]);
  expect(
    keys.map((key) => paged[key]),
    where,
  ).toEqual(keys.map((key) => whole[key]));
}

async function followed(call, name, args) {
  const pages = [];
  for (let next = { tool: name, arguments: args }; next; next = pages.at(-1).data.next) {
    const page = await call(next.tool, next.arguments);
    expect(page.error, JSON.stringify(next).slice(0, 400)).toBeUndefined();
    expect(pages.push(page)).toBeLessThan(MOST_PAGES);
  }
  return pages;
}

test('every operation has samples, which say what its `next` pages', () => {
  expect(Object.keys(SAMPLES).sort()).toEqual(operations.map(({ name }) => name).sort());
  const silent = operations.filter(
    ({ name, output }) => 'next' in output.shape && !SAMPLES[name].lists && !SAMPLES[name].text,
  );
  expect(silent.map(({ name }) => name)).toEqual([]);
});

describeWithSources('every operation', () => {
  const doors = new Map();
  beforeAll(async () => {
    const root = await copyOfLibrary(fullRoot);
    const { token } = await newToken(root, EVERY_SCOPE);
    for (const bound of [DEFAULT_BOUND, SMALLEST_BOUND]) {
      const server = await serveAll(root, ['--max-output-bytes', `${bound}`]);
      doors.set(bound, { server, token, mcp: await overHttp(server.url, undefined, token) });
    }
  });
  afterAll(async () => {
    for (const { server, mcp } of doors.values()) await mcp.close().then(() => server.stop());
  });

  for (const bound of [DEFAULT_BOUND, SMALLEST_BOUND]) {
    test.each(operations.map(({ name }) => name))(
      `%s fits ${bound} bytes, and pages to the whole`,
      async (name) => {
        const { server, token, mcp } = doors.get(bound);
        const { lists = [], text, calls, wide = [] } = SAMPLES[name];
        // The client holds each result to the output schema that the server lists.
        const overMcp = async (tool, args) => {
          const { content, structuredContent } = await mcp.client.callTool({ name: tool, arguments: args });
          expect(Buffer.byteLength(content[0].text)).toBeLessThanOrEqual(bound);
          return structuredContent;
        };
        const overRest = async (tool, args) => (await server.post(tool, args, token)).json();
        let longest = 0;
        const narrow = Array.isArray(calls) ? calls : await calls(mcp.data);
        for (const args of bound === DEFAULT_BOUND ? [...narrow, ...wide] : narrow) {
          const [pages, whole] = [await followed(overMcp, name, args), await followed(overRest, name, args)];
          operations.find((operation) => operation.name === name).output.parse(whole[0].data);
          longest = Math.max(longest, pages.length);
          for (const path of lists) {
            const [paged, all] = [pages, whole].map((each) =>
              each.flatMap((page) => partOf(name, page, path) ?? []),
            );
            expect(paged.length, path).toBe(all.length);
            for (const [place, item] of paged.entries())
              expectSameItem(item, all[place], `${path}[${place}]`);
          }
          if (text)
            expect(pages.map((page) => partOf(name, page, text)).join('')).toBe(at(whole[0].data, text));
        }
        // Samples that never need a second page would show nothing of paging.
        if (bound === SMALLEST_BOUND && (text || lists.length > 0)) expect(longest).toBeGreaterThan(1);
      },
    );
  }
});
