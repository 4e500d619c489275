import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { sourcesOf } from '../../../src/pack/watching/sources.js';
import { stepsToAdd } from '../../../src/pack/watching/steps.js';
import { touchedBy } from '../../../src/pack/watching/touched.js';
import { callCli, newFolder } from '../../support/cli.js';
import { describeWithSources, sourceBytes } from '../../support/shared.js';
import { added, changesOf, listing, publisher, SPARQL } from './publisher.js';

const SLOW = 300_000;

/** A watch on a release's first act. Each call checks it, and compares what it reads. */
function watchOf(release, { watch }) {
  const [{ url, language, work_iri: work }] = sourcesOf(release);
  const check = watch(url, { release, work, language });
  return async () => {
    const read = await check();
    expect(read.cause).toBeUndefined();
    const touched = touchedBy(release, work, read);
    return { ...read, ...touched, ...stepsToAdd(read, { release, work, touched }) };
  };
}

describeWithSources('official texts', () => {
  test(
    'the AI Act goes from its adopted text to the consolidation',
    async () => {
      const root = newFolder();
      const files = { '/resource/celex/32024R1689': sourceBytes('eu/ai-act-2024-1689-oj.en.xhtml') };
      const office = await publisher(files);
      const startOfDuties = async () => {
        const subjects = [
          {
            id: 'screener',
            roles: ['ai_provider'],
            facts: { annex_iii_uses: ['recruitment'], annex_i_products: [] },
          },
        ];
        const args = {
          pack_id: 'eu-ai-act',
          entity_profile: { established_in: ['DE'], subjects },
          as_of: '2026-08-01',
        };
        const { upcoming } = (await callCli(root, 'list_obligations', args)).data;
        return upcoming.find(({ id }) => id === 'AIA-Art8.1-Ob1').applies_from;
      };
      const adopted = await added(['eu-ai-act', '--until', '2024-06-13', ...office.mirrorFlags], root);
      expect(await startOfDuties()).toBe('2026-08-02');
      const check = watchOf(adopted, office);
      expect((await check()).units).toEqual([]);

      files[SPARQL] = listing('02024R1689-20260727');
      files['/resource/celex/02024R1689-20260727'] = sourceBytes(
        'eu/ai-act-2024-1689-consolidated-2026-07-27.en.xhtml',
      );
      const change = await check();
      const reasonsAt = (eid) => change.norms.find((norm) => norm.eid.startsWith(eid)).reasons;
      expect(change).toMatchObject({ edition: { date: '2026-07-27' }, command: 'lexpin add eu-ai-act' });
      expect(change.norms.find(({ eid }) => eid === 'art_4').reasons).toContain('text');
      expect(reasonsAt('art_26__para_6')).toContain('date');
      expect([...reasonsAt('art_26__para_6'), ...reasonsAt('art_53__para_1')]).not.toContain('text');

      const next = await added(['eu-ai-act', ...office.mirrorFlags], root);
      const [{ changes }] = next.diffManifest.releases.find(({ tag }) => tag === adopted.tag).comparisons;
      expect(change.units).toMatchObject(
        changes.map(({ eid, citation, basis }) => ({ eid, citation, basis })),
      );
      expect(await startOfDuties()).toBe('2027-12-02');
    },
    SLOW,
  );

  test(
    'the AI Act, added by its identifier, gains the consolidation',
    async () => {
      const office = await publisher({
        '/resource/celex/32024R1689': sourceBytes('eu/ai-act-2024-1689-oj.en.xhtml'),
        '/resource/celex/02024R1689': sourceBytes('eu/ai-act-2024-1689-consolidated-2026-07-27.en.xhtml'),
      });
      const root = newFolder();
      const { command } = await watchOf(
        await added(['celex:32024R1689', ...office.mirrorFlags], root),
        office,
      )();
      const { catalogue } = await added([...command.split(' ').slice(2), ...office.mirrorFlags], root);
      expect(catalogue.works[0].editions.map(({ date }) => date)).toEqual(['2024-06-13', '2026-07-27']);
    },
    SLOW,
  );

  test(
    'all portions are read on the latest date, against a release without texts',
    async () => {
      const at = (day, subpart) => `/api/versioner/v1/full/${day}/title-45.xml?part=164&subpart=${subpart}`;
      const files = {
        '/api/versioner/v1/titles.json': JSON.stringify({
          titles: [{ number: 45, up_to_date_as_of: '2026-09-01' }],
        }),
      };
      for (const subpart of 'CDE') {
        const text = sourceBytes(
          `us/45-cfr-164-subpart-${subpart.toLowerCase()}-2026-07-01.ecfr.xml`,
        ).toString();
        files[at('2026-07-01', subpart)] = text;
        files[at('2026-09-01', subpart)] =
          subpart === 'D' ? text.replace('60 calendar days', '30 calendar days') : text;
      }
      const change = await watchOf(await added(['us-hipaa', '--offline']), await publisher(files))();
      expect(changesOf(change)).toEqual([expect.stringMatching(/^modified sec_164\.404__\w+ substantive$/)]);
      expect(change.norms).not.toEqual([]);
      expect(change.steps.join()).toContain(at('2026-09-01', 'E'));
    },
    SLOW,
  );

  test(
    'a source that is always current gives a further edition',
    async () => {
      const text = sourceBytes('de/bgb.gii.xml').toString().replace('Vollendung der Geburt', 'Geburt');
      const site = await publisher({
        '/bgb/xml.zip': Buffer.from(zipSync({ 'bgb.xml': Buffer.from(text) }, { level: 1 })),
      });
      const root = newFolder();
      const change = await watchOf(await added(['de-bgb-periods', '--offline'], root), site)();
      expect([changesOf(change), change.command]).toEqual([
        ['modified sec_1 substantive'],
        'lexpin add de-bgb-periods',
      ]);
      const next = await added(['de-bgb-periods', ...site.mirrorFlags], root);
      expect(next.catalogue.works[0].editions).toHaveLength(2);
    },
    SLOW,
  );
});
