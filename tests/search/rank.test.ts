import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chooseLanguage } from '../../src/search/rank.js';
import {
  edition,
  HARBOUR,
  HARBOUR_VOCABULARY,
  NO_VOCABULARY,
  search,
  unit,
  withoutText,
} from './editions.js';

const harbour = edition(HARBOUR, HARBOUR_VOCABULARY);
const found = (query) => search(query, [harbour]).eids;
const flat = (texts, language = 'en') =>
  edition(
    texts.map((text, at) => unit(`p${at}`, text)),
    NO_VOCABULARY,
    language,
  );

describe('words', () => {
  test.each(['AI', '12/345', 'license?', '"steered'])('`%s` finds its paragraph', (query) => {
    expect(found(query)).toEqual(['art_3__para_2']);
  });

  test.each(['', 'NOT OR (', '*', 'constructor __proto__', 'ballast'])('`%s` finds nothing', (query) => {
    expect(search(query, [harbour])).toMatchObject({ hits: [], weak: true });
  });

  test('a word reaches its kin, which count for less', () => {
    expect(search('disclose', [flat(['Disclosure.', 'Disclosed.', 'Discharge.'])]).eids).toEqual([
      'p1',
      'p0',
    ]);
  });

  test('the form that was typed comes first', () => {
    expect(search('controller', [flat(['Control.', 'Controller.'])]).eids).toEqual(['p1', 'p0']);
  });

  test('words side by side beat the same words apart', () => {
    expect(search('pilot boat', [flat(['Boat crew pilot.', 'Crew pilot boat.'])]).eids).toEqual(['p1', 'p0']);
  });
});

describe('the tree', () => {
  test('a point is read with its lead-in and its heading', () => {
    expect(found('are dredgers free of charge')[0]).toMatch(/^art_3__para_1/);
    expect(found('dues of lifeboats')[0]).toBe('art_3__para_1__point_a');
  });

  test('words of the lead-in or the closing text give the paragraph', () => {
    expect(found('free of charge')).toEqual(['art_3__para_1']);
    expect(found('winter')).toEqual(['art_3__para_1']);
  });

  test('a heading gives the first paragraph', () => {
    expect(
      search('lights', [
        edition([
          unit('art_1', '', { heading: 'Lights' }),
          unit('art_1__para_1', 'Red.'),
          unit('art_1__para_2', 'Green.'),
        ]),
      ]).eids,
    ).toEqual(['art_1__para_1', 'art_1__para_2']);
  });

  test('a division leads to its articles and is no hit', () => {
    expect(found('navigation')).toContain('art_2__para_1');
    expect(found('navigation')).not.toContain('chp_I');
  });

  test('a provision comes before the recital that says the same', () => {
    expect(found('notify the harbour office').slice(0, 2)).toEqual(['art_2__para_1', 'rec_1']);
  });

  test('a defined term gives its definition first', () => {
    expect(found('what does berth mean')[0]).toBe('art_1__point_a');
    expect(found('berth')[0]).toBe('art_1__point_a');
  });

  test('one article does not fill the list', () => {
    const paragraphs = [1, 2, 3, 4, 5, 6].map((n) => unit(`art_1__para_${n}`, 'Buoys, buoys.'));
    const act = edition([unit('art_1', ''), ...paragraphs, unit('art_2', 'Ships avoid buoys.')]);
    expect(search('buoys', [act], 3).eids).toContain('art_2');
  });

  test('passages rank the same under the name of their document', () => {
    const texts = ['Buoys are red.', 'Buoys float.', 'Red flags.', 'Buoys, buoys.'];
    const grouped = edition([
      unit('doc', ''),
      ...texts.map((text, at) => unit(`p${at}`, text, { parent: 'doc' })),
    ]);
    const scores = (act) => search('red buoys', [act]).hits.map(({ score }) => score);
    expect(scores(grouped)).toEqual(scores(flat(texts)));
  });
});

