import * as word from 'docx';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { blocksOf } from '../../../src/ingest/docx/blocks.js';
import { partsOf } from '../../../src/ingest/docx/parts.js';
import { Ledger } from '../../../src/ingest/ledger.js';
import { readSource } from '../../../src/ingest/read.js';

const made = (children, more = {}) =>
  word.Packer.toBuffer(new word.Document({ ...more, sections: [{ children }] }));
const blocksIn = (bytes) => blocksOf(partsOf(bytes, new Ledger()), new Ledger());
const textsIn = (bytes) => blocksIn(bytes).map(({ text, cells }) => cells ?? text);

/** A document with parts written as Word writes them, for what the `docx` package cannot make. */
async function written(parts: Record<string, string>) {
  const files = unzipSync(await made([]));
  for (const [name, xml] of Object.entries(parts)) {
    const content = name === 'document' ? `<w:body>${xml}</w:body>` : xml;
    files[`word/${name}.xml`] = strToU8(`<w:${name} xmlns:w="urn:w">${content}</w:${name}>`);
  }
  return zipSync(files);
}

const run = (text) => `<w:r><w:t>${text}</w:t></w:r>`;
const styled = (style, text) => `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${run(text)}</w:p>`;
const listed = (list, level) =>
  `<w:p><w:pPr><w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list}"/></w:numPr></w:pPr>${run('Oars.')}</w:p>`;
const level = (at, format, text, more = '') =>
  `<w:lvl w:ilvl="${at}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/>${more}</w:lvl>`;
const list = (id, more = '') => `<w:num w:numId="${id}"><w:abstractNumId w:val="0"/>${more}</w:num>`;
const definition = (...levels) => `<w:abstractNum w:abstractNumId="0">${levels.join('')}</w:abstractNum>`;
const labelsIn = async (numbering, ...paragraphs) =>
  blocksIn(await written({ numbering, document: paragraphs.join('') })).map(({ text }) =>
    text.replace(/ ?Oars\.$/, ''),
  );

describe('automatic numbers', () => {
  const levels = [
    { level: 0, format: 'decimal', text: 'Article %1' },
    { level: 1, format: 'decimal', text: '%2.' },
    { level: 2, format: 'lowerLetter', text: '(%3)' },
    { level: 3, format: 'lowerRoman', text: '(%4)' },
  ];

  it('give a policy its units', async () => {
    const item = (depth, text, more = {}) =>
      new word.Paragraph({ text, numbering: { reference: 'policy', level: depth }, ...more });
    const bytes = await made(
      [
        item(0, 'Oars', { heading: 'Heading1' }),
        item(1, 'The keeper counts:'),
        item(2, 'long oars, which are:'),
        item(3, 'ash, or'),
        item(3, 'pine;'),
        item(2, 'short oars.'),
        item(1, 'The count is written down.'),
        item(0, 'Ropes', { heading: 'Heading1' }),
        item(1, 'Ropes are tested.'),
      ],
      { numbering: { config: [{ reference: 'policy', levels }] } },
    );
    const { units, reader } = await readSource(bytes);
    const byEid = Object.fromEntries(units.map((unit) => [unit.eid, unit]));
    expect(reader).toBe('docx');
    expect(byEid.art_1__para_1__point_a__point_ii?.text).toBe('pine;');
    expect([byEid.art_2?.heading, byEid.art_2__para_1?.text]).toEqual(['Ropes', 'Ropes are tested.']);
  });

  it('count on across lists of one definition, unless one starts again', async () => {
    const again = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="26"/></w:lvlOverride>';
    const numbering = definition(level(0, 'upperLetter', '%1)')) + list(1) + list(2) + list(3, again);
    const paragraphs = [1, 2, 0, 3, 3].map((id) => listed(id, 0));
    expect(await labelsIn(numbering, ...paragraphs)).toEqual(['A)', 'B)', '', 'Z)', 'AA)']);
  });

  it('follow legal numbering, levels that never restart, and bullets', async () => {
    const numbering = definition(
      level(0, 'upperRoman', 'Part %1'),
      level(1, 'decimal', '%1.%2', '<w:isLgl/><w:lvlRestart w:val="0"/>'),
      level(2, 'russianLower', '%3)'),
      level(3, 'bullet', 'o'),
    );
    const paragraphs = [0, 1, 2, 2, 0, 1, 2, 3].map((depth) => listed(1, depth));
    expect(await labelsIn(numbering + list(1), ...paragraphs)).toEqual([
      'Part I',
      '1.1',
      'а)',
      'б)',
      'Part II',
      '2.2',
      'а)',
      '•',
    ]);
  });

  it('come from heading styles, under any id', async () => {
    const bytes = await written({
      numbering:
        definition(level(0, 'decimal', '%1'), level(1, 'decimal', '%1.%2', '<w:pStyle w:val="Ü2"/>')) +
        list(1),
      styles: `<w:style w:styleId="Ü1"><w:name w:val="heading 1"/><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>
        <w:style w:styleId="Ü2"><w:name w:val="heading 2"/><w:basedOn w:val="Ü1"/></w:style>`,
      document: styled('Ü1', 'Oars') + styled('Ü2', 'Ash') + styled('Ü1', 'Ropes'),
    });
    expect(blocksIn(bytes).map(({ text, heading }) => [text, heading])).toEqual([
      ['1 Oars', 1],
      ['1.1 Ash', 2],
      ['2 Ropes', 1],
    ]);
  });
});

