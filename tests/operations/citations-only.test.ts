import { describe, expect, test } from 'vitest';
import { fullRoot, offlineRoot } from '../support/roots.js';
import { useServer } from '../support/server.js';
import { describeWithSources } from '../support/shared.js';

describe('packs built without their texts', () => {
  const server = useServer(offlineRoot);

  test('are labelled, and say how to get the text', async () => {
    const { packs } = await server.data('list_packs', { jurisdiction: 'eu' });
    expect(packs.find(({ pack_id }) => pack_id === 'eu-gdpr')).toMatchObject({
      readiness_label: 'citations_only',
      fetch_command: 'lexpin add eu-gdpr',
    });
    const { works } = await server.data('get_pack', { pack_id: 'eu-eidas' });
    expect(works[0].editions.map(({ date, has_text }) => [date, has_text])).toEqual([
      ['2014-07-23', false],
      ['2024-05-20', false],
      ['2024-10-18', false],
    ]);
  });

  test('find the provision from their summaries, and pass none off as its text', async () => {
    const { matches } = await server.data('search_regulation', {
      query: 'How long do I have to report a personal data breach?',
      limit: 3,
    });
    expect(matches.find(({ citation }) => /^Article 33\b.*GDPR/.test(citation))).toMatchObject({
      text: null,
      text_status: 'not_fetched',
      fetch_command: 'lexpin add eu-gdpr',
      summary: expect.any(String),
    });
  });

  test('are listed by release, and one that is not served is refused', async () => {
    const { packs } = await server.data('list_packs', { release: 'eu-gdpr@2026.12' });
    expect(packs).toMatchObject([{ pack_id: 'eu-gdpr' }]);
    expect((await server.error('list_packs', { release: 'eu-gdpr@1999' })).code).toBe('release_not_served');
  });

  test('an empty list says which filter emptied it', async () => {
    expect(await server.data('list_packs', { jurisdiction: 'JP' })).toMatchObject({
      packs: [],
      warnings: [expect.stringContaining('`JP`')],
    });
  });

  describeWithSources('beside the same packs with their texts', () => {
    const full = useServer(fullRoot);

    test.each([
      ['Article 19 eIDAS', '2025-01-01'],
      ['Article 5a(4) eIDAS', '2025-01-01'],
      ['Article 26 AI Act', '2026-08-01'],
      ['Article 37(1)(c) GDPR', '2020-01-01'],
      ['Recital 47 GDPR', '2020-01-01'],
    ])('%s has the same dates, digests and history on %s', async (eid, as_of) => {
      const facts = async (from) => {
        const { unit, versions } = await from.data('get_unit', { eid, as_of });
        return [
          versions,
          ...['eid', 'citation', 'status', 'sha256', 'application', 'url'].map((field) => unit[field]),
        ];
      };
      expect(await facts(server)).toEqual(await facts(full));
    });

    test('the diff is classified alike', async () => {
      const changes = async (from) =>
        (await from.pages('diff_releases', { pack_id: 'eu-ai-act', from: '2025-01-01' })).flatMap(
          ({ data }) =>
            data.changes.map(({ eid, change, classification, basis }) => [
              eid,
              change,
              classification,
              basis,
            ]),
        );
      expect(await changes(server)).toEqual(await changes(full));
    });
  });
});
