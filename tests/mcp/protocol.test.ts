import { describe, expect, test } from 'vitest';
import { lexpin, newFolder } from '../support/cli.js';
import { fixtureRoot, offlineRoot } from '../support/roots.js';
import { overStdio, useServer } from '../support/server.js';

const sorted = (value) =>
  Array.isArray(value)
    ? value.map(sorted)
    : value && typeof value === 'object'
      ? Object.fromEntries(
          Object.keys(value)
            .sort()
            .map((key) => [key, sorted(value[key])]),
        )
      : value;

describe('the tools', () => {
  const server = useServer(offlineRoot);

  test('have schemas that hosts accept, within the budget', () => {
    for (const { inputSchema, outputSchema } of server.tools) {
      for (const schema of [inputSchema, outputSchema]) {
        expect(schema.type).toBe('object');
        expect(JSON.stringify(schema)).not.toContain('$ref');
        expect(Object.keys(schema).filter((key) => key.endsWith('Of'))).toEqual([]);
      }
      expect(inputSchema.additionalProperties).toBe(false);
    }
    const paidFor = server.tools.map(({ name, description, inputSchema }) => ({
      name,
      description,
      inputSchema,
    }));
    expect(JSON.stringify(paidFor).length).toBeLessThan(16_000);
  });

  test('answer with one document, as structure and as sorted text of the stated size', async () => {
    const result = await server.client.callTool({ name: 'get_unit', arguments: { eid: 'Art. 5(3) FIXREG' } });
    const document = result.structuredContent;
    expect(Object.keys(document).sort()).toEqual([
      'data',
      'disclaimer',
      'mcp',
      'notice',
      'release',
      'tool',
      'trace_id',
      'verification',
    ]);
    expect(result.content[0].text).toBe(JSON.stringify(sorted(document), null, 2));
    expect(document.mcp).toEqual({
      truncated: false,
      output_bytes: Buffer.byteLength(result.content[0].text),
      max_output_bytes: 24_576,
    });
    expect(document.release).toMatch(/^fixreg@2025\.04\+[0-9a-f]{12}$/);
    expect(server.client.getInstructions()).toContain(document.notice);
    expect(server.client.getInstructions()).toContain(document.disclaimer);
  });

  test('take a number or a list sent as a string, and null for nothing', async () => {
    const native = await server.data('search_regulation', {
      query: 'incident',
      limit: 3,
      release: ['fixreg@2025.04'],
    });
    const strings = await server.data('search_regulation', {
      query: 'incident',
      limit: '3',
      release: '["fixreg@2025.04"]',
      as_of: null,
    });
    expect(native.matches).toHaveLength(3);
    expect(strings).toEqual(native);
  });

  test.each([
    [{ query: 'x', asof: '2025-01-01' }, 'invalid_arguments', /unknown `asof`.*Nearest: as_of/],
    [{ query: 'x', as_of: 'june' }, 'invalid_arguments', /`as_of` is `june`/],
    [{ query: 'x', as_of: '2025-02-30' }, 'invalid_arguments', /real day/],
    [{ query: 'x', limit: 'many' }, 'invalid_arguments', /`limit` is `many`/],
    [{}, 'invalid_arguments', /`query` is required/],
    [{ query: 'x'.repeat(10_001) }, 'input_too_large', /10000/],
    [{ query: 'x', pack_id: 'gdpr' }, 'pack_not_found', /Nearest: eu-gdpr/],
    [{ query: 'x', release: 'fixreg@2025.02' }, 'release_not_served', /serve --release fixreg@2025.02/],
    [
      { query: 'x', pack_id: 'eu-dora', release: 'fixreg@2025.04' },
      'invalid_arguments',
      /no release of the pack/,
    ],
    [{ query: 'x', language: 'ja' }, 'language_not_held', /`ja`/],
  ])('refuse bad arguments as a tool error: %#', async (args, code, words) => {
    const error = await server.error('search_regulation', args);
    expect(error.code).toBe(code);
    expect(`${error.message} ${error.hint}`).toMatch(words);
  });

  test('name the nearest tool for one that does not exist', async () => {
    expect((await server.error('get_units')).candidates[0]).toBe('get_unit');
  });
});

describe('stdio', () => {
  test('prints only JSON-RPC on stdout and only records on stderr, even while it installs', async () => {
    const initialize = {
      jsonrpc: '2.0',
      id: 1,
      method: 'initialize',
      params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 't', version: '0' } },
    };
    const { code, stdout, stderr } = await lexpin(['serve', '--mcp', '--root', newFolder()], {
      input: `${JSON.stringify(initialize)}\n`,
    });
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ jsonrpc: '2.0', id: 1 });
    const records = stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(records.every(({ level, message }) => level === 'info' && typeof message === 'string')).toBe(true);
    expect(records.map(({ message }) => message).join('\n')).toMatch(
      /Installing[^]*signature[^]*trust[^]*digests[^]*provenance[^]*log inclusion[^]*Serving/,
    );
  });

  test.each([[['--toolset', 'nope']], [['--no-such-flag']]])(
    'reports bad usage as a record: %j',
    async (args) => {
      const { code, stdout, stderr } = await lexpin([
        'serve',
        '--mcp',
        '--root',
        await fixtureRoot(),
        ...args,
      ]);
      expect([code, stdout]).toEqual([2, '']);
      expect(JSON.parse(stderr.split('\n')[0]).level).toBe('error');
    },
  );

  test('lists only the chosen toolset, from a variable too', async () => {
    const server = await overStdio([], undefined, {
      LEXPIN_ROOT: await fixtureRoot(),
      LEXPIN_TOOLSET: 'catalog',
    });
    expect(server.tools.map(({ name }) => name)).toEqual([
      'list_packs',
      'get_pack',
      'verify_claim',
      'get_filing_calendar',
      'health',
      'ready',
    ]);
    expect(await server.error('get_unit', { eid: 'art_1' })).toMatchObject({
      code: 'unknown_operation',
      hint: expect.stringContaining('toolset `regulation`'),
    });
    await server.close();
  });
});
