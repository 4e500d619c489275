import { expect, it } from 'vitest';
import { hipaaRoot } from '../support/roots.js';
import { useServer } from '../support/server.js';
import { describeWithSources } from '../support/shared.js';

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

  it.each(['164.308', '164.310', '164.312'])(
    'marks each specification of § %s as its heading does',
    async (section) => {
      const { atoms } = await server.data('get_unit', { eid: `sec_${section}`, pack_id: 'us-hipaa', as_of });
      expect(atoms.length).toBeGreaterThan(10);
      for (const { eid, action } of atoms) {
        const { heading } = (await server.data('get_unit', { eid, pack_id: 'us-hipaa', as_of })).unit;
        const mark = /^Standard|Required|Addressable/.exec(heading ?? '')?.[0].toLowerCase();
        expect([eid, /^\((\w+)\)/.exec(action)?.[1]]).toEqual([eid, mark]);
      }
    },
  );

  it('says that the Privacy Rule is outside the scope of its duties', async () => {
    const { atoms, atoms_note } = await server.data('get_unit', { eid: '45 CFR 164.524(a)', as_of });
    expect([atoms, atoms_note]).toEqual([[], expect.stringContaining('outside the scope')]);
  });
});
