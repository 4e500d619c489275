import { describe, expect, it } from 'vitest';
import { refusalOf } from '../refusal.js';
import { alinea, article, consolidation, modified, np, paragraph, read, wordsOf } from './invented.js';

const LIVE = article(1, alinea('Lamps shine.'));
const of = (terms) => read(consolidation(terms));

describe('a consolidated Formex act', () => {
  it('keeps only the number of a deleted provision', () => {
    const reading = of(LIVE + modified('DELETED', article(2, paragraph(1, 'Oil is free.'))));
    expect(wordsOf(reading)).toEqual({ art_1: 'Lamps shine.', art_2: 'repealed' });
    expect(reading.units[1]).toMatchObject({ num: 'Article 2', text: '', amended_by: ['M1'] });
    expect(reading.amendments).toMatchObject([{ key: 'M1', name: 'Regulation (EU) 2032/5' }]);
    expect(reading).toMatchObject({ consolidated: true, date: '2033-01-01' });
  });

  it('repeals the articles of a deleted chapter', () => {
    const chapter = `<DIVISION><TITLE><TI><P>CHAPTER II</P></TI></TITLE>${article(2, alinea('Gone.'))}</DIVISION>`;
    expect(wordsOf(of(LIVE + modified('DELETED', chapter)))).toMatchObject({
      chp_II: 'repealed',
      art_2: 'repealed',
    });
  });

  it('gives a deleted number to the provision that now has it', () => {
    const body = modified('DELETED', paragraph(1, 'Old.')) + paragraph(1, 'New.');
    const reading = of(modified('DELETED', article(1, alinea('Older.'))) + article(1, body));
    expect(wordsOf(reading)).toEqual({ art_1: '', art_1__para_1: 'New.' });
    expect(reading.warnings).toEqual([]);
  });

  it('takes deleted words out of a sentence', () => {
    const { units } = of(article(1, alinea(`Lamps ${modified('DELETED', 'never ', 'TEXT')}shine.`)));
    expect(units).toMatchObject([{ text: 'Lamps shine.', status: 'in_force', amended_by: ['M1'] }]);
  });

  it('invents no number for the points of a deleted subparagraph', () => {
    const gone = alinea(`<P>Save:</P><LIST><ITEM>${np('(a)', 'oil.')}</ITEM></LIST>`);
    const reading = of(article(1, alinea('Lamps shine.') + modified('DELETED', gone)));
    expect(wordsOf(reading)).toEqual({ art_1: 'Lamps shine.' });
    expect(reading.deletions).toEqual([{ after: 'art_1', key: 'M1' }]);
  });

  it('repeals an article that keeps its number and has lost its words', () => {
    const terms =
      LIVE +
      article(2, modified('DELETED', alinea('Gone.'))) +
      article(3, modified('DELETED', paragraph(1, 'Gone.')));
    expect(wordsOf(of(terms))).toMatchObject({ art_1: 'Lamps shine.', art_2: 'repealed', art_3: 'repealed' });
  });

  it('names an amending act that its own list leaves out', () => {
    const { units, amendments } = of(modified('REPLACED', LIVE, 'STRUCTURE', '32032R0099'));
    expect(units[0].amended_by).toEqual(['32032R0099']);
    expect(amendments.at(-1)).toMatchObject({ key: '32032R0099', kind: 'amendment' });
  });

  it('is refused if a deletion never ends', () => {
    const source = consolidation(
      modified('DELETED', LIVE).replace(/<\?CLG\.MDFC.*/, '') + article(2, alinea('Law.')),
    );
    expect(refusalOf(source)).toMatchObject({ code: 'malformed_source' });
  });

  it('is a repeal notice when the act has ended and has no provisions', () => {
    expect(read(consolidation('', 'REPEALED'))).toMatchObject({
      document: 'repeal_notice',
      warnings: [expect.stringContaining('is a repeal notice')],
    });
    expect(refusalOf(consolidation('')).code).toBe('not_legislation');
  });
});
