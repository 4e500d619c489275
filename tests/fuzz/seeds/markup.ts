// Invented acts in each publisher's markup, with as many of its constructs as fit.
import * as akn from '../../ingest/akoma-ntoso/invented.js';
import * as cfr from '../../ingest/cfr/invented.js';
import * as uk from '../../ingest/clml/invented.js';
import * as eu from '../../ingest/eurlex/pages.js';
import * as fmx from '../../ingest/formex/invented.js';

const TABLE =
  '<table><tr><th colspan="2">Fares</th></tr><tr><td rowspan="2">Geese</td><td>2</td></tr><tr><td>3</td></tr></table>';

const aknBody = akn.level(
  'chapter',
  'I',
  akn.level(
    'article',
    'Art. 1',
    `<heading>Oars</heading>${akn.level('paragraph', '1.', `<list><intro><p>It has:</p></intro>${akn.level('point', 'a)', akn.content('an oar<authorialNote marker="1"><p>Of ash.</p></authorialNote>'))}<wrapUp><p>and no more.</p></wrapUp></list>`)}`,
  ) +
    akn.level(
      'article',
      'Art. 2',
      `<content>${TABLE}<blockList><item><num>1</num><p>Row.</p></item></blockList></content>`,
    ) +
    akn.level(
      'section',
      '3',
      akn.content(
        `Insert <mod><quotedStructure>${akn.level('article', '9', akn.content('((New.))'))}</quotedStructure></mod>`,
      ),
    ),
);
const attachment =
  '<attachments><attachment><doc name="annex"><preface><p>Annex I</p></preface><mainBody><p>1. Ropes.</p></mainBody></doc></attachment></attachments>';
export const AKOMA_NTOSO = ['xx', 'it', 'gb'].map((country) =>
  akn.act(aknBody, { country, after: attachment }),
);

const ukSection = uk.level(
  1,
  '1',
  uk.level(
    2,
    '1',
    `<Text>A <Term>toll</Term> is <Addition CommentaryRef="c1">due</Addition>—</Text>${uk.level(3, 'a', 'for geese,')}${uk.level(3, 'b', '. . . . .')}`,
  ),
  'id="section-1"',
);
export const CLML = [
  uk.clml(
    `<Body><Part RestrictExtent="E+W"><Number>Part 1</Number><Title>Tolls</Title><P1group><Title>Geese</Title>${ukSection}</P1group>${uk.level(1, '2', `<Text>Insert—</Text><BlockAmendment>${uk.level(2, '9', 'Row.')}</BlockAmendment><OrderedList Type="roman" Decoration="parens"><ListItem><Para><Text>ash</Text></Para></ListItem></OrderedList><Tabular>${TABLE}</Tabular>`, 'Status="Prospective"')}</Part></Body><Schedules><Schedule><Number>SCHEDULE 1</Number><ScheduleBody>${uk.level(1, '1', 'See section 1(1).')}</ScheduleBody></Schedule></Schedules>`,
    {
      more: `<Commentaries>${uk.commentary('c1', 'Word in s. 1 inserted (1.1.2032)')}</Commentaries>`,
      effects:
        '<ukm:UnappliedEffect Type="repealed" RequiresApplied="true" AffectedProvisions="s. 1"><ukm:AffectedProvisions><ukm:Section Ref="section-1">s. 1</ukm:Section></ukm:AffectedProvisions></ukm:UnappliedEffect>',
    },
  ),
];

const norm = (metadata, content = '') =>
  `<norm><metadaten><jurabk>FährG</jurabk>${metadata}</metadaten><textdaten><text><Content>${content}</Content></text><fussnoten><Content><P>Zur Anwendung</P></Content></fussnoten></textdaten></norm>`;
