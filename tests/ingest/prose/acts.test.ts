import { describe, expect, it } from 'vitest';
import { eids, read, unit } from './read.js';

describe('the number of a provision', () => {
  it.each([
    ['Article 5a', 'art_5a'],
    ['Art. 5 Ferries', 'art_5'],
    ['Article premier', 'art_1'],
    ['Article 5 bis', 'art_5a'],
    ['Art. 5bis', 'art_5bis'],
    ['Article L. 1121-1', 'art_L-1121-1'],
    ['§ 12', 'sec_12'],
    ['Section 3. Ferries', 'sec_3'],
    ['Sec. 3', 'sec_3'],
    ['Статья 20-1. Паромы', 'art_20-1'],
  ])('reads %s as %s', (heading, eid) => {
    expect(read(heading, 'A ferry shall float.').units).toMatchObject([
      { eid, text: 'A ferry shall float.' },
    ]);
  });

  it('is not a reference, a quotation or a number out of order', () => {
    const reading = read(
      'Article 1',
      'A ferry shall float.',
      'Article 6 shall apply to rafts.',
      'The following is inserted:',
      '‘Article 2',
      'Oars',
      'Article 3',
      '1. A ferry has oars.’;',
      'Article 2',
      'A raft shall float.',
      'Article 1',
      'Article 3',
      'That is all.',
    );
    expect(eids(reading).filter((eid) => !eid.includes('__'))).toEqual(['art_1', 'art_2', 'art_3']);
    expect(unit(reading, 'art_2').text).toBe('A raft shall float.');
    expect(reading.warnings).toEqual([expect.stringContaining('out of order')]);
  });

  it('warns of a gap', () => {
    expect(read('§ 1', 'Eins gilt.', '§ 4', 'Vier gilt.').warnings).toEqual([
      expect.stringContaining('`§ 1` to `§ 4`'),
    ]);
  });
});

it('reads a Commonwealth act', () => {
  const reading = read(
    'FERRIES ACT, 1990',
    'ARRANGEMENT OF SECTIONS',
    'PART I',
    '1. Short title.',
    '2. Interpretation.',
    '3. Licences.',
    'FIRST SCHEDULE',
    'BE IT ENACTED as follows:',
    'PART I',
    'PRELIMINARY',
    '1. Short title.—(1) This Act may be called the Ferries Act.',
    'Interpretation',
    '2. In this Act—',
    '“ferry” means a boat.',
    'Licences',
    '3. (1) (a) No person shall run a ferry.',
    'Illustrations.',
    '(I) X rows a raft.',
    '(b) This includes rafts.',
    '(1A) [Repealed]',
    'FIRST SCHEDULE',
    '1. (1) A form must be signed.',
  );
  expect(eids(reading).join(' ')).toBe(
    'part_I sec_1 sec_1__subsec_1 sec_2 sec_2__def_ferry sec_3 sec_3__subsec_1 sec_3__subsec_1__para_a ' +
      'sec_3__subsec_1__para_b sec_3__subsec_1A annex_1 annex_1__para_1 annex_1__para_1__subpara_1',
  );
  expect(reading.units.flatMap(({ heading }) => heading ?? [])).toEqual([
    'PRELIMINARY',
    'Short title',
    'Interpretation',
    'Licences',
  ]);
  expect(unit(reading, 'sec_3__subsec_1A')).toMatchObject({ status: 'repealed', text: '' });
  expect(reading).toMatchObject({ title: 'FERRIES ACT, 1990', language: 'en', warnings: [] });
});

