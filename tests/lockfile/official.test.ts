import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { lexpinJson, newFolder, project } from '../support/cli.js';
import { writePack } from '../support/packs.js';
import { describeWithSources, sourcePath, sourcesFolder } from '../support/shared.js';
import { brief, errors, marked, repository } from './repository.js';

const SLOW = 300_000;
const WITH_TEXTS = ['--sources', sourcesFolder];
const add = (root, ...args) => lexpinJson(['add', ...args, '--offline', '--root', root]);

/** The bundled recipe with only the editions, and the dates of application, that it had on a day. */
function packAsOf(id, day) {
  const recipe = parse(readFileSync(join(project, 'packs', id, 'pack.yaml'), 'utf8'));
  const works = recipe.works.map((work) => ({
    ...work,
    editions: work.editions.filter(({ date }) => date <= day),
    application: work.application
      .map((rule) => ({ ...rule, editions: rule.editions?.filter((date) => date <= day) }))
      .filter(({ editions }) => editions?.length !== 0),
  }));
  return writePack({ id }, { 'pack.yaml': stringify({ ...recipe, version: day.slice(0, 4), works }) });
}

describeWithSources('the AI Act', () => {
  const files = {
    'app.py': '# lexpin: Article 4 AI Act\n# @law AI Act Art. 26(6)\n',
    'controls.md': '\n\nWe follow Article 53(1) of the AI Act.\n',
    'dates.yaml': '\n\n\nbasis: Article 113 of Regulation (EU) 2024/1689\n',
  };
  let root;
  let adopted;
  beforeAll(async () => {
    root = newFolder();
    await add(root, packAsOf('eu-ai-act', '2024-06-13'), ...WITH_TEXTS);
    adopted = repository(files, root);
    await adopted.lock('2026-08-01');
    expect(errors(await adopted.check('2026-08-01'))).toEqual([]);
    await add(root, 'eu-ai-act', ...WITH_TEXTS);
  }, SLOW);

  function expectAmendment(report) {
    expect([report.code, brief(errors(report))]).toEqual([
      1,
      ['1 text-changed', '2 application-date-moved', '4 text-changed'],
    ]);
    const [, moved] = errors(report);
    expect([moved.dates.before[0], moved.dates.after[0]]).toEqual(['2026-08-02', '2027-12-02']);
    for (const { basis } of errors(report)) expect(basis).toContain('2026/1744');
    expect(report.citations.map(({ eid, result }) => `${eid} ${result}`)).toEqual([
      'art_4 failed',
      'art_26__para_6 failed',
      'art_53__para_1 passed',
      'art_113 failed',
    ]);
  }

  test('locked as adopted, it fails on Articles 4, 26(6) and 113 with the consolidation', async () => {
    const report = await adopted.check('2026-08-01');
    expectAmendment(report);
    expect(errors(report)[2].redline).toContain('December 2027');
  });

  test(
    'the full pack gives the same between two days, with the same pins without its texts',
    async () => {
      const bare = newFolder();
      await add(bare, 'eu-ai-act');
      const [full, cited] = [repository(files, root), repository(files, bare)];
      for (const { lock, check } of [full, cited]) {
        await lock('2026-07-01');
        expectAmendment(await check('2026-08-01'));
      }
      expect(cited.lockfile()).toBe(full.lockfile());
      expect(errors(await cited.check('2026-08-01'))[0].hint).toContain('not fetched');
    },
    SLOW,
  );

  test(
    'one check covers 1,000 citations',
    async () => {
      const { units } = await lexpinJson(['ingest', sourcePath('eu/ai-act-2024-1689-oj.en.xhtml')]);
      const eids = units.flatMap(({ eid }) => (eid.startsWith('art_') ? eid : [])).slice(0, 1000);
      const many = repository(
        Object.fromEntries(
          eids.map((eid, index) => [`src/${index % 20}/${eid}.ts`, marked([`eu-ai-act ${eid}`])]),
        ),
        root,
      );
      expect((await many.lock('2026-07-01')).pins).toHaveLength(1000);
      expect(await many.check('2026-07-01')).toMatchObject({
        code: 0,
        totals: { citations: 1000, units: 1000 },
      });
      const { citations } = await many.check('2026-08-01');
      const resultOf = Object.fromEntries(citations.map(({ eid, result }) => [eid, result]));
      expect([citations.length, resultOf.art_4, resultOf.art_53__para_1]).toEqual([1000, 'failed', 'passed']);
    },
    SLOW,
  );
});

describeWithSources('eIDAS', () => {
  const editions = [
    ['2014-07-23', 'eu/eidas-910-2014-oj.en.xhtml'],
    ['2024-05-20', 'eu/eidas-910-2014-consolidated-2024-05-20.en.xhtml'],
    ['2024-10-18', 'eu/eidas-910-2014-consolidated-2024-10-18.en.xhtml'],
  ].map(([date, file]) => ({ date, file: sourcePath(file), texts: new Map() }));

  // The oracle reads each file by itself and compares strings: no release, digest or manifest has a part in it.
  beforeAll(async () => {
    for (const { file, texts } of editions) {
      const units = (await lexpinJson(['ingest', file])).units.filter(({ status }) => status === 'in_force');
      for (const { eid } of units.filter((unit) => /^art_[^_]+(?:__para_[^_]+)?$/.test(unit.eid))) {
        const inside = units.filter((unit) => unit.eid === eid || unit.eid.startsWith(`${eid}__`));
        const words = inside.flatMap((unit) => [
          unit.eid === eid ? '' : unit.num,
          unit.heading,
          unit.text,
          unit.closing_text,
        ]);
        texts.set(eid, words.join('').replaceAll(/\s|\([⁰¹²³⁴-⁹]+\)/g, ''));
      }
    }
  }, SLOW);

  test.each([
    ['a pack that grows', (held) => [packAsOf('eu-eidas', held.at(-1).date), ...WITH_TEXTS]],
    ['loose files, all so far', (held) => held.map(({ file }) => file)],
    ['loose files, each in place of the last', (held) => [held.at(-1).file]],
  ])(
    'fed its editions as %s, exactly the changed citations fail',
    async (_, argumentsOf) => {
      const root = newFolder();
      await add(root, ...argumentsOf(editions.slice(0, 1)));
      const counts = [];
      for (const step of [1, 2]) {
        const [before, after] = [editions[step - 1].texts, editions[step].texts];
        const eids = [...before.keys()];
        const written = eids.map((eid) => eid.replace('art_', 'Article ').replace(/__para_(.+)/, '($1)'));
        const { lock, check } = repository(
          { 'a.ts': marked(written.map((unit) => `${unit} of Regulation (EU) No 910/2014`)) },
          root,
        );
        expect(errors(await lock('2025-06-01'))).toEqual([]);
        await add(root, ...argumentsOf(editions.slice(0, step + 1)));
        const failed = errors(await check('2025-06-01'));
        const changed = eids.filter((eid) => before.get(eid) !== after.get(eid));
        expect([...new Set(failed.map(({ line }) => eids[line - 1]))]).toEqual(changed);
        expect(failed.filter(({ rule, redline }) => rule === 'text-changed' && !redline)).toEqual([]);
        counts.push(`${changed.length} of ${eids.length}`);
      }
      expect(counts).toEqual(['99 of 202', '11 of 401']);
    },
    SLOW,
  );
});
