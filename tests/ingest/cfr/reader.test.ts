import { describe, expect, it } from 'vitest';
import { refusalOf } from '../refusal.js';
import { paragraphs, read, section } from './invented.js';

const eids = ({ units }) => units.map(({ eid }) => eid);
const part = (number, content = section('<P>Row.</P>', `§ ${number}.1 Ferries.`)) =>
  `<DIV5 N="${number}" NODE="99:1.0" TYPE="PART"><HEAD>PART ${number}—BOATS</HEAD><AUTH><HED>Authority:</HED><PSPACE>Ferry Act.</PSPACE></AUTH>${content}</DIV5>`;

describe('the eCFR', () => {
  it('reads a part as a work, whose notes go to its first unit', () => {
    expect(read(part(7))).toMatchObject({
      reader: 'ecfr',
      work_iri: '/us/cfr/t99/pt7',
      designation: '99 CFR part 7',
      title: 'BOATS',
      units: [{ eid: 'sec_7.1', heading: 'Ferries', notes: ['PART 7: Authority: Ferry Act.'] }],
    });
    expect(read(part(7)).portion).toBeUndefined();
  });

  it.each([
    ['§ 7.10b-5 Oars.', 'sec_7.10b-5'],
    ['§ 7.401(k)-1 Oars.', 'sec_7.401-k-1'],
    ['§§ 7.3-7.9 [Reserved]', 'sec_7.3-7.9'],
    ['§ 7.2   30-day fares.', 'sec_7.2'],
  ])('reads %s alone as a portion of its part', (head, eid) => {
    expect(read(section('', head))).toMatchObject({
      portion: true,
      work_iri: '/us/cfr/t99/pt7',
      units: [{ eid }],
    });
  });

  it('reads a bulk file as its title', () => {
    const reading =
      read(`<DLPSTEXTCLASS><HEADER><IDNO TYPE="title">99</IDNO></HEADER><TEXT><BODY><ECFRBRWS><AMDDATE>Sept. 3, 2030</AMDDATE>
      <DIV1 N="1" TYPE="TITLE"><HEAD>Title 99—Waterways</HEAD><CFRTOC><PTHD>Part</PTHD></CFRTOC>
      <DIV3 N="I" TYPE="CHAPTER"><HEAD>CHAPTER I—FERRY BOARD</HEAD>${part(7)}${part(8)}</DIV3></DIV1></ECFRBRWS></BODY></TEXT></DLPSTEXTCLASS>`);
    expect(reading).toMatchObject({ work_iri: '/us/cfr/t99', designation: '99 CFR', date: '2030-09-03' });
    expect(eids(reading)).toEqual(['chp_I', 'chp_I__part_7', 'sec_7.1', 'chp_I__part_8', 'sec_8.1']);
  });

  it('addresses an interpretation by what it interprets', () => {
    const supplement = `<DIV9><HEAD>Supplement I to Part 7—Official Interpretations</HEAD><HD2>Section 7.1—Ferries</HD2>
      <HD3>1(a) Oars</HD3>${paragraphs('1. <I>Wood.</I> i. Ash.', 'ii. Oak.', '<I>Paragraph 1(b).</I>', '1. Rope.')}</DIV9>`;
    expect(
      eids(
        read(
          part(
            7,
            `<DIV9><HEAD>Appendix I to Part 7—Fares</HEAD>${paragraphs('One.', 'Two.')}</DIV9>${supplement}`,
          ),
        ),
      ),
    ).toEqual([
      'annex_I',
      'annex_I__subpara_2',
      'annex_supp-I',
      ...[
        '7.1',
        '1-a',
        '1-a__para_1',
        '1-a__para_1__para_i',
        '1-a__para_1__para_ii',
        '1-b',
        '1-b__para_1',
      ].map((rest) => `annex_supp-I__grp_${rest}`),
    ]);
  });

  it('refuses a cut-off file, and one without provisions', () => {
    expect(refusalOf(part(7).slice(0, -20)).code).toBe('malformed_source');
    expect(refusalOf('<ECFR><P>No content.</P></ECFR>').code).toBe('not_legislation');
  });
});

describe('the annual edition', () => {
  const future =
    '<EFFDNOT><HD SOURCE="HED">Effective Date Note:</HD><REVTXT><SECTION><SECTNO>§ 7.1</SECTNO><P>(a) Sail.</P></SECTION></REVTXT></EFFDNOT>';
  const volume = `<CFRDOC><FMTR><TITLEPG><TITLENUM>Title 99</TITLENUM><REVISED>Revised as of July 1, 2030</REVISED></TITLEPG></FMTR>
    <TITLE><CHAPTER><PART><HD SOURCE="HED">PART 7—BOATS</HD><CONTENTS><SECTNO>7.1</SECTNO></CONTENTS>
    <SUBPART><HD SOURCE="HED">Subpart A—General</HD><SECTION><SECTNO>§ 7.1</SECTNO><SUBJECT>Ferries.</SUBJECT>
    <P>(a) <E T="03">Oars.</E> Ro<PRTPAGE P="2"/>w.</P><CITA>[1 FR 1]</CITA>${future}</SECTION>
    <APPENDIX><HD SOURCE="HED">Appendix A to Part 7—Fares</HD><P>None.</P></APPENDIX></SUBPART></PART></CHAPTER></TITLE><BMTR>Index</BMTR></CFRDOC>`;

  it('reads a volume, and keeps future text out of the units', () => {
    const reading = read(volume);
    expect(reading).toMatchObject({ reader: 'cfr', work_iri: '/us/cfr/t99/pt7', date: '2030-07-01' });
    expect(reading.units).toMatchObject([
      { eid: 'subpart_A' },
      {
        eid: 'sec_7.1',
        notes: ['[1 FR 1]', expect.stringContaining('Sail')],
        warnings: [expect.stringContaining('amendment')],
      },
      { eid: 'sec_7.1__para_a', heading: 'Oars', text: 'Row.' },
      { eid: 'annex_A', parent: null },
    ]);
  });

  it('reads the same with a byte-order mark, CRLF and non-breaking spaces', () => {
    const saved = `\uFEFF${volume.replaceAll(/>[^<]+</g, (text) => text.replaceAll(' ', '\u00A0')).replaceAll('\n', '\r\n')}`;
    expect(read(saved)).toEqual(read(volume));
  });
});
