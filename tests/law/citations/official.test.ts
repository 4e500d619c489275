import { expect, test } from 'vitest';
import { readSource } from '../../../src/ingest/read.js';
import { ActFinder } from '../../../src/law/citations/acts.js';
import { parseCitation } from '../../../src/law/citations/parse.js';
import { printCitations } from '../../../src/law/citations/print.js';
import { resolveCitation } from '../../../src/law/citations/resolve.js';
import { Outline } from '../../../src/law/outline.js';
import { isRangeEntry } from '../../../src/law/ranges.js';
import { describeWithSources, sourceBytes, sourceManifest } from '../../support/shared.js';

/** Schemas, the indexes of a Formex folder, and a corrigendum hold no provisions. */
const isLegalText = ({ format, expected }) =>
  format !== 'xsd' && !['DOC', 'PUBLICATION', 'CORR'].includes(expected.root);

describeWithSources('official texts', () => {
  test.each(sourceManifest().filter(isLegalText))(
    'each citation of $file leads back to its unit, and few are eIds',
    async (source) => {
      const { units, ...identity } = await readSource(sourceBytes(source.file));
      const name = identity.short_title ?? identity.designation ?? 'Hives Act';
      const names = [name, identity.designation ?? name];
      const language = identity.language ?? source.language;
      const citations = printCitations(units, { name, names, language, jurisdiction: identity.jurisdiction });

      const [acts, outline] = [new ActFinder([{ key: 'own', names }]), new Outline(units)];
      const byEid = new Set(units.filter(({ eid }, index) => citations[index] === `${eid} ${name}`));
      const astray = units.filter((unit, index) => {
        if (byEid.has(unit) || isRangeEntry(unit.eid)) return false;
        const citation = parseCitation(citations[index], acts);
        return citation?.act?.keys[0] !== 'own' || resolveCitation(citation, outline).found !== unit.eid;
      });
      expect(astray).toEqual([]);

      // A heading without a number has no citation. The Swiss constitution ends with an index, and with
      // transitional provisions that repeat their numbers.
      const citable = ({ eid, kind, num }) =>
        !(kind === 'division' && num === null) && !/^proviso|__subdvs/.test(eid);
      expect([...byEid].filter(citable).length).toBeLessThanOrEqual(1 + units.length * 0.04);
    },
    120_000,
  );
});
