import { describe, expect, test } from 'vitest';
import { linkUnits } from '../../../src/law/links/links.js';
import { beekeeping, unitsOf } from '../invented-act.js';

const link = (units, language = 'en') => linkUnits(units, { names: ['Regulation (EU) 2031/7'], language });
const saying = (text, eid = 'art_5__para_1__subpara_2') =>
  link(beekeeping.map((unit) => (unit.eid === eid ? { ...unit, text } : unit)));

describe('references', () => {
  test.each([
    ['See paragraph 2.', ['art_5__para_2']],
    ['See point (a).', ['art_5__para_1__subpara_2__point_a']],
    ['See point (a) of the first subparagraph.', ['art_5__para_1__point_a']],
    ['See this Article and this Chapter.', ['art_5', 'chp_II']],
    ['See Section 1.', ['chp_II__sec_1']],
    ['See Articles 5 to 7 of this Regulation.', ['art_5', 'art_5a', 'art_7']],
    ['See Article 1 of Regulation (EU) 2031/7.', ['art_1']],
    ['See Annex III, except point 3 thereof.', ['annex_III', 'annex_III__point_3']],
    ['See paragraph 2 and Article 1 of Directive 2030/4/EU.', ['art_5__para_2', 'Directive 2030/4/EU']],
    ['See Article 1 and Article 2 TFEU.', ['TFEU', 'TFEU']],
    ['Directive 2030/4/EU applies, above all Article 2 thereof.', ['Directive 2030/4/EU']],
    ['See Article 2 of that Regulation.', ['that Regulation']],
    ['See Article 2 of the Treaty on Wild Bees.', ['Treaty on Wild Bees']],
    ['Despite Directive 2030/4/EU, paragraph 2 applies.', ['art_5__para_2']],
    ['See Article 99 and point (a) of the preceding paragraph.', [null, null]],
    ["Voir l'article 5, paragraphe 2, du présent règlement.", ['art_5__para_2']],
    ['Up to this point, an annex was enough.', []],
  ])('%s', (text, expected) => {
    expect(saying(text).references.map(({ to, act }) => to ?? act)).toEqual(expected);
  });

  test('a reference says where its words are', () => {
    const units = beekeeping.map((unit) =>
      unit.eid === 'art_7' ? { ...unit, closing_text: 'as in Article 1.' } : unit,
    );
    expect(link(units).references).toEqual([
      {
        from: 'art_7',
        part: 'closing_text',
        start: 6,
        end: 15,
        to: 'art_1',
        act: null,
        written: 'Article 1',
      },
    ]);
  });

  test('an amending provision and the text that it quotes refer to the amended act', () => {
    const { references, definitions, modifiers } = link(
      unitsOf(`
art_1 | Article 1 | Directive 2030/4/EU is amended as follows:
  art_1__point_1 | (1) | Article 2 is replaced by the following: ‘Article 1 shall not apply. ‘Hive’ means a box.’
art_2 | Article 2 | Article 1 applies from spring.`),
    );
    expect(references.map(({ to, act }) => to ?? act)).toEqual([
      'Directive 2030/4/EU',
      'Directive 2030/4/EU',
      'art_1',
    ]);
    expect([...definitions, ...modifiers]).toEqual([]);
  });
});

describe('modifiers', () => {
  test.each([
    ['Paragraph 2 shall not apply to wasps.', ['disapplies art_5__para_2']],
    ['Article 1 and Annex I do not apply in winter.', ['disapplies art_1', 'disapplies annex_I']],
    ['Subject to Article 1, Article 2 shall not apply.', ['disapplies art_2']],
    ['The obligation laid down in Article 1 shall not apply to wasps.', ['disapplies art_1']],
    ['The count referred to in Article 1 shall not be required in winter.', ['disapplies art_1']],
    ['By way of derogation from Article 1, hives may be moved.', ['derogates art_1']],
    ['Notwithstanding paragraph 2, hives may be moved.', ['derogates art_5__para_2']],
    ["L'article 2 ne s'applique pas aux guêpes.", ['disapplies art_2']],
    ["Par dérogation à l'article 2, la ruche reste.", ['derogates art_2']],
    ['The keepers referred to in Article 1 shall not apply smoke.', []],
    ['The keepers referred to in Article 1 shall not be required to pay.', []],
    ['Article 1 of Directive 2030/4/EU shall not apply.', []],
    ['A keeper may ask for a derogation from Article 1.', []],
  ])('%s', (text, expected) => {
    expect(saying(text).modifiers.map(({ effect, target }) => `${effect} ${target}`)).toEqual(expected);
  });

  test('a recital modifies nothing', () => {
    expect(saying('Article 1 does not apply to wasps.', 'rec_1').modifiers).toEqual([]);
  });
});

describe('defined terms', () => {
  const { definitions, uses } = link(
    unitsOf(`
art_1 | Article 1 | For the purposes of this Regulation:
  art_1__point_1 | (1) | ‘colony’ means bees with one queen;
  art_1__point_2 | (2) | ‘colony register’ or ‘CR’ means a list of colonies.
art_2 | Article 2
  art_2__para_1 | 1. | For the purposes of this Article, ‘colony’ means a swarm.
  art_2__para_2 | 2. | A colony may be caught.
art_3 | Article 3 | Colonies go in the colony register.
art_4 | Article 4 | Colony registers are public.`),
  );

  test('each has its unit and scope', () => {
    expect(definitions).toEqual([
      { term: 'colony', eid: 'art_1__point_1', scope: null },
      { term: 'colony register', eid: 'art_1__point_2', scope: null },
      { term: 'CR', eid: 'art_1__point_2', scope: null },
      { term: 'colony', eid: 'art_2__para_1', scope: 'art_2' },
    ]);
  });

  test('a use is of the longest term, in the narrowest scope', () => {
    expect(Object.fromEntries(uses)).toEqual({
      art_1__point_2: ['art_1__point_1'],
      art_2__para_2: ['art_2__para_1'],
      art_3: ['art_1__point_2', 'art_1__point_1'],
      art_4: ['art_1__point_2'],
    });
  });
});

test('a unit with more terms or targets than a call takes arguments is linked', () => {
  const { definitions } = saying(`‘hive’ means a box${' (‘skep’)'.repeat(150_000)}`);
  expect(definitions.map(({ term }) => term)).toEqual(['hive', 'skep']);

  const articles = Array.from({ length: 4000 }, (_, at) => `art_${at + 1} | Article ${at + 1}`);
  const [first, ...others] = unitsOf(articles.join('\n'));
  const text = `See Article 2 and Articles ${Array(40).fill('2 to 4000').join(', ')}.`;
  expect(link([{ ...first, text }, ...others]).references.at(-1).to).toBe('art_4000');
});
