import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { akomaNtosoOf } from '../../src/exports/akoma-ntoso/document.js';
import { readSource, readText } from '../../src/ingest/read.js';
import { SOURCE_STATUSES, UNIT_KINDS } from '../../src/law/unit.js';
import { describeWithSources, sourceBytes } from '../support/shared.js';
import { errorsIn } from './oasis.js';

const ACT = {
  work_iri: '/akn/xx/act/2024/7',
  designation: 'Ferries & Barges Act',
  jurisdiction: 'XX',
  language: 'de',
  adopted: '2024-01-02',
  date: '2025-03-04',
  consolidated: true,
  bill: false,
  remarks: ['Invented.'],
};

const unit = (eid, kind, more = {}) => ({
  eid,
  kind,
  num: null,
  heading: null,
  parent: null,
  status: 'in_force',
  text: '',
  closing_text: '',
  ...more,
});

const UNITS = [
  unit('rec_1', 'recital', { num: '(1)', text: 'Boats matter:', closing_text: 'and so on.' }),
  unit('rec_1__point_a', 'paragraph', { parent: 'rec_1', text: 'ferries,' }),
  unit('chp_I', 'division', { heading: 'General' }),
  unit('art_1', 'article', { parent: 'chp_I', text: '<b>&amp; ]]>\n\n  two\tspaces\r', notes: ['A note.'] }),
  unit('art_2', 'article', { parent: 'chp_I', status: 'repealed', num: 'Article 2' }),
  unit('rule 3 [new] 50%', 'section', { status: 'not_yet_in_force', text: 'Repealed', warnings: ['Mind.'] }),
  unit('constructor_1', 'paragraph', { closing_text: 'Only an end.' }),
  unit('annex_I', 'annex', { num: 'ANNEX I', text: 'Routes', closing_text: 'End.' }),
  unit('annex_I__row_1', 'paragraph', { parent: 'annex_I', text: 'North | 2' }),
  unit('annex_II', 'annex'),
];

const written = (units, more = {}) => akomaNtosoOf({ ...ACT, units, ...more });
const read = (xml) => readText(Buffer.from(xml));

describe('what lexpin wrote', () => {
  test('reads back with its units and its identity', () => {
    const { remarks: _, adopted: __, bill: ___, ...identity } = ACT;
    expect(read(written(UNITS))).toMatchObject({ ...identity, document: 'act' });
    expect(read(written(UNITS)).units).toEqual(UNITS);
  });

  test('gets no date, country or force that it did not have', () => {
    const unknown = { date: null, jurisdiction: null, consolidated: false, work_iri: 'urn:ferries' };
    expect(read(written(UNITS, { ...unknown, bill: true }))).toMatchObject({ ...unknown, document: 'bill' });
  });

  test('uses the elements of the standard', () => {
    const names = [...written(UNITS).matchAll(/<(\w+) [^>]*lexpin:kind/g)].map(([, name]) => name).join(' ');
    expect(names).toBe(
      'recital item chapter article article section hcontainer attachment hcontainer attachment',
    );
  });

  test('reads back whatever the words and the kinds', () => {
    const words = fc.string({ unit: fc.constantFrom(...'a é<>&;"\'\n\r\t#]'.split(''), '𝔸', '&lt;') });
    const fields = fc.record({
      kind: fc.constantFrom(...UNIT_KINDS),
      status: fc.constantFrom(...SOURCE_STATUSES),
      num: fc.option(words),
      heading: fc.option(words),
      text: words,
      closing_text: words,
    });
    fc.assert(
      fc.property(fc.array(fc.tuple(fields, fc.boolean(), words), { minLength: 1 }), (drawn) => {
        const eidAt = (at) => `${at}_${drawn[at][2]}`;
        const units = drawn.map(([own, isInside], at) => ({
          ...own,
          eid: eidAt(at),
          parent: isInside && at > 0 ? eidAt(at - 1) : null,
        }));
        expect(read(written(units)).units).toEqual(units);
      }),
      { seed: 1 },
    );
  });

  test.each([
    [
      'a provision without marks',
      '</body>',
      '<article><content><p>Added</p></content></article></body>',
      /Added/,
    ],
    ['a repeated eId', 'eId="art_2"', 'eId="art_1"', /Two elements/],
    ['an unknown kind', 'lexpin:kind="division"', 'lexpin:kind="chapter"', /chp_I/],
  ])('is refused after an edit leaves %s', (_, before, after, message) => {
    expect(() => read(written(UNITS).replace(before, after))).toThrow(message);
  });
});

describeWithSources('against the OASIS schema', () => {
  test('awkward units validate, and a broken file does not', async () => {
    expect(await errorsIn(written(UNITS))).toEqual([]);
    expect(
      await errorsIn(written([unit('annex_1', 'annex', { text: 'A bell\u0007' })], { date: null })),
    ).toEqual([]);
    expect(await errorsIn(written(UNITS).replace('</body>', '<p/></body>'))).not.toEqual([]);
  });

  test.each([
    'eu/nis2-2022-2555-oj.en.xhtml',
    'eu/eidas-910-2014-consolidated-2024-10-18.en.fmx.xml',
    'ch/face-covering-act-2025-01-01.de.akn.xml',
    'ch/data-protection-act-2025-07-07.de.md',
    'uk/asp-2021-11.clml.xml',
    'us/usc-title-1.uslm.xml',
    'us/45-cfr-164-subpart-d-2026-07-01.ecfr.xml',
    'us/12-cfr-1014-2012-01-01.cfr.xml',
    'de/bgb.gii.xml',
    'in/digital-personal-data-protection-act-2023.en.pdf',
    'kz/constitution-2026.ru.docx',
    'kz/labour-code-undated.ru.txt',
  ])('%s validates and reads back', async (file) => {
    const { units } = await readSource(sourceBytes(file));
    const xml = written(units);
    expect(await errorsIn(xml)).toEqual([]);
    expect(read(xml).units).toEqual(units.map((each) => ({ ...each, amended_by: undefined })));
  });
});
