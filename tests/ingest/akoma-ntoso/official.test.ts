import { expect, it } from 'vitest';
import { readText } from '../../../src/ingest/read.js';
import { describeWithSources, sourceBytes, sourceManifest } from '../../support/shared.js';

const read = (file) => readText(sourceBytes(file));
const unitOf = ({ units }, eid) => units.find((unit) => unit.eid === eid);
const ELEMENTS = { articles: 'art', sections: 'sec', chapters: 'chp', parts: 'part' };

describeWithSources('official Akoma Ntoso', () => {
  const entries = sourceManifest().filter(({ format }) => format.startsWith('akn'));

  it.each(entries)('gives the counts of $file', ({ file, expected, language, version_date }) => {
    const reading = read(file);
    const body = reading.units.filter(({ eid }) => !eid.startsWith('annex_'));
    for (const [name, element] of Object.entries(ELEMENTS)) {
      const found = body.filter(({ eid }) => eid.split('__').at(-1).startsWith(`${element}_`));
      expect(found.length, name).toBe(expected[name] ?? 0);
    }
    expect(reading.units.filter(({ kind }) => kind === 'annex')).toHaveLength(
      expected.attachments_or_components,
    );
    expect(reading.language).toBe(language);
    if (version_date) expect(reading.date).toBe(version_date);
    expect(reading.warnings.filter((warning) => warning.includes('two units'))).toEqual([]);

    const lines = reading.units.map((unit) => JSON.stringify(unit)).join('\n');
    expect(readText(Buffer.from(lines)).units).toEqual(reading.units);
  });

  it('keeps Swiss footnotes out of numbers, and reads repeals from them', () => {
    const reading = read('ch/federal-constitution-2024-03-03.de.akn.xml');
    expect(unitOf(reading, 'art_5a')).toMatchObject({
      num: 'Art. 5a',
      status: 'in_force',
      notes: [expect.any(String)],
    });
    expect(unitOf(reading, 'art_42__para_2').status).toBe('repealed');
    expect(reading.work_iri).toMatch(/\/1999\/404$/);
  });

  it('leaves no Italian apparatus in the text', () => {
    const { units } = read('it/digital-administration-code-2025-01-30.it.akn.xml');
    expect(
      units.filter(({ text, heading }) => /\(\(|AGGIORNAMENTO \(|ABROGATO DAL/.test(text + heading)),
    ).toEqual([]);
    expect(units.filter(({ kind, status }) => kind === 'article' && status === 'repealed')).toHaveLength(33);
    expect(units.map(({ eid }) => eid)).toEqual(expect.arrayContaining(['art_3', 'art_3-bis']));
  });

  it('keeps the subsections that a British act inserts as text', () => {
    const reading = read('uk/ukpga-2014-27-enacted.akn.xml');
    expect(unitOf(reading, 'sec_4__subsec_2').text).toContain('“2A A copy');
    expect(unitOf(reading, 'sec_4__subsec_2A')).toBeUndefined();
  });

  it('reads South African definitions and repeal remarks', () => {
    const reading = read('za/constitution-1996-at-2013-08-23.akn.xml');
    expect(unitOf(reading, 'sec_239__def_organ-of-state').closing_text).toContain('but does not include');
    expect(unitOf(reading, 'annex_6A').status).toBe('repealed');
    expect(reading.amendments).toHaveLength(20);
  });
});
