import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { fixtureRoot, fullRoot } from '../support/roots.js';
import { useServer } from '../support/server.js';
import { describeWithSources } from '../support/shared.js';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

describe('get_unit on the fixture', () => {
  const server = useServer(fixtureRoot);
  const unitOn = async (eid, as_of) => (await server.data('get_unit', { eid, as_of })).unit;

  test.each([
    ['2024-06-30', 'not_yet_in_force', null],
    ['2024-07-01', 'not_yet_applicable', 'EUR 5000'],
    ['2025-01-01', 'in_force', 'EUR 5000'],
    ['2025-02-28', 'in_force', 'EUR 5000'],
    ['2025-03-01', 'in_force', 'EUR 10000'],
  ])('on %s Article 5(3) is %s', async (day, status, words) => {
    expect(await unitOn('art_5__para_3', day)).toMatchObject({
      status,
      nature: 'fixture',
      text: words && expect.stringContaining(words),
    });
  });

  test('a change inside an article is a new version of it; a typographical one is not', async () => {
    const versions = async (eid) =>
      (await server.data('get_unit', { eid })).versions.map(({ valid_from, valid_to, basis }) => [
        valid_from,
        valid_to,
        basis,
      ]);
    expect(await versions('art_5')).toEqual([
      ['2024-07-01', '2025-03-01', null],
      ['2025-03-01', null, 'Fixture Regulation 2025/1'],
    ]);
    expect(await versions('art_7')).toEqual([['2024-07-01', null, null]]);
  });

  test('the text includes the children, and the digest is of that text', async () => {
    const unit = await unitOn('Article 4', '2025-06-01');
    expect(unit.text).toMatch(/^1\. Operators[^]*\n\(b\) a written[^]*\n\(ii\) [^]*\n2\. /);
    expect(unit.sha256).toBe(sha256(unit.text));
  });

  test('a sub-point comes with each lead-in above it', async () => {
    expect((await server.data('get_unit', { eid: 'Article 4(1)(b)(ii)' })).lead_in).toMatch(
      /that include:\n.*sets out:$/,
    );
  });

  test('names what derogates from a duty, and the terms it uses', async () => {
    const { modifiers, definitions } = await server.data('get_unit', { eid: 'Article 5(2)' });
    expect(modifiers).toMatchObject([{ eid: 'art_9', effect: 'derogates' }]);
    expect(definitions.map(({ term }) => term).sort()).toEqual(['incident', 'operator']);
  });

  test('an article has its own day of application, and its chapter shows it', async () => {
    expect(await unitOn('art_8', '2025-06-01')).toMatchObject({
      status: 'not_yet_applicable',
      applies_from: '2026-01-01',
    });
    expect((await unitOn('chp_II', '2025-06-01')).application.at(-1)).toMatchObject({
      from: '2026-01-01',
      parts: ['art_8'],
    });
  });

  test('an empty list of modifiers says that it proves nothing', async () => {
    const note = { modifiers: [], modifiers_note: expect.stringContaining('Others may exist') };
    expect(await server.data('get_unit', { eid: 'Article 1' })).toMatchObject(note);
    expect(await server.data('search_regulation', { query: 'Article 1' })).toMatchObject(note);
  });

  test('a list, a range or a whole act is not said not to exist', async () => {
    for (const eid of ['Articles 4 and 5 FIXREG', 'Articles 4 to 5']) {
      expect(await server.error('get_unit', { eid })).toMatchObject({
        code: 'ambiguous',
        candidates: ['Article 4 FIXREG', 'Article 5 FIXREG'],
      });
    }
    expect((await server.error('get_unit', { eid: 'FIXREG' })).message).toContain('names an act');
    expect((await server.error('get_unit', { eid: '99 CFR part 7' })).code).toBe('work_not_found');
  });

  test('an offset past the end is refused, and gives no empty text', async () => {
    expect((await server.error('get_unit', { eid: 'art_4', offset: 99_999 })).code).toBe('invalid_arguments');
  });

  test('the amending act answers only when it is named', async () => {
    expect((await unitOn('art_1')).work_iri).toBe('/akn/xx/act/2024/1');
    expect((await unitOn('Article 1 of Fixture Regulation 2025/1')).text).toContain('is replaced by');
    expect(
      (await server.data('get_unit', { eid: 'art_1', work_iri: '/akn/xx/act/2025/1' })).unit.text,
    ).toContain('is replaced by');
  });

  test('states the day, and warns when it is later than the last check of the sources', async () => {
    const stale = async (as_of) =>
      (await server.data('get_unit', { eid: 'art_1', as_of })).warnings.some((line) =>
        line.includes('last checked'),
      );
    expect([await stale('2025-04-01'), await stale('2025-04-02')]).toEqual([false, true]);
    const { as_of } = await server.data('get_unit', { eid: 'art_1' });
    expect(Date.now() - Date.parse(as_of)).toBeLessThan(25 * 3_600_000);
  });
});

