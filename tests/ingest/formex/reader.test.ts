import { describe, expect, it } from 'vitest';
import { refusalOf } from '../refusal.js';
import { act, alinea, annex, article, manifest, np, paragraph, read, wordsOf } from './invented.js';

const OPEN = '<QUOT.START CODE="2018"/>';
const CLOSE = '<QUOT.END CODE="2019"/>';
const only = (body) => read(act(article(1, body)));

describe('a Formex act', () => {
  it('says what it is', () => {
    expect(only(alinea('Lamps shine.'))).toMatchObject({
      reader: 'formex',
      title: 'REGULATION (EU) 2031/77 of 4 March 2031 on lamps',
      designation: 'Regulation (EU) 2031/77',
      work_iri: 'http://data.europa.eu/eli/reg/2031/77/oj',
      date: '2031-03-04',
      language: 'en',
      warnings: [],
    });
  });

  it('prints quotation marks, numbers and powers, and keeps the words of unknown elements', () => {
    const words = `A ${OPEN}lamp${CLOSE} gives <FT TYPE="NUMBER">15000</FT> or 10<HT TYPE="SUP">6</HT> <NOVEL>lu</NOVEL>mens.`;
    expect(wordsOf(only(alinea(words)))).toEqual({ art_1: 'A ‘lamp’ gives 15 000 or 10⁶ lumens.' });
  });

  it('keeps a footnote out of the sentence that cites it', () => {
    const { units } = only(alinea('Wicks<NOTE NOTE.ID="E1"><P>Of cotton.</P></NOTE> are dry.'));
    expect(units.at(-1)).toMatchObject({ text: 'Wicks are dry.', notes: ['Of cotton.'] });
  });

  it('reads quoted provisions as text', () => {
    const quoted = `<QUOT.S><ARTICLE><TI.ART>${OPEN}Article 2</TI.ART>${paragraph(1, `Oil is taxed.${CLOSE}`)}</ARTICLE></QUOT.S>`;
    expect(wordsOf(only(alinea(`<P>This is inserted:</P><P>${quoted};</P>`)))).toEqual({
      art_1: 'This is inserted:\n‘Article 2\n1. Oil is taxed.’;',
    });
  });

  it('reads lists of dashes and of definitions', () => {
    const dashes = '<LIST TYPE="DASH"><ITEM><P>oil,</P></ITEM><ITEM><P>gas.</P></ITEM></LIST>';
    const terms = `<DLIST SEPARATOR=":"><DLIST.ITEM><PREFIX>(a)</PREFIX><TERM>wick</TERM><DEFINITION><P>a cord for:</P>${dashes}</DEFINITION></DLIST.ITEM></DLIST>`;
    expect(wordsOf(only(alinea(`<P>Here:</P>${terms}`)))).toEqual({
      art_1: 'Here:',
      art_1__point_a: 'wick: a cord for:',
      art_1__point_a__indent_1: 'oil,',
      art_1__point_a__indent_2: 'gas.',
    });
  });

  it('keeps the paragraphs under cross-headings in their article', () => {
    const under = (heading, body) => `<SUBDIV><TITLE><TI><P>${heading}</P></TI></TITLE>${body}</SUBDIV>`;
    const reading = only(under('Oil', paragraph(1, 'Oil burns.')) + under('Gas', paragraph(2, 'Gas burns.')));
    expect(wordsOf(reading)).toMatchObject({ art_1__para_1: 'Oil burns.', art_1__para_2: 'Gas burns.' });
  });

  it('reads rows, with block titles, spanning cells and the notes of the table', () => {
    const table = `<TBL><GR.NOTES><NOTE NOTE.ID="E1"><P>At night.</P></NOTE></GR.NOTES><CORPUS><BLK><TI.BLK>Lamps</TI.BLK>
      <ROW><CELL ROWSPAN="2">Oil</CELL> <CELL>red<NOTE NOTE.REF="E1"/></CELL></ROW><ROW><CELL>green</CELL></ROW></BLK></CORPUS></TBL>`;
    const { units } = read(annex('ANNEX I', table));
    expect(units.slice(1).map(({ text, notes }) => [text, notes])).toEqual([
      ['Lamps', undefined],
      ['Oil | red', ['At night.']],
      ['Oil | green', undefined],
    ]);
  });

  it('warns of a formula, and does not flatten it', () => {
    const reading = only(
      alinea('The fee is <FORMULA><EXPR>a</EXPR><OP.MATH TYPE="DIV"/><EXPR>b</EXPR></FORMULA>'),
    );
    expect(wordsOf(reading)).toEqual({ art_1: 'The fee is' });
    expect(reading.warnings).toEqual([expect.stringContaining('`art_1` has an image or a formula')]);
  });

  it('reads a recommendation, which has no articles', () => {
    expect(wordsOf(read(act(np('1.', 'Trim wicks.'))))).toEqual({ hdg_1: '', hdg_1__point_1: 'Trim wicks.' });
  });

  it('reads the same with a byte-order mark, CRLF, indentation and non-breaking spaces', () => {
    const clean = act(article(1, paragraph(1, 'Lamps shine.') + paragraph(2, 'Wicks burn.')));
    const saved = clean.replaceAll('><', '>\r\n  <').replaceAll(/(Article|Lamps|Wicks) /g, '$1\u00A0');
    expect(read(`\uFEFF${saved}`)).toEqual(read(clean));
  });

  it('is refused when it is cut off', () => {
    expect(refusalOf(act(article(1, alinea('Lamps shine.'))).slice(0, -40)).message).toContain('cut off');
  });
});

describe('a member of a package, on its own', () => {
  it('warns if it is an act that mentions an annex', () => {
    expect(only(alinea('See Annex I.')).warnings).toEqual([
      expect.stringContaining('annexes in other files'),
    ]);
  });

  it('is a portion of no known work if it is an annex', () => {
    const reading = read(annex('ANNEX II', np('1.', 'Oil.')));
    expect(reading).toMatchObject({ portion: true, work_iri: null });
    expect(wordsOf(reading)).toEqual({ annex_II: '', annex_II__point_1: 'Oil.' });
  });

  it('is refused if it is the manifest', () => {
    expect(refusalOf(manifest('act.xml')).message).toContain('manifest of a Formex package');
  });
});
