import { readdirSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { dayOf } from '../../src/law/dates.js';
import { locateSource } from '../../src/pack/sources/identifiers.js';
import { article, consolidation, journal, p, plain } from '../ingest/eurlex/pages.js';
import { redirect, serve } from '../net/loopback.js';
import { callCli, jsonl, lexpin, newFolder } from '../support/cli.js';

const PUBLISHERS = [
  'publications.europa.eu',
  'www.legislation.gov.uk',
  'www.ecfr.gov',
  'www.gesetze-im-internet.de',
  'eur-lex.europa.eu',
  'adilet.zan.kz',
];

/** One mock stands in for every publisher, so that no request can leave the machine. */
async function publisher(handle) {
  const { origin, requests } = await serve(handle);
  const root = newFolder();
  const mirrors = PUBLISHERS.map((host) => `https://${host}=${origin}`).join();
  const add = async (...args) =>
    JSON.parse(
      (await lexpin(['add', ...args, '--root', root, '--mirror', mirrors, '--format', 'json'])).stdout,
    );
  const unit = async (eid, as_of?) => (await callCli(root, 'get_unit', { eid, as_of })).data.unit;
  return { origin, requests, root, add, unit };
}

test('celex: follows the http redirect, waits for the rendering, and makes editions', async () => {
  const pages = {
    '32031R0007': journal(article(1) + p('Kites fly low.')),
    '02031R0007-20330601': consolidation(p('Article 1', 'title-article-norm') + p('Kites fly high.', 'norm')),
  };
  const { add, unit, requests } = await publisher(({ url }, response, count) => {
    const number = url.split('/').at(-1);
    if (url.startsWith('/resource/celex/'))
      redirect(response, `http://publications.europa.eu/cellar/${number}`);
    else response.writeHead(count === 2 ? 202 : 200).end(count <= 4 ? '' : pages[number]);
  });
  expect((await add('celex:32031R0007', 'celex:02031R0007-20330601')).added).toMatchObject([
    { pack_id: 'regulation-eu-2031-7', editions: 2 },
  ]);
  expect(requests[0]).toMatchObject({ accept: 'application/xhtml+xml, text/html', 'accept-language': 'en' });
  expect((await unit('art_1', '2032-01-01')).text).toContain('low');
  expect(await unit('art_1', '2034-01-01')).toMatchObject({
    text: expect.stringContaining('high'),
    url: expect.stringContaining('CELEX:02031R0007-20330601'),
  });
});

test('an old act comes as plain HTML, and its EUR-Lex page stands for its number', async () => {
  const { add, requests } = await publisher(({ headers }, response) =>
    response
      .writeHead(headers.accept === 'text/html' ? 200 : 404)
      .end(plain('COUNCIL DIRECTIVE of 2 May 1979 on kites (79/901/EEC)', 'Article 1', 'Kites fly.')),
  );
  const { added } = await add('https://eur-lex.europa.eu/legal-content/EN/TXT/?uri=CELEX:31979L0901');
  expect(added).toHaveLength(1);
  expect(requests.map(({ url }) => url)).toEqual(Array(2).fill('/resource/celex/31979L0901'));
});

test('Formex is asked for by its exact type, in the language given', async () => {
  const { add, requests } = await publisher((_, response) => response.writeHead(404).end());
  expect((await add('celex:32031R0007', '--reader', 'formex', '--language', 'fr')).error.code).toBe(
    'fetch_failed',
  );
  expect(requests).toMatchObject([{ accept: 'application/zip;mtype=fmx4', 'accept-language': 'fr' }]);
});

const clml = (version, words) => `<Legislation xmlns="http://www.legislation.gov.uk/namespaces/legislation"
  xmlns:ukm="http://www.legislation.gov.uk/namespaces/metadata" xmlns:dc="http://purl.org/dc/elements/1.1/"
  IdURI="http://www.legislation.gov.uk/id/ukpga/2020/99"><ukm:Metadata>
  <dc:identifier>http://www.legislation.gov.uk/ukpga/2020/99/${version}</dc:identifier>
  <dc:title>Kite Flying Act 2020</dc:title><dc:language>en</dc:language><ukm:PrimaryMetadata><ukm:DocumentClassification>
  <ukm:DocumentCategory Value="primary"/><ukm:DocumentStatus Value="${version === 'enacted' ? 'final' : 'revised'}"/>
  </ukm:DocumentClassification><ukm:EnactmentDate Date="2020-05-01"/></ukm:PrimaryMetadata></ukm:Metadata>
  <Primary><Body><P1group><Title>Height</Title><P1 id="section-1"><Pnumber>1</Pnumber>
  <P1para><Text>${words}</Text></P1para></P1></P1group></Body></Primary></Legislation>`;

test('uk: sends a User-Agent, and its versions are editions that the initials cite', async () => {
  const { add, unit, requests } = await publisher(({ url, headers }, response) => {
    const version = url.split('/').at(-2);
    if (headers['user-agent']) response.end(clml(version, `Kites fly as of ${version}.`));
    else response.writeHead(403).end();
  });
  expect((await add('uk:ukpga/2020/99@2023-01-01', 'uk:ukpga/2020/99@enacted')).added).toMatchObject([
    { pack_id: 'kite-flying-act-2020', editions: 2 },
  ]);
  expect(requests.map(({ url }) => url)).toEqual([
    '/ukpga/2020/99/2023-01-01/data.xml',
    '/ukpga/2020/99/enacted/data.xml',
  ]);
  expect((await unit('s. 1 KFA 2020', '2022-12-31')).text).toContain('enacted');
  expect((await unit('s. 1 KFA 2020', '2023-01-01')).text).toContain('2023');
});

test('ecfr: takes the date and the page from the identifier, which the file lacks', async () => {
  const { add, unit, requests } = await publisher(({ url }, response) =>
    response.end(`<DIV5 N="999" TYPE="PART" hierarchy_metadata="{&quot;path&quot;:&quot;/on/_SUBSTITUTE_DATE_/title-45/part-999&quot;}">
      <HEAD>PART 999—KITES</HEAD><DIV8 N="999.1" TYPE="SECTION"><HEAD>§ 999.1 Height.</HEAD>
      <P>(a) Kites fly as of ${url.split('/')[5]}.</P></DIV8></DIV5>`),
  );
  expect((await add('ecfr:45/999@2024-01-01', 'ecfr:45/999@2025-01-01')).added).toMatchObject([
    { editions: 2 },
  ]);
  expect(requests[0].url).toBe('/api/versioner/v1/full/2024-01-01/title-45.xml?part=999');
  expect(await unit('45 CFR 999.1(a)', '2024-06-01')).toMatchObject({
    text: expect.stringContaining('2024-01-01'),
    url: 'https://www.ecfr.gov/on/2024-01-01/title-45/part-999',
  });
});

test('gii: unpacks the zip and never fetches its DTD', async () => {
  const { add, unit, requests, origin } = await publisher((_, response) => {
    const xml = `<?xml version="1.0"?><!DOCTYPE dokumente SYSTEM "${origin}/gii-norm.dtd"><dokumente builddate="20250206000000">
      <norm><metadaten><jurabk>DrachG</jurabk><langue>Drachengesetz</langue></metadaten></norm>
      <norm><metadaten><jurabk>DrachG</jurabk><enbez>§ 1</enbez></metadaten><textdaten><text format="XML"><Content>
      <P>(1) Drachen fliegen.</P></Content></text></textdaten></norm></dokumente>`;
    response.end(zipSync({ 'BJNR1.xml': strToU8(xml) }));
  });
  expect((await add('gii:drachg')).added).toMatchObject([{ pack_id: 'drachg' }]);
  expect((await unit('§ 1 Abs. 1 DrachG')).text).toContain('Drachen');
  expect(requests.map(({ url }) => url)).toEqual(['/drachg/xml.zip']);
});

test('an address is fetched as typed, and is the official page', async () => {
  const { add, unit, origin } = await publisher((_, response) =>
    response.end(jsonl([{ eid: 'art_1', text: 'Kites fly.' }])),
  );
  expect((await add(`${origin}/acts/kites.jsonl@2024-01-01`)).added[0].release).toMatch(
    /^kites@2024\.01\.01/,
  );
  expect((await unit('art_1')).url).toBe(`${origin}/acts/kites.jsonl`);
});

test.each([
  [['celex:32031R0007', '--offline'], 'source_missing', /--offline forbids/, 0],
  [['celex:32031R0007', 'celex:2031/7'], 'invalid_arguments', /celex:32024R2847/, 0],
  [['https://adilet.zan.kz/rus/docs/K9900000001'], 'address_refused', /Download the PDF/, 0],
  [['uk:ukpga/2020/99'], 'not_legislation', /challenge page/, 1],
])('%j is refused, and nothing is installed', async (args, code, cause, asked) => {
  const { add, root, requests } = await publisher((_, response) =>
    response.end('<html><body>Checking your browser</body></html>'),
  );
  const { error } = await add(...args);
  expect([error.code, requests.length, readdirSync(root)]).toEqual([code, asked, []]);
  expect(`${error.message} ${error.hint}`).toMatch(cause);
});

test.each([
  ['CELEX:32016r0679@2016-05-04', '/celex/02016R0679-20160504'],
  ['celex:32016R0679R(02)', '/celex/32016R0679R%2802%29'],
  ['uk:ukpga/2018/12', '.uk/ukpga/2018/12/data.xml'],
  ['uk:ukpga/Eliz2/5-6/31@enacted', '/Eliz2/5-6/31/enacted/data.xml'],
  ['https://www.legislation.gov.uk/uksi/2003/2426/contents/made', '/uksi/2003/2426/made/data.xml'],
  ['https://www.gesetze-im-internet.de/bgb/index.html', '/bgb/xml.zip'],
  ['ecfr:45/164/d', `/${dayOf(new Date())}/title-45.xml?part=164&subpart=D`],
])('%s is at …%s', (argument, ending) => {
  expect(locateSource(argument, undefined).address.slice(-ending.length)).toBe(ending);
});

test.each([
  'celex:02016R0679',
  'celex:02016R0679-20160230',
  'uk:ukpga/2018',
  'uk:ukpga/2018/12@latest',
  'ecfr:45',
  'ecfr:99/1',
  'gii:bgb@2020-01-01',
  'gii:../x',
])('%s is malformed, and the hint gives the form', (argument) => {
  expect(() => locateSource(argument, undefined)).toThrow(
    expect.objectContaining({ hint: expect.stringContaining(`Write \`${argument.split(':')[0]}:`) }),
  );
});
