import { expect, it } from 'vitest';
import { Outline } from '../../../src/law/outline.js';
import { rangeCovering } from '../../../src/law/ranges.js';
import { citationsOf } from '../cited.js';
import { read, section } from './invented.js';

const volume = (number, continued, sections) =>
  `<ECFRBRWS><DIV1 NODE="99:${number}"><HEAD>Title 99—Ferries--Volume ${number}</HEAD><DIV3><HEAD>CHAPTER I--FERRY SERVICE${continued}</HEAD><DIV5><HEAD>PART 7—TOLLS${continued}</HEAD>${sections}</DIV5></DIV3></DIV1></ECFRBRWS>`;

const reading = read(
  `<DLPSTEXTCLASS><TEXT><BODY>${volume(1, '', section('', '§§ 7.8-7.12 [Reserved]') + section('', '§§ 7.20, 7.25 [Reserved]'))}${volume(2, ' (CONTINUED)', section('<P>(a) Geese pay.</P>', '§ 7.401(k)-1 Geese.'))}</BODY></TEXT></DLPSTEXTCLASS>`,
);

it('reads a part that runs through two volumes as one', () => {
  expect(reading).toMatchObject({ work_iri: '/us/cfr/t99/pt7', title: 'TOLLS', warnings: [] });
});

it('cites a section whose number has brackets', () => {
  expect(citationsOf(reading)['sec_7.401-k-1__para_a']).toBe('99 CFR 7.401(k)-1(a)');
});

it.each([
  ['sec_7.8', 'sec_7.8-7.12'],
  ['sec_7.10__para_a', 'sec_7.8-7.12'],
  ['sec_7.13', undefined],
  ['sec_7.22', undefined],
  ['sec_8.10', undefined],
])('finds the reserved range, if any, that holds %s', (eid, range) => {
  expect(rangeCovering(eid, new Outline(reading.units))).toBe(range);
});
