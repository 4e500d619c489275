import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readText } from '../../../src/ingest/read.js';
import { refusalOf } from '../refusal.js';

const lines = (units) => units.map((unit) => JSON.stringify(unit)).join('\n');
const read = (units) => readText(Buffer.from(lines(units)));
const bare = (...eids) => eids.map((eid) => ({ eid, text: '' }));

describe('the jsonl reader', () => {
  it('needs only an eId and a text, and keeps the eId as given', () => {
    expect(read([{ eid: 'RULE-2.1 (a)', text: '' }]).units).toEqual([
      {
        eid: 'RULE-2.1 (a)',
        kind: 'paragraph',
        num: null,
        heading: null,
        parent: null,
        status: 'in_force',
        text: '',
        closing_text: '',
      },
    ]);
  });

  it('infers kinds from Akoma Ntoso eIds', () => {
    const { units } = read([
      ...bare('rec_1', 'sec_9', 'annex_I', 'artist', 'chp_I', 'chp_I__sec_1'),
      { eid: 'art_1', text: '', parent: 'chp_I__sec_1' },
    ]);
    expect(units.map(({ kind }) => kind)).toEqual([
      'recital',
      'section',
      'annex',
      'paragraph',
      'division',
      'division',
      'article',
    ]);
  });

  it('puts children after their parents, wherever their lines are', () => {
    const { units } = read(
      bare('art_1__para_1__point_a', 'art_1', 'art_2', 'art_1__para_1', 'art_2__para_1__point_a'),
    );
    expect(units.map(({ eid, parent }) => [eid, parent])).toEqual([
      ['art_1', null],
      ['art_1__para_1', 'art_1'],
      ['art_1__para_1__point_a', 'art_1__para_1'],
      ['art_2', null],
      ['art_2__para_1__point_a', 'art_2'],
    ]);
  });

  it('infers no parent where the line says null', () => {
    expect(read([...bare('a'), { eid: 'a__b', text: '', parent: null }]).units[1].parent).toBeNull();
  });

  it('ignores a BOM, CRLF and blank lines', () => {
    const source = '\uFEFF\r\n{"eid":"a","text":"One"}\r\n  \r\n{"eid":"b","text":"Two"}\r\n';
    expect(readText(Buffer.from(source)).units.map(({ text }) => text)).toEqual(['One', 'Two']);
  });

  it('discards unknown keys by name, with one warning', () => {
    const reading = read([
      { eid: 'a', text: 'One', topic: 'two words' },
      { eid: 'b', text: 'Two', topic: { tags: ['x'] }, page: 4 },
    ]);
    expect(reading.discards).toEqual({ unknown_key: 4 });
    expect(reading.warnings).toEqual([expect.stringContaining('`topic`, `page`')]);
  });

  it('reads back the units of another reader unchanged', () => {
    const { units } = readText(
      readFileSync(new URL('../../../packs/fixreg/text/fixreg-2025-03-01.akn.xml', import.meta.url)),
    );
    expect(read(units)).toMatchObject({ warnings: [], discards: {} });
    expect(JSON.stringify(read(units).units)).toBe(JSON.stringify(units));
  });

  it.each([
    ['{"eid":"a","text":""}', 'Line 3: the eId `a` is already on line 1'],
    ['{"eid":"b","text":"","parent":"z"}', 'Line 3: the parent `z`'],
    [
      '{"eid":"b","text":"","parent":"c"}\n{"eid":"c","text":"","parent":"b"}',
      'Line 3: `b` is its own ancestor',
    ],
    ['{"eid":"b","text":"cut', 'Line 3: not valid JSON'],
    ['["b"]', 'Line 3: not a JSON object'],
    ['{"eid":7,"text":""}', 'Line 3: `eid` must be a string'],
    ['{"eid":" ","text":""}', 'Line 3: `eid` is empty'],
    ['{"eid":"b"}', 'Line 3: `text` is missing'],
    ['{"eid":"b","text":"","kind":"artcle"}', 'Line 3: `artcle` is not a kind'],
    ['{"eid":"b","text":"","notes":"x"}', 'Line 3: `notes` must be a list'],
  ])('refuses %s with its line', (line, message) => {
    expect(refusalOf(`{"eid":"a","text":""}\n\n${line}`)).toMatchObject({
      code: 'malformed_source',
      message: expect.stringContaining(message),
    });
  });

  it('refuses a chain of parents past the limit', () => {
    const chain = Array.from({ length: 300 }, (_, n) => ({
      eid: `u${n}`,
      text: '',
      parent: n ? `u${n - 1}` : null,
    }));
    expect(refusalOf(lines(chain)).code).toBe('input_too_large');
  });
});