describeWithSources('get_unit on real law', () => {
  const server = useServer(fullRoot);
  const get = (eid, as_of?, more = {}) => server.data('get_unit', { eid, as_of, ...more });

  test.each([
    'Art. 6(1)(f) GDPR',
    'gdpr article 6 1 f',
    'Article 6(1), point (f), of Regulation (EU) 2016/679',
    'art_6__para_1__point_f GDPR',
  ])('%s is that point, with its lead-in and the sentence that limits it', async (citation) => {
    const { unit, lead_in, closing } = await get(citation);
    expect(unit).toMatchObject({ pack_id: 'eu-gdpr', eid: 'art_6__para_1__point_f' });
    expect(lead_in).toContain('lawful only if');
    expect(closing).toContain('public authorities');
  });

  test.each(['Annex XX AI Act', 'Article 999 GDPR', 'Article 999', 'Article 6(9) GDPR', 'art_999'])(
    '%s is not found, with the nearest names',
    async (eid) => {
      const error = await server.error('get_unit', { eid });
      expect(error.code).toBe('unit_not_found');
      for (const candidate of error.candidates) expect((await get(candidate)).unit.citation).toBe(candidate);
    },
  );

  test('no pack is picked silently, and a fixture is no candidate', async () => {
    const error = await server.error('get_unit', { eid: 'Article 5' });
    expect(error.code).toBe('ambiguous');
    expect(error.candidates.join()).toMatch(/eu-ai-act.*eu-gdpr/);
    expect(error.candidates.join()).not.toContain('fixreg');
  });

  test.each([
    ['Article 6 of Directive 95/46/EC', 'work_not_found'],
    ['Article 6 UK GDPR', 'work_not_found'],
    ['Article 6 DORA', 'invalid_arguments'],
  ])('%s is never answered from the pack that was asked', async (eid, code) => {
    expect((await server.error('get_unit', { eid, pack_id: 'eu-gdpr' })).code).toBe(code);
  });

  test('Articles 5, 5a, 5b and 6 are distinct', async () => {
    const units = await Promise.all(
      ['5', '5a', '5b', '6'].map(async (number) => (await get(`Article ${number} eIDAS`)).unit),
    );
    expect(units.map(({ eid }) => eid)).toEqual(['art_5', 'art_5a', 'art_5b', 'art_6']);
  });

  test('an article that is not yet there, or no longer, is an answer', async () => {
    const early = await get('Article 5a eIDAS', '2023-01-01');
    expect(early.unit).toMatchObject({
      status: 'not_yet_in_force',
      text: null,
      valid_from: '2024-05-20',
      applies_from: '2024-05-20',
    });
    const late = await get('Article 19 eIDAS', '2025-01-01');
    expect(late.unit).toMatchObject({ status: 'repealed', text: null, valid_to: '2024-10-18' });
    expect(late.modifiers).toMatchObject([
      { effect: 'repeals', basis: expect.stringContaining('2022/2555') },
    ]);
    expect([early.versions.length, late.versions.length]).not.toContain(0);
  });

  test('in force is not applicable', async () => {
    expect((await get('Article 19 DORA', '2023-06-01')).unit).toMatchObject({
      status: 'not_yet_applicable',
      applies_from: '2025-01-17',
      text: expect.stringContaining('major ICT'),
    });
  });

  test('an amendment moves a start date and leaves the words alone', async () => {
    const days = async (eid, as_of) => (await get(eid, as_of)).unit.application.map(({ from }) => from);
    expect(await days('Article 26 AI Act', '2026-07-01')).toEqual(['2026-08-02', '2027-08-02']);
    expect(await days('Article 26 AI Act', '2026-08-01')).toEqual(['2027-12-02', '2028-08-02']);
    expect(await days('Article 50(1) AI Act', '2026-08-01')).toEqual(['2026-08-02']);
    expect((await get('Article 26 AI Act', '2026-07-01')).warnings.join()).toContain('2027-12-02');
    expect((await get('Article 26 AI Act', '2028-01-01')).warnings.join()).toContain('only in part');
  });

  test("a recital of a consolidated act is the original's, and says so", async () => {
    expect((await get('Recital 47 GDPR')).unit).toMatchObject({
      status: 'in_force',
      note: expect.stringContaining('original'),
      url: expect.stringContaining('32016R0679'),
    });
  });

  test('a corrigendum shows in English, and the French text says that it lacks it', async () => {
    expect((await get('Article 37(1)(c) GDPR')).unit.text).toContain('9 or personal');
    expect((await get('Article 37(1)(c) GDPR', '2017-01-01')).warnings.join()).toContain('2018-05-23');
    const french = await get('Article 37(1)(c) GDPR', undefined, { language: 'fr' });
    expect(french.warnings.join()).toContain('corrigendum');
    expect((await get(french.unit.citation)).unit).toEqual(french.unit);
  });

  test.each([
    'Annex I NIS2',
    'Annex VIII AI Act',
    'Article 3 AI Act',
    'Chapter III AI Act',
    'Chapter III eIDAS',
  ])('%s comes in bounded pages that reach the end', async (eid) => {
    const pages = await server.pages('get_unit', { eid });
    for (const { mcp } of pages) expect(mcp.output_bytes).toBeLessThanOrEqual(24_576);
    expect(pages[0].mcp.truncated || pages.length === 1).toBe(true);
    expect(sha256(pages.map(({ data }) => data.unit.text).join(''))).toBe(pages[0].data.unit.sha256);
  });
});
