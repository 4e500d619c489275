import { expect, it } from 'vitest';
import { readNamed, sourceBytes } from '../../../src/pack/sources/read-file.js';
import { describeWithSources, sourceManifest, sourcePath } from '../../support/shared.js';

const read = (file) => readNamed(file, sourceBytes(sourcePath(file)));
const inForce = ({ units }) => units.filter(({ status }) => status === 'in_force');
const FIELDS = ['kind', 'parent', 'num', 'heading', 'text', 'closing_text', 'notes', 'amended_by'];
const withoutSpaces = (value) => JSON.stringify(value ?? null).replaceAll(' ', '');

/** Every edition that is held in both formats, with all that differs between the two sources. */
const EDITIONS = {
  'gdpr-2016-679-oj.en.fmx.xml': [],
  'gdpr-2016-679-consolidated-2016-05-04.en.fmx.xml': [],
  // The page leaves out the corrigendum's number in the Journal.
  'nis2-2022-2555-consolidated-2022-12-27.en.fmx.xml': ['name of C1'],
  // The page lacks the bodies of seven quoted footnotes, and ends the eighth with a stray quotation mark.
  'ai-act-2024-1689-oj.en.fmx': ['102', '103', '104', '105', '106', '107', '108__point_1', '109'].map(
    (place) => `notes of art_${place}`,
  ),
  'ai-act-2024-1689-consolidated-2026-07-27.en.fmx.xml': [],
  'eidas-910-2014-consolidated-2024-05-20.en.fmx.xml': [],
  // The page has the corrected words, but marks only the amendment.
  'eidas-910-2014-consolidated-2024-10-18.en.fmx.xml': ['amended_by of art_47__para_5'],
};

describeWithSources('the official Formex files', () => {
  const files = sourceManifest().filter(
    ({ format, expected }) => format === 'formex4' && !['DOC', 'PUBLICATION'].includes(expected.root),
  );

  it.each(files)('$file gives the manifest’s counts', async ({ file, expected, language, version_date }) => {
    const reading = await read(file);
    const count = (wanted) => inForce(reading).filter(({ kind }) => kind === wanted).length;
    const repealed = reading.units.filter(({ kind, status }) => kind === 'article' && status === 'repealed');
    expect([count('article'), count('recital'), count('annex')]).toEqual([
      expected.articles,
      expected.recitals,
      expected.annexes,
    ]);
    expect(repealed.map(({ num }) => num)).toEqual(expected.deleted_articles_still_in_file ?? []);
    expect(reading.deletions ?? []).toHaveLength(expected.deleted_spans_still_in_file ?? 0);
    expect(reading).toMatchObject({
      language,
      date: version_date,
      document: expected.root === 'CORR' ? 'corrigendum' : 'act',
    });
  });

  it.each(Object.entries(EDITIONS))('%s agrees with its EUR-Lex page', async (file, known) => {
    const [formex, page] = await Promise.all(
      [file, file.replace(/fmx.*/, 'xhtml')].map((name) => read(`eu/${name}`)),
    );
    const { reader: _, units, amendments, deletions: __, discards: ___, ...identity } = page;
    expect(formex).toMatchObject(identity);
    expect(inForce(formex).map(({ eid }) => eid)).toEqual(units.map(({ eid }) => eid));
    expect(formex.amendments).toHaveLength(amendments.length);

    const differences = (ours, theirs, fields) =>
      ours.flatMap((one, index) =>
        fields
          .filter((field) => withoutSpaces(one[field]) !== withoutSpaces(theirs[index][field]))
          .map((field) => `${field} of ${one.eid ?? one.key}`),
      );
    expect([
      ...differences(inForce(formex), units, FIELDS),
      ...differences(formex.amendments, amendments, ['key', 'kind', 'name', 'date']),
    ]).toEqual(known);
  });
});
