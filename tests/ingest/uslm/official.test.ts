import { expect, it } from 'vitest';
import { readText } from '../../../src/ingest/read.js';
import { describeWithSources, sourceBytes, sourceManifest } from '../../support/shared.js';

describeWithSources('USLM as published', () => {
  it.each(sourceManifest().filter(({ format }) => format.startsWith('uslm')))(
    'gives the expected counts of $file',
    ({ file, expected }) => {
      const { units } = readText(sourceBytes(file));
      const count = (element) =>
        units.filter(({ eid }) => eid.split('__').at(-1).startsWith(`${element}_`)).length;
      expect([count('sec'), count('subsec'), count('para')]).toEqual([
        expected.sections,
        expected.subsections,
        expected.paragraphs,
      ]);
    },
  );

  it('reads a section cut from a title as a portion of it', () => {
    const reading = readText(sourceBytes('us/fair-housing-act/42-usc-3614-1.uslm.xml'));
    expect(reading).toMatchObject({ portion: true, work_iri: '/us/usc/t42', designation: '42 U.S.C.' });
    expect(reading.units[0].eid).toBe('sec_3614-1');
  });
});
