import { expect, it } from 'vitest';
import { readText } from '../../../src/ingest/read.js';
import { refusalOf } from '../refusal.js';
import { clml, commentary, level, read } from './invented.js';

const byEid = ({ units }) => Object.fromEntries(units.map((unit) => [unit.eid, unit]));
const eids = ({ units }) => units.map(({ eid }) => eid);
const body = (...provisions) => `<Body>${provisions.join('')}</Body>`;
const DOTS = '. . . . . . . .';

it('reads levels, headings, closing words, definitions and quoted amendments', () => {
  const list = `<Text>A toll is due from—</Text>${level(3, 'a', 'a cart,')}<Text>unless it is empty.</Text>`;
  const terms = `<Text>In this Act—</Text><UnorderedList Class="Definition"><ListItem><Para><Text>“cart”—</Text></Para>
    <OrderedList Type="roman" Decoration="parens"><ListItem><Text>has wheels</Text></ListItem></OrderedList></ListItem></UnorderedList>`;
  const quoted = `<Text>Insert—</Text><BlockAmendment>${level(1, '9A', level(2, '1', 'No geese.'))}</BlockAmendment><AppendText>.</AppendText>`;
  const reading = read(
    body(
      `<P1group><Title>Tolls</Title>${level(1, '1', level(2, '1', list) + level(2, '2', terms))}</P1group>`,
      level(1, '2', quoted),
    ),
  );
  expect(reading).toMatchObject({ reader: 'clml', date: '2032-01-01', aliases: ['FTA 2031'] });
  expect(byEid(reading)).toMatchObject({
    sec_1: { heading: 'Tolls', num: '1' },
    sec_1__subsec_1: { num: '(1)', closing_text: 'unless it is empty.' },
    sec_1__subsec_1__para_a: { text: 'a cart,' },
    sec_1__subsec_2__def_cart__point_i: { num: '(i)', text: 'has wheels' },
    sec_2: { text: 'Insert—\n“9A (1) No geese.”.' },
  });
  expect(reading.units).toHaveLength(7);
});

it('gives the eIds that the same act has in Akoma Ntoso', () => {
  const paragraph = level(1, '5', level(2, '1', level(3, 'a', level(4, 'i', 'Geese.'))));
  const schedule = `<Schedules><Schedule><Number>SCHEDULE 2</Number><ScheduleBody><Part><Number>PART 1</Number>
    <Pblock><Title>Birds</Title>${paragraph}</Pblock></Part></ScheduleBody></Schedule></Schedules>`;
  const akn = `<akomaNtoso><act><meta><identification><FRBRWork><FRBRuri value="http://www.legislation.gov.uk/id/ukpga/2031/7"/></FRBRWork></identification></meta>
    <body><hcontainer name="schedules"><hcontainer name="schedule"><num>SCHEDULE 2</num><part><num>PART 1</num><hcontainer name="crossheading"><heading>Birds</heading>
    <paragraph><num>5</num><subparagraph><num>(1)</num><level class="para1"><num>(a)</num><level class="para2"><num>(i)</num><content><p>Geese.</p></content></level></level></subparagraph></paragraph>
    </hcontainer></part></hcontainer></hcontainer></body></act></akomaNtoso>`;
  const [own, other] = [read(schedule), readText(Buffer.from(akn))];
  expect(eids(own).at(-1)).toBe('annex_2__para_5__subpara_1__para_a__subpara_i');
  expect([other.work_iri, eids(other)]).toEqual([own.work_iri, eids(own)]);
  expect(readText(Buffer.from(akn.replaceAll('act>', 'bill>'))).document).toBe('bill');
  expect(readText(Buffer.from(akn.replaceAll('act>', 'portion>'))).portion).toBe(true);
});

it('keeps the part in the eIds of a schedule that starts again in each', () => {
  const parts = [1, 2].map(
    (number) => `<Part><Number>PART ${number}</Number>${level(1, '1', 'Geese.')}</Part>`,
  );
  const schedule = `<Schedules><Schedule><Number>SCHEDULE 1</Number>${parts.join('')}</Schedule></Schedules>`;
  expect(eids(read(schedule))).toContain('annex_1__part_2__para_1');
});

it('reads instruments and retained EU acts', () => {
  const regulation = level(1, '4', level(2, '1', level(3, 'a', 'Geese.')), 'id="regulation-4"');
  const signed = '<SignedSection><Signatory>A Minister</Signatory></SignedSection>';
  const instrument = read(body(regulation, signed), { kind: 'Secondary' });
  expect(instrument.units.at(-1)).toMatchObject({ eid: 'reg_4__para_1__para_a', text: 'Geese.' });
  const retained = `<EUPrelims><EUPreamble><Division><Number>(1)</Number><P><Text>Ferries matter.</Text></P></Division></EUPreamble></EUPrelims>
    <EUBody>${level(1, 'Article 6', level(2, '1', level(3, 'f', 'Geese.')))}</EUBody>`;
  expect(eids(read(retained, { kind: 'EURetained' }))).toEqual([
    'rec_1',
    'art_6',
    'art_6__para_1',
    'art_6__para_1__point_f',
  ]);
});

