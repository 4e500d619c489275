import { expect, it } from 'vitest';
import { readText } from '../../../src/ingest/read.js';
import { describeWithSources, sourceBytes, sourceManifest } from '../../support/shared.js';
import { eids, read, unit } from './read.js';

const KAZAKH = 'kz/labour-code-undated.ru.txt';
const SWISS = 'ch/data-protection-act-2025-07-07.de.md';

const articlesOf = ({ units }) => units.filter(({ kind }) => kind === 'article');
const entryOf = (name) => sourceManifest().find(({ file }) => file === name);

describeWithSources('official texts as prose', () => {
  it('reads the Kazakh Labour Code', () => {
    const reading = readText(sourceBytes(KAZAKH));
    const articles = articlesOf(reading);
    expect({
      articles: articles.length,
      last_article: articles.at(-1).eid.slice(4),
      hyphenated_articles: articles.filter(({ eid }) => eid.includes('-')).length,
      article_numbers_without_heading: articles.filter(({ heading }) => heading === null),
    }).toEqual(entryOf(KAZAKH).expected);
    expect(reading).toMatchObject({ language: 'ru', date: null, warnings: [] });
    expect(unit(reading, 'art_117').status).toBe('repealed');
    expect(reading.units.filter(({ text }) => /Сноска|ИЗПИ|НАЗАРБАЕВ/.test(text))).toEqual([]);
  });

  it('reads the Swiss Data Protection Act', () => {
    const { expected, version_date: date, official_url: url } = entryOf(SWISS);
    const reading = readText(sourceBytes(SWISS));
    expect(articlesOf(reading)).toHaveLength(expected.articles);
    // The preamble, which is no unit, cites the first two.
    expect(reading.units.flatMap(({ notes }) => notes ?? [])).toHaveLength(expected.footnotes - 2);
    expect(reading).toMatchObject({ language: 'de', date, url, warnings: [] });
    expect(unit(reading, 'art_5__point_c__point_3').text).toContain('genetische');
  });

  it.each([KAZAKH, SWISS])('reads %s alike with a BOM, CRLF and non-breaking spaces', (file) => {
    const clean = sourceBytes(file).toString();
    const saved = `\uFEFF${clean.replaceAll('\n', '\r\n').replaceAll(/ (?=\d)/g, '\u00A0')}`;
    expect(read(saved)).toEqual(read(clean));
  });

  it.each(['en', 'fr'])('gives the GDPR in %s, as wrapped text, the eIds of its HTML', (language) => {
    const html = readText(sourceBytes(`eu/gdpr-2016-679-oj.${language}.xhtml`));
    const enacted = html.units.filter(({ eid }) => !eid.startsWith('rec_'));
    const linesOf = (parent) =>
      enacted
        .filter((child) => child.parent === parent)
        .flatMap(({ eid, kind, num, heading, text, closing_text }) => [
          ...(kind === 'paragraph' ? [`${num ?? ''} ${text}`.trim()] : [num, heading, text]),
          ...linesOf(eid),
          closing_text,
        ]);
    const paragraphs = linesOf(null).flatMap((text) => text?.split('\n') ?? []);
    const wrapped = paragraphs.map((text) => `${text} `.replaceAll(/(.{1,72}) /g, '$1\n'));
    expect(eids(read(...wrapped))).toEqual(enacted.map(({ eid }) => eid));
  });
});
