import { beforeAll, expect, it } from 'vitest';
import { readSource } from '../../../src/ingest/read.js';
import { describeWithSources, sourceBytes, sourceManifest } from '../../support/shared.js';

const CODE = 'kz/labour-code-2026-01-20.ru.pdf';
const GAZETTE = 'in/digital-personal-data-protection-act-2023.en.pdf';
const CONSTITUTION = 'kz/constitution-2026.ru.docx';
const EARLIER_CODE = 'kz/labour-code-undated.ru.txt';

describeWithSources('the official PDF and Word files', () => {
  const read = {};
  const expectedOf = (file) => sourceManifest().find((entry) => entry.file === file).expected;
  const unitsOf = (file, kind) => read[file].units.filter((unit) => unit.kind === kind);
  const unitOf = (file, eid) => read[file].units.find((unit) => unit.eid === eid);

  beforeAll(async () => {
    for (const file of [CODE, GAZETTE, CONSTITUTION, EARLIER_CODE])
      read[file] = await readSource(sourceBytes(file));
  });

  it.each([
    [CODE, 'Трудовой кодекс Республики Казахстан'],
    [CONSTITUTION, 'Конституция Республики Казахстан'],
  ])('%s has its title and articles', (file, title) => {
    const numbers = unitsOf(file, 'article').map(({ eid }) => eid.slice('art_'.length));
    expect(expectedOf(file)).toMatchObject({
      articles: numbers.length,
      last_article: numbers.at(-1),
      hyphenated_articles: numbers.filter((number) => number.includes('-')).length,
    });
    expect(read[file]).toMatchObject({ title, language: 'ru', jurisdiction: 'KZ', warnings: [] });
  });

  it('the gazette has its sections, each with the heading from its margin', () => {
    expect(expectedOf(GAZETTE)).toMatchObject({
      sections: unitsOf(GAZETTE, 'section').filter(({ heading }) => heading).length,
      chapters: unitsOf(GAZETTE, 'division').length,
      schedules: unitsOf(GAZETTE, 'annex').length,
    });
    expect(read[GAZETTE].title).toMatch(/^the digital personal data protection act/i);
    expect(unitOf(GAZETTE, 'sec_9').heading).toContain('data of children');
    expect(unitOf(GAZETTE, 'sec_2__para_a').notes).toEqual(['24 of 1997.']);
    expect(unitOf(GAZETTE, 'sec_7__para_f').text).toContain('medical emergency');
    expect(JSON.stringify(read[GAZETTE].units)).not.toContain('GAZETTE OF INDIA');
  });

  it('the Code in PDF has the words of an earlier copy in plain text, but for the amended articles', () => {
    const wordsOf = (file) =>
      new Map(
        read[file].units
          .filter(({ eid }) => eid.startsWith('art_'))
          .map(({ eid, heading, text }) => [eid, `${heading} ${text}`.replaceAll(/\s/g, '')]),
      );
    const [later, earlier] = [wordsOf(CODE), wordsOf(EARLIER_CODE)];
    const differing = [...later.keys(), ...earlier.keys()].filter(
      (eid) => later.get(eid) !== earlier.get(eid),
    );
    const articles = new Set(differing.map((eid) => eid.split('__')[0]));
    const isAmended = (article) =>
      read[CODE].units.some(
        ({ eid, notes = [] }) =>
          `${eid}__`.startsWith(`${article}__`) && /от [\d.]{6}202[56]/.test(notes.join()),
      );
    expect([...articles].filter((article) => !isAmended(article))).toEqual([]);
    expect(new Set(differing).size).toBeLessThan(later.size / 20);
  });
});