describe('vocabulary', () => {
  test.each(['slicks', 'our oil is leaking', 'oil tank leak', 'HO'])(
    '`%s` finds the legal wording',
    (query) => {
      expect(search(query, [edition(HARBOUR, { ...HARBOUR_VOCABULARY, summaries: {} })]).eids[0]).toBe(
        'art_2__para_1',
      );
    },
  );

  test('a short phrase needs its stop word', () => {
    expect(found('tie up')).toContain('art_3__para_1');
    expect(found('tie')).toEqual([]);
  });

  test("an article's summary helps its best paragraph", () => {
    expect(found('pollution ink')[0]).toBe('art_2__para_3');
  });

  test('a way of asking prefers the words that answer it', () => {
    const act = flat(['Report in ink.', 'Report within six hours.']);
    expect(search('report', [act]).eids).toEqual(['p0', 'p1']);
    expect(search('how long to report', [act]).eids).toEqual(['p1', 'p0']);
  });

  test('without text, summaries answer, through synonyms in both directions', () => {
    const bare = edition(withoutText(HARBOUR), HARBOUR_VOCABULARY);
    for (const query of ['pollution', 'slick', 'spillage'])
      expect(search(query, [bare]).eids).toEqual(['art_2']);
    expect(search('rescue craft', [bare]).eids).toEqual(['art_3__para_1']);
  });
});

describe('several indexes', () => {
  const french = flat(['Le capitaine signale les déversements.', 'Le ponton est gratuit.'], 'fr');

  test('the same words score the same in a small act and a large one', () => {
    const large = flat([
      'Pilots board at dawn.',
      ...Array.from({ length: 300 }, (_, n) => `Rule ${n} on cranes.`),
    ]);
    const { hits } = search('pilots at dawn', [flat(['Pilots board at dawn.']), large]);
    expect(hits.map(({ index }) => index)).toEqual([0, 1]);
    expect(hits[0].score).toBe(hits[1].score);
  });

  test('a full match beats a partial one in another language, or with text', () => {
    expect(search('berth pour un deversement signale', [harbour, french]).hits[0].index).toBe(1);
    const bare = edition(withoutText(HARBOUR), HARBOUR_VOCABULARY);
    expect(search('rescue craft', [flat(['Craft fairs.', 'Cranes.']), bare]).hits[0].index).toBe(1);
  });

  test.each([
    ['who must notify a spillage', 0],
    ['qui signale le déversement', 1],
    ['capitaine', 1],
    ['xyzzy', 0],
  ])('`%s` is in language %i', (query, expected) => {
    expect(chooseLanguage(query, [harbour.index, french.index])).toBe(expected);
  });
});

test('a result is weak when most of the query is not in it', () => {
  expect(search('lifeboats pension divorce', [harbour])).toMatchObject({
    weak: true,
    eids: ['art_3__para_1__point_a'],
  });
  expect(search('slick', [harbour]).weak).toBe(false);
});

test('any query gives ordered hits, none inside another, and a shorter list is a prefix', () => {
  const words = fc.constantFrom(...HARBOUR.flatMap(({ text }) => text.split(' ')));
  const queries = fc.array(fc.oneof(words, fc.string({ unit: 'binary' }))).map((parts) => parts.join(' '));
  fc.assert(
    fc.property(queries, fc.nat(4), (query, limit) => {
      const { eids, hits } = search(query, [harbour], 20);
      const scores = hits.map(({ score }) => score);
      expect(scores.every((score) => score > 0 && Number.isFinite(score))).toBe(true);
      expect(scores).toEqual(scores.toSorted((a, b) => b - a));
      expect(eids.filter((eid) => eids.some((other) => eid.startsWith(`${other}__`)))).toEqual([]);
      expect(search(query, [harbour], limit).eids).toEqual(eids.slice(0, limit));
    }),
    { seed: 1 },
  );
});
