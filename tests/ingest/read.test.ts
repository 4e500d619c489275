import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readText, recognisedReader } from '../../src/ingest/read.js';
import { describeWithSources, sourceBytes, sourceManifest } from '../support/shared.js';
import { refusalOf } from './refusal.js';

const page = (title, body = '') =>
  `<!DOCTYPE html><html><head><title>${title}</title></head><body>${body}</body></html>`;
const BOMB = '<!DOCTYPE akomaNtoso [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><akomaNtoso>&b;</akomaNtoso>';

describe('a file that cannot be read', () => {
  it.each([
    ['no bytes', '', 'not_legislation', 'empty'],
    ['only white space', '\uFEFF \r\n', 'not_legislation', 'empty'],
    ['a challenge', page('Just a moment...'), 'not_legislation', 'challenge page'],
    ['an error page', page('404 Not Found'), 'not_legislation', 'error page'],
    ['an XML error', '<Error><Code>NoSuchKey</Code></Error>', 'not_legislation', 'error message'],
    ['another page', page('Our recipes', '<p>Soup</p>'), 'unknown_format', 'HTML page (`Our recipes`)'],
    ['a zip', 'PK\x03\x04....act.xml', 'unknown_format', 'zip'],
    ['a gzip', gzipSync('act'), 'unknown_format', 'gzip'],
    ['other XML', '<?xml version="1.0"?><!-- <html> --><ACT/>', 'unknown_format', '`ACT`'],
    ['other XML', '<x:invoice xmlns:x="urn:x"/>', 'unknown_format', '`invoice`'],
    ['a JSON array', '[{"eid": "a", "text": ""}]', 'unknown_format', 'one unit object a line'],
    ['a Markdown fence', '```json\n{"eid": "a", "text": ""}\n```', 'malformed_source', 'Markdown fence'],
    ['text without structure', 'Dear all, lunch is late.', 'not_legislation', 'no articles'],
    ['Latin-1', Buffer.from('{"eid":"a","text":"é"}', 'latin1'), 'malformed_source', 'UTF-8'],
    ['UTF-16', Buffer.from('\uFEFF<akomaNtoso/>', 'utf16le'), 'malformed_source', 'UTF-8'],
    ['an entity bomb', BOMB, 'malformed_source', 'entities'],
    [
      'an act without provisions',
      '<akomaNtoso><act><body/></act></akomaNtoso>',
      'not_legislation',
      'no provision',
    ],
    ['deep nesting', `<akomaNtoso>${'<part>'.repeat(5000)}`, 'input_too_large', '200 levels'],
  ])('names the cause for %s', (_, source, code, cause) => {
    expect(refusalOf(source)).toMatchObject({ code, message: expect.stringContaining(cause) });
  });

  it('says which formats are read', () => {
    expect(refusalOf('{\\rtf1').hint).toContain('Akoma Ntoso');
  });

  it('refuses a file over the limit', () => {
    expect(() => readText(new Uint8Array(128 * 1024 * 1024 + 1))).toThrow('the limit is 128 MB');
  });
});

describe('choosing the reader', () => {
  it('offers the nearest names for an unknown one', () => {
    const error = refusalOf('{}', { reader: 'akomantoso' });
    expect(error.code).toBe('invalid_arguments');
    expect(error.candidates[0]).toBe('akoma-ntoso');
  });

  it('uses the named reader whatever the content', () => {
    expect(refusalOf('<ACT/>', { reader: 'akoma-ntoso' }).message).toContain('`ACT`');
  });

  it.each([
    ['{"eid": "a", "text": "<html> eur-lex <akomaNtoso>"', 'jsonl'],
    ['\uFEFF<?xml version="1.0"?><!-- <b> --><an:akomaNtoso', 'akoma-ntoso'],
    ['%PDF-1.4', null],
    ['{\n  "files": []\n}', null],
  ])('recognises the head %j as %s', (head, reader) => {
    expect(recognisedReader(Buffer.from(head))).toBe(reader);
  });
});

describeWithSources('the official texts', () => {
  it('recognises each file as its format, or not at all', () => {
    for (const { file, format } of sourceManifest().filter((entry) =>
      /\.(?:x?html|xml|pdf|docx)$/.test(entry.file),
    )) {
      if (/^(?:us|de)\/|\.clml\./.test(file)) continue;
      const expected = format.startsWith('akn')
        ? 'akoma-ntoso'
        : /^eu\/.*html$/.test(file)
          ? 'eurlex-html'
          : format === 'formex4'
            ? 'formex'
            : null;
      expect(recognisedReader(sourceBytes(file)), file).toBe(expected);
    }
  });
});