it.each([
  [level(1, '1', level(2, '1', 'Geese.'), 'Status="Prospective"'), 'not_yet_in_force'],
  [
    `<P1group Status="Repealed"><Title>T</Title>${level(1, '1', level(2, '1', 'Geese.'))}</P1group>`,
    'repealed',
  ],
  [level(1, '1', level(2, '1', DOTS)), 'repealed'],
  [level(1, '1', level(2, '1', DOTS), 'Status="Prospective"'), 'repealed'],
  [level(1, '1', level(2, '1', 'Geese.'), 'Match="false" RestrictEndDate="2031-12-01"'), 'repealed'],
  [level(1, '1', level(2, '1', 'Geese ... pay.')), 'in_force'],
])('gives a status to a section and its parts: %#', (section, status) => {
  expect(read(body(section)).units.map((unit) => unit.status)).toEqual([status, status]);
});

it.each([
  ['(1.9.2031)', '2031-09-01', 0],
  ['(1.9.2031 for specified purposes, 2.10.2031 in so far as not already in force)', '2031-10-02', 0],
  ['(1.9.2031 for specified purposes, 2.10.2032 in so far as not already in force)', '2031-09-01', 1],
  ['(1.9.2031 for specified purposes)', '2031-09-01', 1],
])('dates an amendment noted as %s', (when, effective, warnings) => {
  const { units, amendments } = read(
    body(level(1, '1', 'Geese <Addition CommentaryRef="c1">pay</Addition> .')),
    {
      more: `<Commentaries>${commentary('c1', `Word inserted ${when}`)}${commentary('c2', 'Act applied')}</Commentaries>`,
    },
  );
  expect(amendments).toMatchObject([{ name: expect.stringContaining('Piers Act 2031'), effective }]);
  expect(units[0]).toMatchObject({ amended_by: [amendments[0].key], notes: [expect.stringContaining(when)] });
  expect(units[0].warnings ?? []).toHaveLength(warnings);
});

it('keeps a version for another extent beside its section, and once', () => {
  const group = (attributes, text) =>
    `<P1group ${attributes}><Title>Tolls</Title>${level(1, '3', text)}</P1group>`;
  const { units } = read(body(group('AltVersionRefs="v1" RestrictExtent="E+W"', 'Geese pay.')), {
    more: `<Versions><Version id="v1">${group('RestrictExtent="S"', 'Geese go free.')}</Version></Versions>`,
  });
  expect(units.map(({ eid, kind, text }) => [eid, kind, text])).toEqual([
    ['sec_3', 'section', 'Geese pay.'],
    ['version_3-S', 'paragraph', ''],
    ['version_3-S__sec_3', 'paragraph', 'Geese go free.'],
  ]);
  expect(units[0].warnings).toEqual([
    'This text is for England and Wales. The version for Scotland is `version_3-S`.',
  ]);
});

it('warns of unapplied effects on the units that they change', () => {
  const effect = (target, more = '') =>
    `<ukm:UnappliedEffect Type="omitted" ${more}><ukm:AffectedProvisions>${target}</ukm:AffectedProvisions></ukm:UnappliedEffect>`;
  const sections = [1, 2, 3, 4, 5, 6].map((number) => level(1, number, 'Geese.', `id="section-${number}"`));
  const effects = [
    effect('<ukm:Section Ref="section-1-4A"/>'),
    effect('<ukm:Section Ref="section-2"/>', 'RequiresApplied="false"'),
    effect('<ukm:SectionRange Start="section-3" End="section-5"/>'),
  ].join('');
  const { units } = read(body(...sections), { effects });
  expect(units.filter((unit) => unit.warnings).map(({ num }) => num)).toEqual(['1', '3', '4', '5']);
});

it('keeps the words of tables, formulas, retained repeals and unknown elements', () => {
  const content = `<Text>Pay <Novel>now</Novel> <Repeal RetainText="true">in coin</Repeal></Text>
    <Formula><math><mfrac><mn>1</mn><mn>2</mn></mfrac></math></Formula>
    <Tabular><table><tr><td rowspan="2">Goose</td><td>1p</td></tr><tr><td>2p</td></tr></table></Tabular>`;
  const { units } = read(body(level(1, '1', content)));
  expect(units.map(({ text }) => text)).toEqual(['Pay now [in coin]\n((1)/(2))', 'Goose | 1p', 'Goose | 2p']);
  expect(units[0].warnings).toEqual([expect.stringContaining('square brackets')]);
});

it('tells a portion, a table of contents and a cut-off file from a whole act', () => {
  const section = body(level(1, '1', 'Geese.'));
  expect(read(section, { address: '/section/1/2032-03-04' })).toMatchObject({
    portion: true,
    date: '2032-03-04',
  });
  expect(refusalOf(clml('Tolls', { kind: 'Contents' })).message).toContain('table of contents');
  expect(refusalOf(clml(section).slice(0, -30)).code).toBe('malformed_source');
});
