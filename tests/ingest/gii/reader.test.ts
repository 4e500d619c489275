import { expect, it } from 'vitest';
import { readText } from '../../../src/ingest/read.js';
import { Outline } from '../../../src/law/outline.js';
import { rangeCovering } from '../../../src/law/ranges.js';
import { describeWithSources, sourceBytes, sourceManifest } from '../../support/shared.js';
import { citationsOf } from '../cited.js';

const norm = (metadata, content = '', notes = '') =>
  `<norm><metadaten><jurabk>FährG 2031</jurabk>${metadata}</metadaten><textdaten><text><Content>${content}</Content></text><fussnoten><Content>${notes}</Content></fussnoten></textdaten></norm>`;
const provision = (name, content, notes?) => norm(`<enbez>${name}</enbez>`, content, notes);
const structure = (key, name) =>
  `<gliederungseinheit><gliederungskennzahl>${key}</gliederungskennzahl><gliederungsbez>${name}</gliederungsbez></gliederungseinheit>`;
const list = (...items) =>
  `<DL>${items.map(([number, words]) => `<DT>${number}</DT><DD><LA>${words}</LA></DD>`).join('')}</DL>`;
const HEAD = norm(
  '<amtabk>FährG</amtabk><langue>Gesetz über Fähren</langue><standangabe><standtyp>Hinweis</standtyp><standkommentar>Änderung noch nicht berücksichtigt</standkommentar></standangabe>',
);
const read = (...norms) =>
  readText(
    Buffer.from(
      `<!DOCTYPE dokumente SYSTEM "gii-norm.dtd"><dokumente builddate="20310506220000">${HEAD}${norms.join('')}</dokumente>`,
    ),
  );
const shape = ({ units }, field) => Object.fromEntries(units.map((unit) => [unit.eid, unit[field]]));

it('cites a § within an article, and tells the articles that have no text', () => {
  const reading = read(
    provision('Art 1', '<P>(gegenstandslos)</P>'),
    provision('Art 2', '<P>-</P>'),
    norm(structure('010', 'Art 3')),
    provision('§ 1', '<P>(1) Gänse zahlen.</P>'),
    provision('Anhang EV', '<P>Maßgaben.</P>'),
  );
  expect(shape(reading, 'status')).toMatchObject({ art_1: 'repealed', annex_EV: 'in_force' });
  expect(shape(reading, 'warnings').art_2).toEqual(['The source gives no text for this provision.']);
  expect(citationsOf(reading).art_3__sec_1__subsec_1).toBe('Art. 3 § 1 Abs. 1 FährG');
});

it('reads the act, its headings, Absätze, Nummern, Buchstaben and notes, but not its contents', () => {
  const items = list(['1.', `für Gänse ${list(['a)', 'weiße'])}`], ['2.', '(weggefallen)']);
  const reading = read(
    provision('Inhaltsübersicht', '<P>§ 1 Entgelt</P>'),
    norm(structure('010', 'Zweiter Abschnitt')),
    provision(
      '§ 1',
      `<P>(1) <SUP class="Rec">1</SUP>Es ist ${items} Entgelt zu zahlen.</P><P>(2) bis (3) (weggefallen)</P>`,
      '<P>Zur Anwendung</P>',
    ),
  );
  expect(reading).toMatchObject({
    reader: 'gii',
    short_title: 'FährG',
    date: '2031-05-06',
    work_iri: 'https://www.gesetze-im-internet.de/f_hrg_2031',
    warnings: [expect.stringContaining('noch nicht berücksichtigt')],
  });
  expect(shape(reading, 'status')).toEqual({
    dvs_2: 'in_force',
    sec_1: 'in_force',
    sec_1__subsec_1: 'in_force',
    sec_1__subsec_1__point_1: 'in_force',
    sec_1__subsec_1__point_1__point_a: 'in_force',
    sec_1__subsec_1__point_2: 'repealed',
    sec_1__subsec_2: 'repealed',
    sec_1__subsec_3: 'repealed',
  });
  expect(reading.units.slice(1, 3)).toMatchObject([
    { parent: 'dvs_2', notes: ['Zur Anwendung'] },
    { text: 'Es ist', closing_text: 'Entgelt zu zahlen.' },
  ]);
});

it('reads articles that are headings, and annexes with tables', () => {
  const table =
    '<table><tgroup><tbody><row><entry morerows="1">Gans</entry><entry>1</entry></row><row><entry>2</entry></row></tbody></tgroup></table>';
  const reading = read(
    norm(structure('010', 'Art 1'), '<P>Fähren fahren.</P>'),
    norm(structure('020', 'Art 2')),
    norm(`${structure('020', 'Art 2')}<enbez>§ 1</enbez>`, '<P>Gänse <Neu>zahlen</Neu>.</P>'),
    provision('Anlage 1 (zu § 1)', `<P>Tarif${table}</P>`),
  );
  expect(shape(reading, 'text')).toEqual({
    art_1: 'Fähren fahren.',
    art_2: '',
    art_2__sec_1: 'Gänse zahlen.',
    annex_1: 'Tarif',
    annex_1__row_1: 'Gans | 1',
    annex_1__row_2: 'Gans | 2',
  });
});

it('has one repealed entry for a range, which stands for each section in it', () => {
  const reading = read(provision('(XXXX) §§ 9b bis 11', '<P>(weggefallen)</P>'));
  expect(shape(reading, 'status')).toEqual({ 'secs_9b-11': 'repealed' });
  const asked = ['sec_9', 'sec_9a', 'sec_9b', 'sec_10__subsec_2', 'sec_11', 'sec_11a', 'sec_100', 'art_10'];
  expect(asked.filter((eid) => rangeCovering(eid, new Outline(reading.units)))).toEqual(asked.slice(2, 5));
});

describeWithSources('the official gesetze-im-internet files', () => {
  it.each(sourceManifest().filter(({ format }) => format === 'gii-xml'))(
    '$file',
    ({ file, expected, version_date }) => {
      const { units, date, warnings } = readText(sourceBytes(file));
      expect({
        sections: units.filter(({ kind }) => kind === 'section').length,
        repealed_range_entries: units.filter(
          ({ eid, status }) => eid.startsWith('secs_') && status === 'repealed',
        ).length,
        structure_headings: units.filter(({ kind }) => kind === 'division').length,
      }).toEqual({ ...expected, norm_elements: undefined });
      expect([date, warnings]).toEqual([version_date, []]);
    },
  );
});

it('numbers a division by its ordinal word, however high', () => {
  const names = [
    'Erstes Buch',
    'Siebenter Teil',
    'Achter Titel',
    'Einundzwanzigster Abschnitt',
    'Dreißigstes Kapitel',
  ];
  const { units } = read(
    ...names.map((name, at) => norm(structure(`0${at}0`, name))),
    provision('§ 1', '<P>Es gilt.</P>'),
  );
  expect(units.map(({ eid }) => eid)).toEqual(['book_1', 'part_7', 'title_8', 'dvs_21', 'chp_30', 'sec_1']);
});