describe('the wording', () => {
  it('has footnotes as notes, and tables as rows', async () => {
    const row = (...cells) =>
      new word.TableRow({
        children: cells.map((text) => new word.TableCell({ children: [new word.Paragraph(text)] })),
      });
    const bytes = await made(
      [
        new word.Paragraph({
          children: [new word.TextRun('Oars are counted.'), new word.FootnoteReferenceRun(1)],
        }),
        new word.Table({ rows: [row('Record', 'Kept for'), row('Log', 'Six years')] }),
        new word.Table({ rows: [row('(a)', 'ash oars;')] }),
      ],
      { footnotes: { 1: { children: [new word.Paragraph('Twice in fog.')] } } },
    );
    expect(textsIn(bytes)).toEqual([
      'Oars are counted.',
      ['Record', 'Kept for'],
      ['Log', 'Six years'],
      '(a) ash oars;',
    ]);
    expect(blocksIn(bytes)[0]?.notes).toEqual(['Twice in fog.']);
  });

  it('leaves out the contents, field codes and hidden text, and keeps unknown elements', async () => {
    const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
    const field = (code) =>
      `${mark('begin')}<w:r><w:instrText>${code}</w:instrText></w:r>${mark('separate')}`;
    const bytes = await written({
      document: `<w:p>${field(' TOC \\o')}${run('Article 1 Oars')}${field('PAGEREF a')}${run('2')}${mark('end')}</w:p>
        <w:p>${run('Article 2 Ropes 3')}${mark('end')}</w:p><w:p>${run('Article 1')}</w:p>
        <w:p>${run('See ')}${field('REF b')}${run('the log')}${mark('end')}
          <w:r><w:rPr><w:vanish/></w:rPr><w:t>ask Ann</w:t></w:r><w:novel>${run(' daily.')}</w:novel></w:p>`,
    });
    expect(textsIn(bytes)).toEqual(['Article 1', 'See the log daily.']);
    expect((await readSource(bytes)).discards).toMatchObject({ table_of_contents: 7, hidden_text: 2 });
  });

  it('has tracked changes accepted, and says so', async () => {
    const removed = (text) => `<w:del><w:r><w:delText>${text}</w:delText></w:r></w:del>`;
    const bytes = await written({
      numbering: definition(level(0, 'decimal', '%1.')) + list(1),
      document: `<w:p>${run('Article 1')}</w:p>
        ${listed(1, 0).replace('</w:pPr>', '<w:rPr><w:del/></w:rPr></w:pPr>').replace(run('Oars.'), removed('Gone.'))}
        ${listed(1, 0).replace(run('Oars.'), `${run('Keep ')}${removed('ten')}<w:ins>${run('six')}</w:ins>${run(' oars.')}`)}`,
    });
    expect(textsIn(bytes)).toEqual(['Article 1', '1. Keep six oars.']);
    expect((await readSource(bytes)).warnings[0]).toContain('tracked changes');
  });
});

describe('a document that cannot be read', () => {
  const encrypted = Buffer.concat([
    Buffer.from('d0cf11e0', 'hex'),
    Buffer.from('EncryptedPackage', 'utf16le'),
  ]);

  it.each([
    ['cut off', async () => (await made([])).subarray(0, -200)],
    ['encrypted', () => encrypted],
    ['embeds another file', () => written({ document: '<w:altChunk/>' })],
    ['no body', () => zipSync({ 'word/document.xml': strToU8('<a/>') })],
  ])('is named: %s', async (cause, make) => {
    await expect(readSource(await make())).rejects.toThrow(cause);
  });

  it('is refused as a bomb if it unpacks to more than it declares', async () => {
    const bytes = Buffer.from(zipSync({ 'word/document.xml': new Uint8Array(2 ** 20) }));
    bytes.writeUInt32LE(2000, bytes.indexOf('PK\x01\x02') + 24);
    await expect(readSource(bytes)).rejects.toMatchObject({ code: 'input_too_large' });
  });
});
