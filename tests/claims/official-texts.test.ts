import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { judgedPairs, seededPairs } from '../../bench/claims/seeded.js';
import { CORRUPTIONS } from '../../bench/claims/statements.js';
import { DAY } from '../../bench/claims/units.js';
import { libraryAt } from '../../bench/product.js';
import { fullRoot } from '../support/roots.js';
import { useServer } from '../support/server.js';
import { describeWithSources } from '../support/shared.js';

const worded = parse(readFileSync(join(import.meta.dirname, 'worded-claims.yaml'), 'utf8'));

describeWithSources('verify_claim on the official texts', () => {
  const server = useServer(fullRoot);
  const verify = (claim, more = {}) => server.data('verify_claim', { claim, as_of: DAY, ...more });
  const statusOf = async (claim, more = {}) => (await verify(claim, more)).status;

  for (const [group, status] of Object.entries({
    right: 'consistent',
    right_but_not_checkable: 'unverified',
    wrong: 'contradicted',
    undecidable: 'unverified',
  }))
    test.each(worded[group])(`${status}: %s`, async (claim) => expect(await statusOf(claim)).toBe(status));

  test.each([
    [
      'Under Article 33(1) GDPR a controller has 48 hours to notify',
      '48 hours',
      'Article 33(1) GDPR',
      '72 hours',
    ],
    [
      'Under Article 21 NIS2 an early warning is due within 24 hours.',
      '24 hours',
      'Article 23(4)(a) NIS2',
      '23(4)(a)',
    ],
    [
      'Art. 5 GDPR and Article 999 of that Regulation',
      'Article 999 of that Regulation',
      null,
      'Article 99 GDPR',
    ],
    ['Article 19 eIDAS sets security duties.', 'Article 19 eIDAS', 'Article 19 eIDAS', '2024-10-18'],
    [
      'Article 5(1)(c) GDPR says "adequate, relevant and restricted to what".',
      'adequate, relevant and restricted to what',
      'Article 5(1)(c) GDPR',
      'limited',
    ],
  ])('corrects: %s', async (claim, matched, citation, correction) => {
    const { checks } = await verify(claim);
    expect(checks[0]).toMatchObject({
      result: 'failed',
      matched,
      citation,
      correction: expect.stringContaining(correction),
    });
  });

  test('says that it found the provision, and what it did not check', async () => {
    const found = await verify(
      'Under the GDPR a breach is notified to the supervisory authority within 72 hours.',
    );
    expect(found.checks).toMatchObject([
      {
        result: 'passed',
        basis: 'found',
        citation: 'Article 33(1) GDPR',
        reason: expect.stringContaining('lexpin found it'),
      },
    ]);
    const bare = await verify('Article 17 GDPR abolishes erasure.');
    expect(bare.checks.map(({ kind, result }) => `${kind} ${result}`)).toEqual([
      'statement unchecked',
      'citation passed',
    ]);
    expect(await verify('Privacy matters.')).toMatchObject({ status: 'unverified', checks: [] });
  });

  test.each([
    ['In Iceland', 'unverified'],
    ['For a Danish child', 'unverified'],
    ['In the EU', 'contradicted'],
  ])("%s, another figure may be one country's own: %s", async (where, status) => {
    expect(
      await statusOf(
        `${where} Article 8(1) GDPR makes consent lawful where the child is at least 14 years old.`,
      ),
    ).toBe(status);
  });

  test.each([
    'Under 42 U.S.C. 3614(d)(1)(C), the civil penalty for a first violation may not exceed $50,000.',
    'Under 42 U.S.C. 3631, if bodily injury results the offender can be imprisoned for up to ten years.',
  ])('takes the modal verb of a penalty for its bound: %s', async (claim) => {
    expect(await statusOf(claim)).toBe('consistent');
  });

  test.each([
    'The inflation-adjusted maximum civil penalty under 42 U.S.C. 3612(g)(3)(A) is $26,262.',
    'Under 42 U.S.C. 3613(a), a civil action must be commenced within two years.',
    'Under 42 U.S.C. 3607(b)(2)(C), up to 20 percent of the occupied units may be occupied by younger people.',
    'Under 42 U.S.C. 3602(k), familial status covers individuals aged 17 years or younger.',
    'The design requirements of 42 U.S.C. 3604(f)(3)(C) apply to dwellings for first occupancy after March 13, 1991.',
    'An aggrieved person may commence a civil action not later than 90 days after the notice. See 42 U.S.C. 2000e-5(f)(1).',
    'Under the Texas Fair Housing Act, the civil penalty for a first violation may not exceed $10,000.',
  ])('does not contradict what may be so: %s', async (claim) => {
    expect(await statusOf(claim)).toBe('unverified');
  });

  test.each([
    'The design requirements of 42 U.S.C. 3604(f)(3)(C) apply to dwellings for first occupancy after September 13, 1988.',
    'Under 42 U.S.C. 3602(k), familial status covers individuals who have attained the age of 18 years.',
    'Under Article 23(4) NIS2 the final report is due one month after becoming aware of the incident.',
    'Under Article 35(8) DORA the periodic penalty payment is up to 1% of annual worldwide turnover.',
    'Under 45 CFR 164.406(a), the media must be notified of a breach involving 500 or more residents.',
  ])('does not pass the right figure in a wrong setting: %s', async (claim) => {
    expect(await statusOf(claim)).toBe('unverified');
  });

  test('contradicts a civil penalty that no raise explains', async () => {
    const first = (amount) =>
      statusOf(`Under 42 U.S.C. 3614(d)(1)(C), the civil penalty for a first violation is up to ${amount}.`);
    expect([await first('$5,000'), await first('$100,000')]).toEqual(['contradicted', 'contradicted']);
  });

  test("says why an act's own section number finds nothing in the Code", async () => {
    const hintOf = async (eid) => (await server.error('get_unit', { eid })).hint;
    expect(await hintOf('section 804 of the Fair Housing Act')).toContain('numbers in the Code');
    expect(await hintOf('42 U.S.C. 1983')).not.toContain('numbers in the Code');
  });

  test('judges as of the day', async () => {
    const start = 'For Annex III systems, Article 26 AI Act applies from 2 August 2026.';
    expect(await statusOf(start, { as_of: '2026-07-01' })).toBe('consistent');
    expect(await statusOf(start, { as_of: '2026-08-01' })).toBe('contradicted');
    expect(
      await statusOf('Article 19(2) eIDAS gives 24 hours to notify a breach.', { as_of: '2020-01-01' }),
    ).toBe('consistent');
    expect(await statusOf('Article 5a eIDAS requires wallets.', { as_of: '2023-01-01' })).toBe(
      'contradicted',
    );
    expect((await verify('See Article 19 DORA.', { as_of: '2023-06-01' })).warnings[0]).toContain(
      '2025-01-17',
    );
  });

  test('takes no date of an act from what an amendment added, and no figure from a mere neighbour', async () => {
    expect(await statusOf('eIDAS has applied since 20 May 2024.')).not.toBe('consistent');
    expect(await statusOf('Article 52(1) eIDAS applies from 2014-09-17.')).toBe('consistent');
    expect(await statusOf('Under Articles 15 and 86 GDPR a request is answered within one month.')).toBe(
      'unverified',
    );
  });

  test('picks no act silently, and calls nothing invented that may exist', async () => {
    const claim = 'Under Article 33(1) a controller has 48 hours to notify.';
    expect(await statusOf(claim)).toBe('unverified');
    expect(await statusOf(claim, { pack_id: 'eu-gdpr' })).toBe('contradicted');
    expect(await statusOf('See 45 CFR 164.999.')).toBe('unverified');
  });

  test('a seventh of the seeded benchmark', { timeout: 300_000 }, async () => {
    const pairs = await judgedPairs(seededPairs(libraryAt(await fullRoot()), 2027, 7), statusOf);
    const count = (side, status) => pairs.filter((pair) => pair[side] === status).length;
    expect(new Set(pairs.map(({ corruption }) => corruption))).toEqual(new Set(CORRUPTIONS));
    expect(count('ofCorrupted', 'consistent')).toBe(0);
    // A sample of this size strays further from 98% than the whole does.
    expect(count('ofCorrupted', 'contradicted') / pairs.length).toBeGreaterThan(0.96);
    expect(count('ofTruth', 'contradicted') / pairs.length).toBeLessThanOrEqual(0.01);
  });
});
