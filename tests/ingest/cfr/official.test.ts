import { expect, it } from 'vitest';
import { readText } from '../../../src/ingest/read.js';
import { describeWithSources, sourceBytes, sourceManifest } from '../../support/shared.js';

const REFERENCE =
  /(?:§ (164\.\d+)|paragraphs? |(?<=\),? (?:and |or |through )?))(\([a-z]\)(?:\(\w+\))+|(?<=§ 164\.\d+|paragraph )\([a-z]\))/g;

describeWithSources('the CFR as published', () => {
  const entries = sourceManifest().filter(({ format }) => /cfr/.test(format));
  const unitsOf = (file) => readText(sourceBytes(file)).units;
  const hipaa = () =>
    entries.filter(({ format }) => format === 'ecfr-xml').flatMap(({ file }) => unitsOf(file));

  it.each(entries)('gives the expected counts of $file', ({ file, expected }) => {
    const units = unitsOf(file);
    const sections = units.filter(({ kind }) => kind === 'section');
    expect(sections).toHaveLength(expected.sections);
    expect(sections.at(-1).num).toContain(expected.last_section.replace(/\s/g, ' '));
    expect(units.filter(({ kind }) => kind === 'annex')).toHaveLength(
      expected.appendices ?? expected.appendix_elements,
    );
  });

  it('has every paragraph that HIPAA cites, but for the two that it cites in error', () => {
    const units = hipaa();
    const held = new Set(units.map(({ eid }) => eid));
    const cited = units.flatMap(({ eid, text }) => {
      let section;
      let end = 0;
      return [...text.matchAll(REFERENCE)].map((match) => {
        const goesOn = match[0].startsWith('(') && match.index - end < 20;
        if (!goesOn) section = match[1] ? `sec_${match[1]}` : eid.split('__')[0];
        end = match.index + match[0].length;
        return section + match[2].replaceAll(/\((\w+)\)/g, '__para_$1');
      });
    });
    const inHeldSections = cited.filter((eid) => held.has(eid.split('__')[0]));
    expect(inHeldSections.length).toBeGreaterThan(400);
    expect(inHeldSections.filter((eid) => !held.has(eid))).toEqual([
      'sec_164.308__para_b__para_4',
      'sec_164.509__para_c__para_iv',
    ]);
  });

  it('finds no paragraph of HIPAA out of sequence', () => {
    expect(hipaa().filter(({ warnings }) => warnings?.join().includes('out of sequence'))).toEqual([]);
  });

  it.each([
    ['164.308 a 1 ii A', 'Risk analysis (Required)'],
    ['164.502 b 1', 'Minimum necessary applies'],
    ['164.512 i', 'research purposes'],
    ['164.530 i 1', 'Policies and procedures'],
  ])('heads %s with %s', (path, heading) => {
    expect(hipaa().find(({ eid }) => eid === `sec_${path.replaceAll(' ', '__para_')}`).heading).toContain(
      heading,
    );
  });
});
