import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { sourcesOf } from '../../../src/pack/watching/sources.js';
import { stepsToAdd } from '../../../src/pack/watching/steps.js';
import { touchedBy } from '../../../src/pack/watching/touched.js';
import { serve } from '../../net/loopback.js';
import { jsonl, lexpin, lexpinJson, newFile, newFolder } from '../../support/cli.js';
import { ferryAct, writePack } from '../../support/packs.js';
import { added, changesOf, FIXREG, fixregText, publisher, SITE } from './publisher.js';

const [FIRST, SECOND] = [fixregText('fixreg-2024-06-01'), fixregText('fixreg-2025-03-01')];
const reasonsOf = ({ norms }) =>
  Object.fromEntries(norms.map(({ norm_id, reasons }) => [norm_id.split('-Art')[1], reasons.join()]));

async function readAgainst(release, text, work = FIXREG) {
  const { watch, mirrorFlags } = await publisher({ '/act': text });
  const read = await watch(`${SITE}/act`, { release, work })();
  expect(read.cause).toBeUndefined();
  const touched = touchedBy(release, work, read);
  return { ...touched, ...stepsToAdd(read, { release, work, touched }), mirrorFlags };
}

describe('an earlier release of a bundled pack', () => {
  let release;
  beforeAll(async () => void (release = await added(['fixreg@2025.02', '--offline'])), 60_000);
  const reworded = (eid) => FIRST.replace(new RegExp(`(eId="${eid}"[^]*?<p>)`), '$1Henceforth ');

  test('its own text touches nothing', async () => {
    expect(await readAgainst(release, FIRST)).toMatchObject({
      units: [],
      norms: [],
      days: [],
      superseded: false,
    });
  });

  test("the next edition differs as the next release's manifest says, and repeals no recital", async () => {
    const touched = await readAgainst(release, SECOND);
    const next = await added(['fixreg', '--offline']);
    expect(changesOf(touched)).toEqual([
      'modified art_5__para_3 substantive',
      'modified art_7__para_1 editorial',
    ]);
    expect(touched.units).toMatchObject(
      next.diffManifest.editions[0].changes.map(({ citation, basis }) => ({ citation, basis })),
    );
    expect(reasonsOf(touched)).toEqual({ '5.3-Ob1': 'text,condition', '5.4-Ob1': 'condition' });
    expect(touched.command).toBe('lexpin add fixreg');
    expect(await readAgainst(next, FIRST)).toMatchObject({ units: [], superseded: true });
  }, 60_000);

  test('an exemption, a penalty and a date each reach the norms that rest on them', async () => {
    const exempted = await readAgainst(release, reworded('art_9'));
    expect(reasonsOf(exempted)).toEqual({ '5.2-Ob1': 'condition' });
    expect(exempted.norms[0].through).toEqual(['Article 9 FIXREG']);
    expect(reasonsOf(await readAgainst(release, reworded('art_10__para_1')))['5.1-Ob1']).toBe('penalty');
    const dated = await readAgainst(release, reworded('art_12__para_2'));
    expect(dated.days.map(({ from }) => from)).toEqual(['2025-01-01', '2026-01-01']);
    expect(reasonsOf(dated)['5.1-Ob1']).toBe('date');
    expect(dated.command).toBeNull();
  });

  test('another act is refused on the first check, and a file of the pack cannot be watched', async () => {
    const { watch } = await publisher({ '/act': fixregText('amending-2025-02-10') });
    expect((await watch(`${SITE}/act`, { release, work: FIXREG })()).outcome).toBe('unreadable');
    expect(sourcesOf(release)).toMatchObject([
      { url: null, unwatchable: expect.stringContaining('from the file') },
    ]);
  });
});

test.each([
  [['fixreg@2019.01'], 'has no release'],
  [['fixreg', '--until', '2020-01-01'], 'no edition as early'],
  [['fixreg', '--until', 'May'], 'a real day'],
  [['celex:32031R0007', '--until', '2031-01-01'], 'is for packs'],
])('add %j is refused', async (args, message) => {
  expect((await lexpin(['add', ...args, '--offline', '--root', newFolder()])).stderr).toContain(message);
});

