import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readSource } from '../../../src/ingest/read.js';
import { act, alinea, annex, article, manifest, np, wordsOf } from '../formex/invented.js';

const zipped = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [
        name,
        typeof content === 'string' ? strToU8(content) : content,
      ]),
    ),
  );
const read = (files) => readSource(zipped(files));

const PACKAGE = {
  'fmx/a.xml': annex('ANNEX II', np('1.', 'Gas.'), '0001.0002'),
  'fmx/b.xml': annex('ANNEX I', np('1.', 'Oil.'), '0001.0001'),
  'fmx/c.xml': act(article(1, alinea('See Annex I.'))),
  'fmx/lamps.doc.xml': manifest('c.xml', 'b.xml', 'a.xml'),
  '__MACOSX/fmx/._c.xml': 'x',
};
const JSONL = '{"eid":"art_1","kind":"article","text":"Lamps shine."}\n';

describe('a zipped Formex package', () => {
  it('is one act with its annexes in the order of the Journal', async () => {
    const reading = await read(PACKAGE);
    expect(reading).toMatchObject({ reader: 'formex', designation: 'Regulation (EU) 2031/77', warnings: [] });
    expect(Object.keys(wordsOf(reading))).toEqual([
      'art_1',
      'annex_I',
      'annex_I__point_1',
      'annex_II',
      'annex_II__point_1',
    ]);
  });

  it('reads a quoted annex as text of the provision that includes it', async () => {
    const inclusion =
      '<P>This is added:</P><QUOT.S><INCL.ELEMENT FILEREF="q.xml" TYPE="FORMEX.DOC"/></QUOT.S>';
    const main = act(article(1, alinea(inclusion)));
    const reading = await read({ 'a.xml': main, 'q.xml': annex('ANNEX IX', np('1.', 'Tallow.')) });
    expect(wordsOf(reading)).toEqual({ art_1: 'This is added:\nANNEX IX\n1. Tallow.' });
    expect((await read({ 'a.xml': main })).warnings).toContainEqual(expect.stringContaining('`q.xml`'));
  });

  it.each([
    ['lacks a member', { 'fmx/a.xml': '' }, 'lacks `a.xml`'],
    [
      'has a cut-off member',
      { 'fmx/a.xml': PACKAGE['fmx/a.xml'].slice(0, -30) },
      '`a.xml`: The XML is cut off',
    ],
    ['holds two acts', { 'other/c.xml': PACKAGE['fmx/c.xml'] }, 'not of one act'],
  ])('is refused if it %s', async (_, changes, message) => {
    await expect(read({ ...PACKAGE, ...changes })).rejects.toThrow(message);
  });
});

describe('any other zip', () => {
  it('is read as the one document that it holds', async () => {
    const reading = await read({ 'act.jsonl': JSONL, 'seal.jpg': 'x' });
    expect(reading).toMatchObject({ reader: 'jsonl', units: [{ text: 'Lamps shine.' }] });
  });

  it.each([
    ['no document', { 'seal.jpg': 'x' }, 'holds no document'],
    ['two documents', { 'a.jsonl': JSONL, 'b.jsonl': JSONL }, 'holds 2 documents'],
    ['a zip under another name', { 'a.jsonl': zipped({ 'a.jsonl': JSONL }) }, 'zip archive'],
    ['a spreadsheet', { '[Content_Types].xml': '<Types/>', 'xl/workbook.xml': '<a/>' }, 'office document'],
  ])('is refused if it is or holds %s', async (_, files, message) => {
    await expect(read(files)).rejects.toThrow(message);
  });
});