it('reads a German act', () => {
  const reading = read(
    'Fährgesetz',
    'Stand: 01.02.2024',
    'Erster Abschnitt',
    'Allgemeines',
    '§ 1 Pflichten',
    '(1) Der Fährmann muss',
    '1. auf die Fähre achten, das heißt',
    'a) rudern, und zwar',
    'aa) nicht zu schnell.',
    '§ 2 Abs. 2 gilt entsprechend.',
    '§§ 2 bis 4 (weggefallen)',
    '§ 5 Aufgehoben',
    'Anlage 1 (zu § 1)',
    'Die Ruder sind aus Holz.',
  );
  expect(eids(reading)).toEqual(
    expect.arrayContaining(['dvs_1', 'sec_1__subsec_1__point_1__point_a__point_aa', 'annex_1']),
  );
  expect(reading.units.filter(({ status }) => status === 'repealed').map(({ eid }) => eid)).toEqual([
    'secs_2-4',
    'sec_5',
  ]);
  expect(reading).toMatchObject({ language: 'de', date: '2024-02-01', warnings: [] });
});

it('reads a French code', () => {
  const reading = read(
    'Livre Ier : Les bacs',
    'Section 1 : Nombre',
    'Article L. 1-1',
    'I. - Le bac sert dans les cas suivants :',
    '1° Le passage du fleuve.',
    'Article L. 1-2 (abrogé)',
  );
  expect(eids(reading).join(' ')).toBe(
    'book_I book_I__sec_1 art_L-1-1 art_L-1-1__para_I art_L-1-1__para_I__point_1 art_L-1-2',
  );
  expect(reading.units.at(-1).status).toBe('repealed');
});

it('keeps Kazakh editorial notes apart from the law', () => {
  const reading = read(
    'Глава 1. ПАРОМЫ',
    'Параграф 1. Весла',
    'Статья 1. Весла',
    '1. Весла бывают:',
    '1) длинные;',
    'Примечание ИЗПИ!',
    'Подпункт 1-1) предусматривается исключить.',
    '1-1) средние;',
    '2) исключен Законом РК от 01.01.2020 № 1-VI.',
    'Сноска. Статья 1 с изменениями.',
    'Статья 2. Плоты',
    'Сноска. Статья 2 исключена Законом РК от 01.01.2020 № 1-VI.',
    'Статья 3. Лодки',
    'Примечание. Лодкой признается и плот.',
  );
  expect(unit(reading, 'chp_1__subchp_1').heading).toBe('Весла');
  expect(unit(reading, 'art_1').notes).toEqual(['Сноска. Статья 1 с изменениями.']);
  expect(unit(reading, 'art_1__para_1__point_1-1')).toMatchObject({
    status: 'in_force',
    notes: [expect.stringContaining('ИЗПИ')],
  });
  expect(['art_1__para_1__point_2', 'art_2'].map((eid) => unit(reading, eid).status)).toEqual([
    'repealed',
    'repealed',
  ]);
  expect(unit(reading, 'art_3').text).toContain('Лодкой');
});

it('does not take a listed word for a repeal', () => {
  const reading = read('Article 1', 'A record may be:', '(a) deleted;', '(b) revoked by its owner.');
  expect(reading.units.map(({ status }) => status)).toEqual(['in_force', 'in_force', 'in_force']);
});

it('reads recitals, and sets the signatures aside', () => {
  const reading = read(
    'Whereas:',
    '(1) Ferries matter.',
    'HAVE ADOPTED THIS REGULATION:',
    'Article 1',
    'A ferry shall float.',
    'Done at Dover, 1 May 2020.',
    'The President',
    'ANNEX I',
    '1. Oars are wooden.',
  );
  expect(reading.units.map(({ eid, text }) => [eid, text])).toEqual([
    ['rec_1', 'Ferries matter.'],
    ['art_1', 'A ferry shall float.'],
    ['annex_I', ''],
    ['annex_I__point_1', 'Oars are wooden.'],
  ]);
});

it('reads sections that start again in each article as its parts', () => {
  const reading = read(
    'ARTICLE I',
    'Section 1. All may join.',
    'Section 2. All may leave.',
    'ARTICLE II',
    'Section 1. Dues are paid.',
  );
  expect(eids(reading)).toEqual(['art_I', 'art_I__sec_1', 'art_I__sec_2', 'art_II', 'art_II__sec_1']);
});
