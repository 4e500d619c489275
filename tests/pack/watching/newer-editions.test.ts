import { expect, test } from 'vitest';
import { article, consolidation, journal, p } from '../../ingest/eurlex/pages.js';
import { jsonl } from '../../support/cli.js';
import { fixregText, listing, OFFICE, publisher, SITE, SPARQL } from './publisher.js';

const [ADOPTED_AT, UNDATED_AT, DATED_AT] = ['32031R0007', '02031R0007', '02031R0007-20330601'].map(
  (number) => `/resource/celex/${number}`,
);
const ADOPTED = journal(article(1) + p('Kites shall fly.'));
const CONSOLIDATED = consolidation(p('Article 1', 'title-article-norm') + p('Kites may fly.', 'norm'));

async function watchedAsAdopted() {
  const files = { [ADOPTED_AT]: ADOPTED };
  const site = await publisher(files);
  const check = site.watch(OFFICE + ADOPTED_AT);
  expect(await check()).toMatchObject({
    outcome: 'read',
    edition: { date: '2031-03-03' },
    newer_editions: 'unknown',
  });
  return { ...site, serving: (more) => (Object.assign(files, more), check()) };
}

test.each([
  ['at the watched address', { [ADOPTED_AT]: CONSOLIDATED }, ADOPTED_AT, 'unknown'],
  ['at the undated address', { [UNDATED_AT]: CONSOLIDATED }, UNDATED_AT, 'unknown'],
  [
    'on the list',
    { [SPARQL]: listing('02031R0007-20330601', '02031R0007-20320101'), [DATED_AT]: CONSOLIDATED },
    DATED_AT,
    'none',
  ],
  [
    'on a list of another shape',
    { [SPARQL]: 'celex\n02031R0007-20330601\n02040R0001-20400101', [DATED_AT]: CONSOLIDATED },
    DATED_AT,
    'unknown',
  ],
  [
    'beside an outage of the watched address',
    { [ADOPTED_AT]: 503, [UNDATED_AT]: CONSOLIDATED },
    UNDATED_AT,
    'unknown',
  ],
])('a consolidation %s is found, once', async (_, files, path, newer_editions) => {
  const { serving } = await watchedAsAdopted();
  const found = { edition: { url: OFFICE + path, date: '2033-06-01' }, newer_editions };
  expect(await serving(files)).toMatchObject({ outcome: 'read', ...found });
  expect(await serving({})).toMatchObject({ outcome: 'not_modified', ...found });
});

test('only a list can tell that there is no newer edition', async () => {
  const { serving, requests } = await watchedAsAdopted();
  expect(await serving({ [SPARQL]: listing() })).toMatchObject({
    outcome: 'not_modified',
    newer_editions: 'none',
  });
  for (const list of [503, '<html>Checking your browser</html>', '{}'])
    expect(await serving({ [SPARQL]: list })).toMatchObject({
      outcome: 'not_modified',
      newer_editions: 'unknown',
    });
  expect(decodeURIComponent(requests.find(({ url }) => url.startsWith(SPARQL)).url)).toContain(
    '"32031R0007"',
  );
});

test('a listed edition that cannot be had is an outage', async () => {
  const { serving } = await watchedAsAdopted();
  expect(await serving({ [SPARQL]: listing('02031R0007-20330601') })).toMatchObject({
    outcome: 'outage',
    cause: expect.stringContaining('lists an edition of 2033-06-01'),
  });
});

test('when the route to a found edition fails, the law does not go back', async () => {
  const { serving } = await watchedAsAdopted();
  await serving({ [SPARQL]: listing('02031R0007-20330601'), [DATED_AT]: CONSOLIDATED });
  expect(await serving({ [SPARQL]: 503 })).toMatchObject({
    outcome: 'not_modified',
    edition: { date: '2033-06-01' },
  });
  expect((await serving({ [DATED_AT]: 503 })).outcome).toBe('outage');
});

test('another act at an address is neither its text nor its newer edition', async () => {
  const other = CONSOLIDATED.replaceAll('2031/7', '2031/8').replace('R0007', 'R0008');
  const { serving, watch } = await watchedAsAdopted();
  expect(await serving({ [UNDATED_AT]: other })).toMatchObject({
    outcome: 'not_modified',
    newer_editions: 'unknown',
  });
  expect((await watch(OFFICE + UNDATED_AT)()).edition).toBeUndefined();
});

test.each(['enacted', '2024-06-01'])(
  'legislation.gov.uk: after %s comes the undated address',
  async (version) => {
    const [site, fixed, undated] = [
      'https://www.legislation.gov.uk',
      `/ukpga/2031/7/${version}/data.xml`,
      '/ukpga/2031/7/data.xml',
    ];
    const files = { [fixed]: fixregText('fixreg-2024-06-01') };
    const check = (await publisher(files)).watch(site + fixed);
    expect((await check()).newer_editions).toBe('unknown');
    files[undated] = fixregText('fixreg-2025-03-01');
    expect(await check()).toMatchObject({
      edition: { url: site + undated, date: '2025-03-01' },
      newer_editions: 'none',
    });
    files[undated] = 500;
    expect((await check()).outcome).toBe('outage');
  },
);

test("the eCFR is read on its title's latest date", async () => {
  const at = (day) => `/api/versioner/v1/full/${day}/title-9.xml?part=7`;
  const text = (words) => jsonl([{ eid: 'sec_7.1', text: words }]);
  const files = { [at('2031-01-01')]: text('Kites shall fly.'), [at('2031-05-02')]: text('Kites may fly.') };
  const check = (await publisher(files)).watch(`https://www.ecfr.gov${at('2031-01-01')}`);
  expect(await check()).toMatchObject({ edition: { date: '2031-01-01' }, newer_editions: 'unknown' });
  files['/api/versioner/v1/titles.json'] = JSON.stringify({
    titles: [
      { number: 8, up_to_date_as_of: '2031-05-03' },
      { number: 9, up_to_date_as_of: '2031-05-02' },
    ],
  });
  expect(await check()).toMatchObject({
    outcome: 'read',
    edition: { date: '2031-05-02' },
    newer_editions: 'none',
  });
});

test.each([
  ['https://www.gesetze-im-internet.de', '/drachg/xml.zip', 'none'],
  [SITE, '/2024-06-01/act.xml', 'unknown'],
])('%s%s takes one request, and newer editions are %s', async (site, path, newer) => {
  const { watch, requests } = await publisher({ [path]: fixregText('fixreg-2024-06-01') });
  expect((await watch(site + path)()).newer_editions).toBe(newer);
  expect(requests).toHaveLength(1);
});