export const GII = [
  `<dokumente builddate="20310506220000">${[
    norm('<amtabk>FährG</amtabk><langue>Gesetz über Fähren</langue>'),
    norm(
      '<gliederungseinheit><gliederungskennzahl>010</gliederungskennzahl><gliederungsbez>Zweiter Abschnitt</gliederungsbez></gliederungseinheit>',
    ),
    norm(
      '<enbez>§ 1</enbez><titel>Entgelt</titel>',
      '<P>(1) <SUP class="Rec">1</SUP>Es ist <DL><DT>1.</DT><DD><LA>für Gänse <DL><DT>a)</DT><DD><LA>weiße</LA></DD></DL></LA></DD></DL> nach § 5 Abs. 1 zu zahlen.</P><P>(2) bis (3) (weggefallen)</P>',
    ),
    norm('<enbez>(XXXX) §§ 2 bis 4</enbez>', '<P>(weggefallen)</P>'),
    norm(
      '<enbez>Anlage 1</enbez>',
      '<P><table><tgroup cols="2"><colspec colname="a"/><colspec colname="b"/><tbody><row><entry namest="a" nameend="b" morerows="1">Gans</entry></row><row><entry>2</entry></row></tbody></tgroup></table></P>',
    ),
  ].join('')}</dokumente>`,
];

const fmxTerms = `<DIVISION><TITLE><TI><P>CHAPTER I</P></TI><STI><P>Lamps</P></STI></TITLE>${
  fmx.article(
    1,
    fmx.paragraph(
      1,
      `<P>A lamp<NOTE NOTE.ID="E1"><P>Of brass.</P></NOTE> has:</P><LIST TYPE="alpha"><ITEM>${fmx.np('(a)', 'a wick;')}</ITEM><ITEM>${fmx.np('(b)', 'oil.')}</ITEM></LIST>`,
    ) + fmx.paragraph(2, 'See Article 2(1).'),
  ) +
  fmx.article(
    2,
    fmx.alinea(
      `<DLIST><DLIST.ITEM><PREFIX>(1)</PREFIX><TERM>wick</TERM><DEFINITION>a cord</DEFINITION></DLIST.ITEM></DLIST><QUOT.S>${fmx.article(9, fmx.alinea('New.'))}</QUOT.S><TBL COLS="2"><CORPUS><ROW><CELL COL="1" ROWSPAN="2" COLSPAN="2">Oil</CELL></ROW><ROW><CELL COL="2">2</CELL></ROW></CORPUS></TBL>`,
    ),
  )
}</DIVISION>`;
export const FORMEX = [
  fmx.act(fmxTerms),
  fmx.consolidation(fmxTerms + fmx.modified('DELETED', fmx.article(3, fmx.alinea('Gone.')))),
];
export const FORMEX_PACKAGE = {
  'act.xml': FORMEX[0],
  'annex.xml': fmx.annex('ANNEX I', fmx.np('1.', 'Oil.')),
  'lamps.doc.xml': fmx.manifest('act.xml', 'annex.xml'),
};

const usSection =
  '<section identifier="/us/usc/t99/s1"><num value="1">§ 1.</num><heading>Oars</heading><chapeau>If—</chapeau><paragraph><num value="1">(1)</num><content>Row<ref class="footnoteRef">1</ref><note type="footnote"><num>1</num> So in original.</note>.</content></paragraph><continuation>rest: <proviso>Provided, That it rains.</proviso></continuation><sourceCredit>(Ferry Act.)</sourceCredit></section>';
export const USLM = [
  `<uscDoc xmlns="http://schemas.gpo.gov/xml/uslm" identifier="/us/usc/t99"><meta><docNumber>99</docNumber></meta><main><title><num value="99">Title 99—</num><heading>WATERWAYS</heading><toc>Ferries</toc><chapter><num value="1">CHAPTER 1—</num>${usSection}<section status="repealed"><num value="2 to 5">§§ 2 to 5.</num><heading>Repealed.</heading></section><section><num value="6">§ 6.</num><content>${TABLE}<quotedContent>${usSection}</quotedContent></content></section></chapter></title></main></uscDoc>`,
];

