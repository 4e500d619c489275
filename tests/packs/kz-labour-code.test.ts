import { expect, test } from 'vitest';
import { fullRoot, offlineRoot } from '../support/roots.js';
import { useServer } from '../support/server.js';
import { describeWithSources } from '../support/shared.js';

const KZ = 'kz-labour-code';

describeWithSources('the Labour Code of Kazakhstan', () => {
  const withText = useServer(fullRoot, ['--toolset', 'all']);
  const without = useServer(offlineRoot, ['--toolset', 'all']);
  const lunch = (legalTime) => ({
    kind: 'truth',
    package: KZ,
    predicate: 'meal_break_too_short',
    args: ['A', 'R'],
    facts: [{ predicate: 'meal_break_minutes', args: ['A', 'R', '20'] }],
    legalTime,
  });

  test.each(['2017-05-01', '2026-09-01'])('a verdict on %s is the same without the text', async (day) => {
    const { truthStatus, resultHash } = await withText.data('law_ask', lunch(day));
    expect(truthStatus).toBe('TRUE_ONLY');
    expect(await without.data('law_ask', lunch(day))).toMatchObject({ truthStatus, resultHash });
  });

  test('law_search gives a source with its words', async () => {
    const { candidates } = await withText.data('law_search', {
      query: 'кормление ребёнка',
      package: KZ,
      kinds: ['source'],
    });
    expect(candidates[0]).toMatchObject({
      name: expect.stringMatching(/^art_82/),
      text: expect.stringContaining('кормления'),
    });
  });

  test('the text is not claimed for a day before its own', async () => {
    const atomOn = async (as_of) =>
      (await withText.data('get_atom', { atom_id: 'KZ-Art81.1-Ob1', as_of })).atom;
    expect(await atomOn('2026-01-20')).toMatchObject({
      status: 'in_force',
      quoted_text: expect.stringContaining('получаса'),
    });
    expect(await atomOn('2026-01-19')).toMatchObject({ status: 'in_force', quoted_text: null });
    const error = await withText.error('get_unit', { eid: 'art_81', pack_id: KZ, as_of: '2026-01-19' });
    expect(error.code).toBe('date_not_covered');
  });

  test('without the file, an answer says how to get it', async () => {
    const answer = await without.data('get_unit', { eid: 'art_81', pack_id: KZ, as_of: '2026-09-01' });
    expect(answer.unit.text).toBeNull();
    expect(JSON.stringify(answer)).toMatch(/download.*--sources/i);
  });
});
