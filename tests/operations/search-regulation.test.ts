import { expect, test } from 'vitest';
import { callCli } from '../support/cli.js';
import { fullRoot } from '../support/roots.js';
import { useServer } from '../support/server.js';
import { describeWithSources } from '../support/shared.js';

describeWithSources('search_regulation on real law', () => {
  const server = useServer(fullRoot);
  const search = (query, more = {}) => server.data('search_regulation', { query, ...more });
  const citations = async (query, more?) =>
    (await search(query, more)).matches.map(({ citation }) => citation);

  test.each(['breach?', 'high-risk', '"third-party', '2016/679', 'AI literacy', 'GDPR'])(
    '%s has hits',
    async (query) => {
      expect(await citations(query)).not.toEqual([]);
    },
  );

  test.each(['NOT OR (', 'zzyzx qwfp', '***', '\u0000'])('%j is an honest none', async (query) => {
    expect((await search(query)).warnings.join()).toContain('does not show that the law is silent');
  });

  test.each([
    ['we got hacked who do we tell', /^Article 33\b.*GDPR/],
    ['do we need a DPO', /^Article 37\b.*GDPR/],
    ['pseudonymization', /^Article 4\(5\) GDPR/],
    ['AI literacy', /^Article 4\b.*AI Act/],
    ['délai de notification d’une violation de données', /^article 33\b.*RGPD/],
  ])('%s', async (query, expected) => {
    expect(await citations(query, { limit: 3 })).toContainEqual(expect.stringMatching(expected));
  });

  test.each([
    'Art. 6(1)(f) GDPR',
    'gdpr article 6 1 f',
    'Article 6(1), point (f), of Regulation (EU) 2016/679',
    'what does Art. 6(1)(f) GDPR allow?',
  ])('the pinpoint in %s comes first, within its sentence', async (query) => {
    expect((await search(query)).matches[0]).toMatchObject({
      citation: 'Article 6(1)(f) GDPR',
      lead_in: expect.stringContaining('lawful only if'),
      closing: expect.stringContaining('public authorities'),
    });
  });

  test.each(['Article 999 GDPR', 'Annex XX of the AI Act', 'Article 6 of Directive 95/46/EC'])(
    "%s never gets a neighbour's text",
    async (query) => {
      const { matches, warnings } = await search(query);
      expect(matches).toEqual([]);
      expect(warnings[0]).toMatch(/does not exist\. Nearest|not among the acts/);
    },
  );

  test('an act named in the query confines it, and a fixture answers only when named', async () => {
    const packs = async (query) => [
      ...new Set((await search(query, { limit: 10 })).matches.map(({ pack_id }) => pack_id)),
    ];
    expect(await packs('incident reporting under NIS2')).toEqual(['eu-nis2']);
    expect(await packs('operators shall keep a register of incidents')).not.toContain('fixreg');
    expect(await packs('fixreg register of incidents')).toEqual(['fixreg']);
  });

  test.each([
    ['COPPA breach notification', {}, 'has the word `COPPA`'],
    ['breach notification under ccpa', {}, 'has the word `ccpa`'],
    ['fines under the Digital Markets Act', {}, '`Digital Markets Act` is not among'],
    ['what does Article 33 say', {}, '`Article 33` was not looked up'],
    ['wallet', { pack_id: 'eu-eidas', as_of: '2023-01-01' }, 'changes on 2024-05-20'],
    [
      'incident',
      { language: 'fr' },
      'none was searched, for Bürgerliches Gesetzbuch, Regulation (EU) 2024/1689',
    ],
  ])('%s %j says what was not searched', async (query, more, warning) => {
    expect((await search(query, more)).warnings.join()).toContain(warning);
  });

  test.each([
    'do we need a DPO',
    'Which Regulation covers ICT risk?',
    'DPIA under the General Data Protection Regulation',
  ])('%s names no act that is missing', async (query) => {
    expect((await search(query)).warnings.join()).not.toContain('no match is from');
  });

  test('the date chooses the text', async () => {
    const wallet = (as_of) =>
      citations('European Digital Identity Wallet', { pack_id: 'eu-eidas', as_of, limit: 10 });
    expect((await wallet('2025-01-01')).join()).toContain('Article 5a');
    expect((await wallet('2023-01-01')).join()).not.toContain('Article 5a');
    expect((await search('risk', { as_of: '2020-01-01' })).warnings.join()).toContain(
      '2024/1689 was not yet in force',
    );
  });

  test('the closure holds the enclosing provision, the definitions and what disapplies or amends', async () => {
    const records = await search('Article 30(1) GDPR');
    expect(records.context).toMatchObject([{ eid: 'art_30', heading: expect.stringContaining('Records') }]);
    expect(records.definitions).toContainEqual(
      expect.objectContaining({
        term: 'controller',
        eid: 'art_4__point_7',
        text: expect.stringContaining('means'),
      }),
    );
    expect(records.modifiers).toContainEqual(
      expect.objectContaining({
        eid: 'art_30__para_5',
        effect: 'disapplies',
        text: expect.stringContaining('250'),
      }),
    );
    expect((await search('Article 4 AI Act')).modifiers).toContainEqual(
      expect.objectContaining({ effect: 'amends', basis: expect.stringContaining('2026/1744') }),
    );
  });

  test('every citation that a result prints resolves back to its unit', async () => {
    for (const query of [
      'penalties and fines',
      'critical infrastructure sectors',
      'qualified certificate',
      'consentement de la personne',
    ]) {
      const { matches, context, definitions, modifiers } = await search(query, { limit: 8 });
      for (const { citation, eid, pack_id } of [...matches, ...context, ...definitions, ...modifiers]) {
        expect((await server.data('get_unit', { eid: citation })).unit).toMatchObject({ eid, pack_id });
      }
    }
  });

  test('a large result is bounded, and its pages give what the CLI gives whole', async () => {
    const args = { query: 'supervisory authority cooperation', limit: 60 };
    const pages = await server.pages('search_regulation', args);
    const whole = await callCli(await fullRoot(), 'search_regulation', args);
    expect(pages.length).toBeGreaterThan(1);
    expect(pages[0].mcp.truncated).toBe(true);
    expect(pages[0].data.totals.matches).toBe(60);
    expect(pages[0].data.definitions).not.toEqual([]);
    expect(pages.flatMap(({ data }) => data.matches.map(({ citation }) => citation))).toEqual(
      whole.data.matches.map(({ citation }) => citation),
    );
    expect(whole.mcp.truncated).toBe(false);
  });
});
