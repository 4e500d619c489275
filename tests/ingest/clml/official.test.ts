import { expect, it } from 'vitest';
import { readText } from '../../../src/ingest/read.js';
import { describeWithSources, sourceBytes, sourceManifest } from '../../support/shared.js';

describeWithSources('the official CLML files', () => {
  it.each(sourceManifest().filter(({ format }) => format === 'clml'))(
    '$file',
    ({ file, expected, version_date }) => {
      const { units, date, warnings } = readText(sourceBytes(file));
      const effects = /(\d+) on its units.* and (\d+) on/.exec(warnings.join()) ?? [];
      expect({
        sections: units.filter(({ kind }) => kind === 'section').length,
        schedules: units.filter(({ kind }) => kind === 'annex').length,
        schedule_paragraphs: units.filter(({ eid }) => /^annex_[^_]+__para_[^_]+$/.test(eid)).length,
        unapplied_effects: Number(effects[1] ?? 0) + Number(effects[2] ?? 0),
        alternative_versions: units.filter(({ eid }) => /version_[^_]+$/.test(eid)).length,
      }).toEqual({ ...expected, quoted_p1: undefined, commentaries: undefined });
      expect(date).toBe(version_date);
      expect(warnings.join()).not.toContain('numbers two units');
    },
  );
});
