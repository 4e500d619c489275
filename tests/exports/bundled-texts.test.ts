import { beforeAll, expect, test } from 'vitest';
import { LOCAL_OPERATOR } from '../../src/operations/caller.js';
import { readText } from '../../src/ingest/read.js';
import { exportRegister } from '../../src/operations/exports/export-register.js';
import { run } from '../../src/operations/run.js';
import { Library } from '../../src/release/library/library.js';
import { openUnverified } from '../../src/release/library/open.js';
import { currentReleases, releaseFolder } from '../../src/release/library/shelf.js';
import { fullRoot } from '../support/roots.js';
import { describeWithSources } from '../support/shared.js';
import { errorsIn } from './oasis.js';

const FIELDS = ['eid', 'kind', 'num', 'heading', 'parent', 'status', 'text', 'closing_text'];
const linesOf = (units) => units.map((unit) => JSON.stringify(FIELDS.map((field) => unit[field])));

describeWithSources('the bundled packs as Akoma Ntoso', () => {
  let library;
  beforeAll(async () => {
    const root = await fullRoot();
    library = new Library(
      currentReleases(root).map((name) => openUnverified({ path: releaseFolder(root, name), name })),
    );
  });

  const exported = async (asked) => {
    const context = { library, disclaimer: { notice: 'N.', disclaimer: 'D.' }, today: () => '2026-12-01' };
    return (await run(exportRegister, { register: 'text', ...asked }, LOCAL_OPERATOR, context)).document;
  };

  test.each([
    'de-bgb-periods',
    'eu-ai-act',
    'eu-dora',
    'eu-eidas',
    'eu-gdpr',
    'eu-nis2',
    'fixreg',
    'kz-labour-code',
    'uk-dpa-2018',
    'us-fair-housing',
    'us-hipaa',
  ])('each edition of %s validates and reads back', async (pack_id) => {
    const works = library.works.filter(({ release }) => release.pack === pack_id);
    const files = [];
    for (const { work, release } of works) {
      for (const edition of work.editions) {
        const { language, date, consolidated } = edition;
        const { data, error } = await exported({
          pack_id,
          work_iri: work.iri,
          language,
          as_of: date ?? undefined,
        });
        expect(error).toBeUndefined();
        const read = readText(Buffer.from(data.content));
        expect(read).toMatchObject({ work_iri: work.iri, language, date, consolidated });
        expect(linesOf(read.units)).toEqual(linesOf(release.corpus.textOf(edition).range(0, 1e6)));
        files.push(data.content);
      }
    }
    expect(files.length).toBeGreaterThan(0);
    expect(await errorsIn(...files)).toEqual([]);
  });

  test('a text that had been amended by the day says so, in the file too', async () => {
    const { data } = await exported({ pack_id: 'uk-dpa-2018', as_of: '2022-01-01' });
    const warning = data.warnings.find((line) => line.includes('had been amended by 2022-01-01'));
    expect(data.content.includes(`<p>${warning}</p>`)).toBe(true);
  });

  test.each([
    [{ pack_id: 'eu-periods' }, 'source_missing'],
    [{ pack_id: 'sample-listing' }, 'source_missing'],
    [{ pack_id: 'de-bgb-periods', as_of: '2001-01-01' }, 'date_not_covered'],
    [{}, 'ambiguous'],
  ])('%j is refused as %s', async (asked, code) => {
    expect((await exported(asked)).error).toMatchObject({ code, hint: expect.any(String) });
  });
});
