import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { readText } from '../../src/ingest/read.js';
import { chooseLanguage } from '../../src/search/rank.js';
import { describeWithSources, sourceBytes } from '../support/shared.js';
import { edition, NO_VOCABULARY, search, withoutText } from './editions.js';

const ACTS = {
  'eu-gdpr': 'gdpr-2016-679-oj.en',
  'eu-nis2': 'nis2-2022-2555-oj.en',
  'eu-dora': 'dora-2022-2554-oj.en',
  'eu-ai-act': 'ai-act-2024-1689-oj.en',
  'eu-eidas': 'eidas-910-2014-consolidated-2024-10-18.en',
};

const unitsOf = (file) => readText(sourceBytes(`eu/${file}.xhtml`)).units;
const vocabularyOf = (pack) =>
  parse(readFileSync(new URL(`../../packs/${pack}/vocabulary.yaml`, import.meta.url), 'utf8')).en;

describeWithSources('five EU acts searched together', () => {
  const libraries = {};
  beforeAll(() => {
    const acts = Object.entries(ACTS).map(([pack, file]) => [unitsOf(file), vocabularyOf(pack)]);
    libraries.with = acts.map(([units, vocabulary]) => edition(units, vocabulary));
    libraries.without = acts.map(([units, vocabulary]) => edition(withoutText(units), vocabulary));
  }, 120_000);

  test.each([
    ['How long do I have to report a personal data breach?', 'eu-gdpr', /^art_33__para_1$/],
    ['we got hacked who do we tell', 'eu-gdpr', /^art_33(__|$)/],
    ['do we need a DPO', 'eu-gdpr', /^art_37(__|$)/],
    ['pseudonymization', 'eu-gdpr', /^art_4(__point_5)?$/],
    ['AI literacy', 'eu-ai-act', /^art_(4|3__point_56)$/],
  ])('`%s`, with and without the texts', (query, pack, eid) => {
    for (const library of [libraries.with, libraries.without]) {
      const { eids, hits, weak } = search(query, library);
      expect([Object.keys(ACTS)[hits[0].index], eids[0], weak]).toEqual([
        pack,
        expect.stringMatching(eid),
        false,
      ]);
    }
  });

  test('a question on another subject is weak', () => {
    expect(search('what is the speed limit on motorways', libraries.with).weak).toBe(true);
  });

  test('a French question without accents is answered from the French text', () => {
    const french = edition(unitsOf('gdpr-2016-679-oj.fr'), NO_VOCABULARY, 'fr');
    const query = "quel delai pour notifier une violation de donnees a l'autorite";
    expect(chooseLanguage(query, [libraries.with[0].index, french.index])).toBe(1);
    expect(search(query, [french]).eids[0]).toBe('art_33__para_1');
  }, 60_000);
});
