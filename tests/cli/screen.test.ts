import { expect, test } from 'vitest';
import { lexpin, newFile } from '../support/cli.js';
import { housingRoot } from '../support/roots.js';

const screen = async (args, options?) => lexpin(['screen', ...args, '--root', await housingRoot()], options);

test('a finding is underlined and exits with 1; a clean text exits with 0 and is no clearance', async () => {
  expect(await screen(['Sunny flat. No kids.', '--state', 'TX'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('  Sunny flat. No kids.\n              ^^^^^^^\n'),
  });
  expect(await screen(['-', '--state', 'TX'], { input: 'Sunny flat.' })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('no clearance'),
  });
  expect((await screen(['No children', '--state', 'US', '--context', 'senior_housing'])).code).toBe(0);
});

test.each([
  ['id,description\nA,"Sunny, quiet"\nB,"Big flat,\nno kids"\n'],
  ['\ufeffsep=;\r\nMay listings;\r\n;\r\nID;Description\r\nA;Sunny, quiet\r\n;\r\nB;"Big flat, no kids"\r\n'],
  ['MLS #\tPublicRemarks\nA\tSunny, quiet\nB\tBig 10" flat, no kids'],
  ['Listing ID,Title,Text\nA,Sunny,quiet\nB,No kids,Big flat\n'],
  ['id, text\nA, "Sunny, quiet"\nB, "Big flat, no kids"\n'],
  ['note\tid\ttext\n\tA\tSunny\n\tB\tNo kids\n'],
  ['id,Title,Long Description\nA,Sunny,quiet\nB,Big flat,No kids\n'],
  ['id,StateOrProvince,Text\nA,TX,No Section 8\nB,CA,No Section 8\n'],
])('a spreadsheet saved as %j gives the same verdicts', async (csv) => {
  const { code, stdout } = await screen([newFile('ads.csv', csv), '--state', 'US', '--format', 'json']);
  expect([code, JSON.parse(stdout).listings.map(({ name, data }) => [name, data.blocking])]).toEqual([
    1,
    [
      ['A', false],
      ['B', true],
    ],
  ]);
});

test('the receipt of a file with a byte order mark replays from that file', async () => {
  const file = newFile('ad.txt', '\ufeffNo kids.');
  const { data } = JSON.parse((await screen([file, '--state', 'US', '--format', 'json'])).stdout);
  const replay = ['receipts', 'replay', data.receipt_id, '--text', file, '--root', await housingRoot()];
  expect([data.blocking, (await lexpin(replay)).code]).toEqual([true, 0]);
});

test('each row may have its own state, and a row that cannot be checked is no pass', async () => {
  const { code, stdout } = await screen([newFile('ads.csv', 'text,state\nNo sec 8,TX\nSunny,WA\n')]);
  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(/row 2 +Not blocked[^]*row 3 +NOT CHECKED.*`WA`[^]*Columns screened: text\./),
  ]);
});

test.each([
  [() => 'listngs.csv', /no file `listngs.csv`/],
  [() => 'May listings.xlsx', /no file/],
  [() => './exports/listings', /no file/],
  [() => newFile('ads.jsonl', '{"text":"Flat"}\n'), /is JSON/],
  [() => newFile('ads.csv', 'Title,May\nid,text\nA,No kids\n'), /Rows 1 and 2 .* header/],
  [() => newFile('ads.csv', 'a,b\n1,2\n'), /--column/],
  [() => newFile('ads.csv', 'id,text\nA,Big flat, no kids\n'), /Row 2.*3 cells/],
  [() => newFile('ads.csv', Buffer.from('text\nCaf\xe9\n', 'latin1')), /not UTF-8/],
])('what cannot be read is refused with its cause: %#', async (operand, cause) => {
  const { code, stderr } = await screen([operand(), '--state', 'US']);
  expect([code === 0, stderr]).toEqual([false, expect.stringMatching(cause)]);
});
