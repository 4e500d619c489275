import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadPack } from '../../src/pack/load.js';
import { SourceFolder } from '../../src/pack/sources/source-folder.js';
import { project } from '../support/cli.js';
import { hipaaRoot } from '../support/roots.js';
import { useServer } from '../support/server.js';
import { describeWithSources, sourcesFolder } from '../support/shared.js';

describeWithSources('the HIPAA pack', () => {
  const server = useServer(hipaaRoot);
  const as_of = '2026-07-01';

  it.each(['45 CFR 164.404(b)', 'HIPAA § 164.404(b)'])('quotes %s', async (eid) => {
    const { unit } = await server.data('get_unit', { eid, as_of });
    expect(unit).toMatchObject({
      eid: 'sec_164.404__para_b',
      text: expect.stringContaining('60 calendar days'),
    });
  });

  it.each([
    ['45 CFR 160.103', 'unit_not_held'],
    ['45 CFR 162.1002', 'unit_not_held'],
    ['45 CFR 164.105', 'unit_not_held'],
    ['45 CFR 164.404(z)', 'unit_not_found'],
    ['24 CFR 100.75', 'work_not_found'],
  ])('answers %s with %s', async (eid, code) => {
    expect((await server.error('get_unit', { eid, as_of })).code).toBe(code);
  });

  it('marks each safeguard as its heading does', async () => {
    const pack = await loadPack(join(project, 'packs/us-hipaa'), { folder: new SourceFolder(sourcesFolder) });
    const marked = pack.sources[0].units.flatMap(({ eid, heading }) => {
      const mark = /^Standard|Required|Addressable/.exec(heading ?? '')?.[0].toLowerCase();
      return mark && /^sec_164\.(?:308|310|312)/.test(eid) ? [[eid, mark]] : [];
    });
    const actions = new Map(pack.law.program.norms.map(({ cite, action }) => [cite.eid, action]));
    expect(marked.filter(([, mark]) => mark === 'addressable')).toHaveLength(22);
    expect(marked.map(([eid]) => [eid, /^\((\w+)\)/.exec(actions.get(eid))?.[1]])).toEqual(marked);
  });

  it('says that the Privacy Rule is outside the scope of its duties', async () => {
    const { atoms, atoms_note } = await server.data('get_unit', { eid: '45 CFR 164.524(a)', as_of });
    expect([atoms, atoms_note]).toEqual([[], expect.stringContaining('outside the scope')]);
  });
});