const usParagraphs = cfr.paragraphs(
  '(a) <I>Oars.</I> (1) Row:',
  '(i) Fast; or',
  '(ii)(A) Slowly.',
  '(<I>1</I>) Upstream, as § 7.1(a)(1) says.',
  '(b)-(g) [Reserved]',
  '(h) <I>Ferry</I> means a boat.',
  '(i) Rest.',
);
export const ECFR = [
  `<DIV5 N="7" NODE="99:1.0.1" TYPE="PART"><HEAD>PART 7—TOLLS</HEAD><DIV6 N="A" TYPE="SUBPART"><HEAD>Subpart A—General</HEAD>${cfr.section(`${usParagraphs}${TABLE.replaceAll(/<\/?\w+/g, (tag) => tag.toUpperCase())}<CITA>[1 FR 1, May 1, 2030]</CITA>`)}${cfr.section('', '§§ 7.8-7.12 [Reserved]')}</DIV6><DIV9 TYPE="APPENDIX"><HEAD>Appendix A to Part 7—Fares</HEAD><HD1>I. Geese</HD1><P>1. None.</P></DIV9></DIV5>`,
];
export const CFR = [
  `<CFRDOC><FMTR><TITLEPG><TITLENUM>Title 99</TITLENUM><REVISED>Revised as of July 1, 2030</REVISED></TITLEPG></FMTR><TITLE><CHAPTER><PART><HD SOURCE="HED">PART 7—BOATS</HD><SUBPART><HD SOURCE="HED">Subpart A—General</HD><SECTION><SECTNO>§ 7.1</SECTNO><SUBJECT>Ferries.</SUBJECT>${usParagraphs.replaceAll('<I>', '<E T="03">').replaceAll('</I>', '</E>')}<GPOTABLE COLS="2"><BOXHD><CHED H="1">Fare</CHED></BOXHD><ROW><ENT I="01">Geese</ENT><ENT A="1">2</ENT></ROW></GPOTABLE></SECTION><APPENDIX><HD SOURCE="HED">Appendix A to Part 7—Fares</HD><P>None.</P></APPENDIX></SUBPART></PART></CHAPTER></TITLE></CFRDOC>`,
];

export const EURLEX = [
  eu.journal(
    `${eu.p('CHAPTER I', 'oj-ti-section-1')}${eu.article(1)}${eu.p('Kites', 'oj-sti-art')}${eu.p('1.   A kite has:')}${eu.item('(a)', 'a tail:', eu.item('(i)', 'long;'))}${eu.item('—', 'a string.')}${eu.article(2)}${eu.p('Article 4 is replaced by the following:')}${eu.p('‘Article 4')}${eu.p('Kites land.’')}`,
    {
      annexes: `${eu.p('ANNEX I', 'oj-doc-ti')}${eu.item('1.', 'Silk.')}${TABLE.replace('<table', '<table class="oj-table"')}`,
    },
  ),
  eu.consolidation(
    `${eu.p('Article 1', 'title-article-norm')}${eu.paragraph('1.', `A kite has:${eu.gridItem('(a)', 'a tail;')}${eu.marker('▼M1 —————')}${eu.gridItem('(c)', 'a ►C1 string ◄.')}`)}${eu.marker('▼B')}${eu.p('Article 2', 'title-article-norm')}${eu.p('See Article 1(1).', 'norm')}`,
  ),
  eu.plain(
    'COUNCIL DIRECTIVE of 3 March 1979 on kites (79/901/EEC)',
    'Whereas kites fly;',
    'HAS ADOPTED THIS DIRECTIVE:',
    'Article 1',
    '1. A kite has: (a) a tail;',
    '(b) a string (1).',
    'Article 2',
    'It lands.',
    'Done at Windhaven, 3 March 1979.',
    '(1) OJ No L 1, 1.1.1979, p. 1.',
    'ANNEX',
    '1. Silk.',
  ),
];