test('what cannot be watched says why, and an act in portions names each', async () => {
  const sources = async (id) => sourcesOf(await added([id, '--offline']));
  expect(await sources('kz-labour-code')).toMatchObject([
    { url: null, unwatchable: expect.stringContaining('by hand') },
  ]);
  expect(await sources('eu-periods')).toMatchObject([
    { url: null, unwatchable: expect.stringContaining('only cites') },
  ]);
  const [{ url, portions }] = await sources('us-hipaa');
  expect([url, portions.map((portion) => portion.at(-1))]).toEqual([portions[0], ['C', 'D', 'E']]);
}, 90_000);

describe('the command for a change makes the release', () => {
  const datesOf = ({ catalogue }) => catalogue.works[0].editions.map(({ date }) => date);

  test('of an act that was added from a file', async () => {
    const [root, file] = [newFolder(), newFile('act.xml', FIRST)];
    const { command, mirrorFlags } = await readAgainst(
      await added([file, '--id', 'kites', '--offline'], root),
      SECOND,
    );
    expect(command).toBe(`lexpin add act.xml@2024-06-01 ${SITE}/act --id kites`);
    const next = await added([...command.split(' ').slice(2), ...mirrorFlags], root, {
      cwd: join(file, '..'),
    });
    expect(datesOf(next)).toEqual(['2024-06-01', '2025-03-01']);
  }, 60_000);

  test('of an act that was added by identifier', async () => {
    const [root, path] = [newFolder(), '/ukpga/2031/7'];
    const { watch, mirrorFlags } = await publisher({
      [`${path}/2024-06-01/data.xml`]: FIRST,
      [`${path}/data.xml`]: SECOND,
    });
    const release = await added(['uk:ukpga/2031/7@2024-06-01', ...mirrorFlags], root);
    const [{ url, work_iri: work }] = sourcesOf(release);
    const read = await watch(url, { release, work })();
    const { command } = stepsToAdd(read, { release, work, touched: touchedBy(release, work, read) });
    expect(datesOf(await added([...command.split(' ').slice(2), ...mirrorFlags], root))).toEqual([
      '2024-06-01',
      '2025-03-01',
    ]);
  }, 60_000);

  test('of a pack without its texts whose recipe lacks the edition', async () => {
    const text = (...numbers) =>
      jsonl(numbers.map((number) => ({ eid: `art_${number}`, text: `Ferry ${number} sails.` })));
    const { mirrorFlags } = await publisher({ '/old': text(1, 2, 3), '/act': text(1, 2, 4) });
    const old = { date: '2030-01-01', language: 'en', source: `${SITE}/old` };
    const pinned = async (editions, root) => {
      const folder = writePack({ works: [ferryAct(editions)] }, {});
      await lexpinJson(['pin', folder, '--root', root, ...mirrorFlags]);
      return folder;
    };
    const release = await added([await pinned([old], newFolder()), '--offline']);
    expect(release.catalogue.readiness_label).toBe('citations_only');
    const touched = await readAgainst(release, text(1, 2, 4), 'urn:ferries');
    expect(changesOf(touched)).toEqual(['added art_4 substantive', 'removed art_3 substantive']);
    const entry = /add `(.+?)`/.exec(touched.steps.join())[1].replace('DATE', '2031-01-01');
    const folder = await pinned([old, parse(entry)], newFolder());
    expect(datesOf(await added([folder, ...mirrorFlags]))).toEqual(['2030-01-01', '2031-01-01']);
  }, 60_000);

  test('of an object in a bucket', async () => {
    const { origin } = await serve((request, response) =>
      response.end(request.url === '/acts/act.xml' ? SECOND : ''),
    );
    const { command } = stepsToAdd({ edition: { url: 's3://acts/act.xml' }, text: { language: 'en' } });
    const release = await added(command.split(' ').slice(2), newFolder(), {
      env: { AWS_ENDPOINT_URL_S3: origin },
    });
    expect(sourcesOf(release)).toMatchObject([{ url: 's3://acts/act.xml', date: '2025-03-01' }]);
  }, 60_000);

  test('an address is quoted for the shell', () => {
    const read = { edition: { url: `${SITE}/a?b=$(c)&d='e` }, text: { language: 'de' } };
    expect(stepsToAdd(read).command).toBe(`lexpin add '${SITE}/a?b=$(c)&d='\\''e' --language de`);
  });
});
