import { describe, expect, it } from 'vitest';
import { readText } from '../../../src/ingest/read.js';
import { refusalOf } from '../refusal.js';

const NAMESPACE = 'xmlns="http://schemas.gpo.gov/xml/uslm"';
const read = (xml) => readText(Buffer.from(xml));
const level = (name, value, content, attributes = '') =>
  `<${name} ${attributes}><num value="${value}">${name === 'section' ? `§ ${value}.` : `(${value})`}</num>${content}</${name}>`;
const title = (content) =>
  `<uscDoc ${NAMESPACE} identifier="/us/usc/t99"><main><title><num value="99">Title 99—</num><heading>WATERWAYS</heading><toc>Ferries</toc>${content}</title></main></uscDoc>`;
const row = '<content>Row.</content>';

describe('the US Code', () => {
  it('reads a title as a work', () => {
    const reading = read(
      title(`<chapter><num value="1">CHAPTER 1—</num>${level('section', '7a–1', row)}</chapter>`),
    );
    expect(reading).toMatchObject({
      reader: 'uslm',
      title: 'WATERWAYS',
      work_iri: '/us/usc/t99',
      date: null,
    });
    expect(reading.portion).toBeUndefined();
    expect(reading.units).toMatchObject([
      { eid: 'chp_1', num: 'CHAPTER 1' },
      { eid: 'sec_7a-1', num: '§ 7a–1' },
    ]);
  });

  it('keeps a chapeau, continuations and a proviso in their order', () => {
    const content = `<chapeau>If—</chapeau>${level('paragraph', 1, row)}<continuation>then—</continuation>${level('paragraph', 2, row)}<continuation>rest: <proviso>Provided, That it rains.</proviso></continuation>`;
    expect(read(title(level('section', 1, content))).units).toMatchObject([
      { text: 'If—', closing_text: 'rest: Provided, That it rains.' },
      { eid: 'sec_1__para_1' },
      { eid: 'sec_1__wrapup_1', text: 'then—' },
      { eid: 'sec_1__para_2' },
    ]);
  });

  it('makes no unit of a section that is quoted or in a note', () => {
    const quoted = `<quotedContent>${level('section', 9, row)}</quotedContent>`;
    const footnote =
      '<ref class="footnoteRef">1</ref><note type="footnote"><num>1</num> So in original.</note>';
    const content = `<content>Add${footnote}: ${quoted}</content><sourceCredit>(Ferry Act.)</sourceCredit><notes><note>${quoted}</note></notes>`;
    expect(read(title(level('section', 1, content))).units).toMatchObject([
      { text: 'Add:\n§ 9. Row.', notes: ['1 So in original.', '(Ferry Act.)', '§ 9. Row.'] },
    ]);
  });

  it.each([
    ['status="repealed"', 'Repealed. Pub. L. 1–1', 'repealed', undefined],
    ['status="transferred"', 'Transferred', 'repealed', [expect.stringContaining('transferred')]],
    ['', 'Omitted]', 'repealed', [expect.stringContaining('omitted')]],
    ['', 'Reserved powers', 'in_force', undefined],
    ['status="suspended"', 'Oars', 'in_force', [expect.stringContaining('suspended')]],
  ])('gives %s %s its status', (attribute, heading, status, warnings) => {
    const [unit] = read(title(level('section', 1, `<heading>${heading}</heading>`, attribute))).units;
    expect([unit.status, unit.warnings]).toEqual([status, warnings]);
  });
});

describe('laws and bills', () => {
  const main = (content) =>
    `<main><longTitle>An Act on ferries.</longTitle><enactingFormula>Be it enacted,</enactingFormula>${content}<action>Approved March 3, 2031.</action></main>`;

  it('reads a public law without its page numbers and side notes', () => {
    const content = level(
      'section',
      1,
      '<heading>OARS.—</heading><content>Row <page>1 STAT. 2</page>hard<sidenote><p>Deadline.</p></sidenote>.</content>',
    );
    expect(
      read(`<pLaw ${NAMESPACE}><meta><citableAs>Public Law 130–9</citableAs></meta>${main(content)}</pLaw>`),
    ).toMatchObject({
      document: 'act',
      work_iri: '/us/pl/130/9',
      designation: 'Public Law 130-9',
      date: '2031-03-03',
      units: [{ heading: 'OARS', text: 'Row hard.', notes: ['Deadline.'] }],
    });
  });

  it('marks a bill, and leaves out what it strikes', () => {
    const content =
      level('section', 1, '<content>Sail.</content>', 'changed="deleted"') + level('section', 1, row);
    expect(read(`<bill ${NAMESPACE}>${main(content)}</bill>`)).toMatchObject({
      document: 'bill',
      units: [{ eid: 'sec_1', text: 'Row.' }],
    });
  });

  it('takes a compilation with gaps for a portion', () => {
    const content = `<elided>* * *</elided>${level('section', 3, row)}`;
    expect(read(`<statuteCompilation ${NAMESPACE}>${main(content)}</statuteCompilation>`).portion).toBe(true);
  });

  it.each([
    [`<frDoc ${NAMESPACE}/>`, 'unknown_format'],
    [level('subsection', 'a', row, NAMESPACE), 'not_legislation'],
    [title(level('section', 1, row)).slice(0, -30), 'malformed_source'],
  ])('refuses %s', (xml, code) => {
    expect(refusalOf(xml).code).toBe(code);
  });
});

it('names a public law by the short title that it opens with', () => {
  const law =
    '<pLaw><meta><citableAs>Public Law 199–7</citableAs></meta><main><section><num value="1">SECTION 1.</num><content>This Act may be cited as the <shortTitle>“Ferry Act”</shortTitle>.</content></section></main></pLaw>';
  expect(readText(Buffer.from(law))).toMatchObject({
    designation: 'Public Law 199-7',
    short_title: 'Ferry Act',
  });
});
