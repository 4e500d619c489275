import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { readText } from '../../../src/ingest/read.js';
import { linkUnits } from '../../../src/law/links/links.js';
import { describeWithSources, sourceBytes } from '../../support/shared.js';

vi.setConfig({ testTimeout: 60_000 });

function linksOf(bytes) {
  const { units, designation, language } = readText(bytes);
  return linkUnits(units, { names: designation ? [designation] : [], language });
}

test('in fixreg, Article 9 derogates from Article 5(2)', () => {
  const { modifiers } = linksOf(
    readFileSync(new URL('../../../packs/fixreg/text/fixreg-2025-03-01.akn.xml', import.meta.url)),
  );
  expect(modifiers).toContainEqual({
    by: expect.stringMatching(/^art_9/),
    target: 'art_5__para_2',
    effect: 'derogates',
  });
});

describeWithSources('official texts', () => {
  test('the CFR defines terms without quotation marks, each for its subpart', () => {
    const { definitions, uses } = linksOf(sourceBytes('us/45-cfr-164-subpart-d-2026-07-01.ecfr.xml'));
    expect(definitions).toContainEqual({
      term: 'Breach',
      eid: 'sec_164.402__def_breach',
      scope: 'subpart_D',
    });
    expect(uses.get('sec_164.404__para_a__para_1')).toContain('sec_164.402__def_breach');
  });

  test.each(['en', 'fr'])('the GDPR (%s)', (language) => {
    const { references, definitions, uses, modifiers } = linksOf(
      sourceBytes(`eu/gdpr-2016-679-oj.${language}.xhtml`),
    );
    const disapplied = (eid) =>
      modifiers.filter(({ by, effect }) => by === eid && effect === 'disapplies').map(({ target }) => target);
    expect(disapplied('art_6__para_1__subpara_2')).toEqual(['art_6__para_1__point_f']);
    expect(disapplied('art_30__para_5')).toEqual(['art_30__para_1', 'art_30__para_2']);
    expect(disapplied('art_34__para_3')).toEqual(['art_34__para_1']);
    expect(references.filter(({ to, act }) => to === null && act === null)).toEqual([]);
    expect(references.filter(({ from, to }) => from === 'rec_1' && to !== null)).toEqual([]);
    expect(new Set(definitions.map(({ eid }) => eid)).size).toBe(26);
    expect(uses.get('art_33__para_1')).toContain('art_4__point_12');
  });

  test.each([
    ['eu/eidas-amending-2024-1183-oj.en.xhtml', 'art_1'],
    ['eu/ai-act-2024-1689-oj.en.xhtml', 'art_108'],
    ['eu/nis2-2022-2555-oj.en.xhtml', 'annex_III'],
  ])('in %s, nothing in %s is linked to the act itself', (file, eid) => {
    const within = linksOf(sourceBytes(file)).references.filter(({ from }) => from.split('__')[0] === eid);
    expect(within.length).toBeGreaterThan(5);
    expect(within.filter(({ to }) => to !== null)).toEqual([]);
  });
});
