import { mkdirSync, readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { PDFDocument } from 'pdf-lib';
import { beforeAll, expect, test } from 'vitest';
import { act, content, level } from '../ingest/akoma-ntoso/invented.js';
import { jsonl, lexpin, lexpinJson, newFile, newFolder } from '../support/cli.js';

const MEGABYTE = 1024 * 1024;
const whole = act(level('article', '1', content('Kites fly.')));
const policy = (days) => newFile('logs.jsonl', jsonl([{ eid: 'art_1', text: `Keep logs ${days} days.` }]));

async function scan() {
  const pdf = await PDFDocument.create();
  pdf.addPage().drawRectangle({ x: 50, y: 50, width: 400, height: 600 });
  return newFile('scan.pdf', await pdf.save());
}

function oversize() {
  const path = newFile('huge.xml', whole);
  truncateSync(path, 129 * MEGABYTE);
  return path;
}

function zipBomb() {
  const zip = Buffer.from(zipSync({ 'act.xml': Buffer.from(whole.padEnd(MEGABYTE)) }));
  // The central directory claims a small size for the member.
  zip.writeUInt32LE(10, zip.indexOf('PK\u0001\u0002') + 24);
  return newFile('bomb.zip', zip);
}

function emptyFolder() {
  const path = join(newFolder(), 'acts');
  mkdirSync(path);
  return path;
}

let root, before;
const contents = () =>
  readdirSync(root, { recursive: true, withFileTypes: true }).map((entry) => {
    const path = join(entry.parentPath, entry.name);
    return [path, entry.isFile() && readFileSync(path, 'latin1')];
  });

beforeAll(async () => {
  root = newFolder();
  await lexpinJson(['add', policy(30), '--root', root]);
  before = contents();
});

test.each([
  ['an unknown format', () => newFile('act.rtf', String.raw`{\rtf1 Kites}`), /act\.rtf.*RTF/],
  ['a scan without text', scan, /scan\.pdf.*scan/],
  ['a cut-off file', () => newFile('cut.xml', whole.slice(0, -30)), /cut\.xml.*cut off/],
  [
    'an entity bomb',
    () => newFile('bomb.xml', `<!DOCTYPE a [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>${whole}`),
    /bomb\.xml.*entit/i,
  ],
  ['a zip bomb', zipBomb, /bomb\.zip.*zip bomb/],
  ['a file that is too large', oversize, /huge\.xml.*limit/],
  [
    'a file that is nested too deep',
    () => newFile('deep.xml', act('<level>'.repeat(500) + '</level>'.repeat(500))),
    /deep\.xml.*nested/,
  ],
  [
    'a file that is not UTF-8',
    () => newFile('old.txt', Buffer.from('§ 1 Größe', 'latin1')),
    /old\.txt.*UTF-8/,
  ],
  ['a folder that is no pack', emptyFolder, /acts.*pack\.yaml/],
])('%s, beside a good file, is named and changes nothing in the root', async (_, bad, cause) => {
  const { code, stderr } = await lexpin(['add', policy(60), await bad(), '--root', root, '--offline']);
  expect([code, stderr]).toEqual([1, expect.stringMatching(cause)]);
  expect(contents()).toEqual(before);
});
