import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { callCli, jsonl, lexpinJson, newFolder } from '../support/cli.js';
import { built, ferryAct, refusal, writePack } from '../support/packs.js';

const unit = (eid, text, more = {}) => {
  const parent = eid.includes('__') ? eid.slice(0, eid.lastIndexOf('__')) : undefined;
  const label = eid.slice(eid.lastIndexOf('_') + 1);
  const num = !parent ? `Article ${label}` : /\d/.test(label) ? `${label}.` : `(${label})`;
  return { eid, parent, num, text, ...more };
};

const UNITS = [
  unit('art_1', ''),
  unit('art_1__para_1', 'An operator shall post the fare. A passenger may ask for it.'),
  unit('art_1__para_2', 'An operator shall carry:'),
  unit('art_1__para_2__point_a', 'oars;'),
  unit('art_1__para_2__point_b', 'a bell.'),
  unit('art_1__para_3', 'Boats vary.'),
  unit('art_2', 'Paint the hull.', { heading: 'Painting (Addressable)' }),
  unit('art_3', 'Article 1 shall not apply to rafts.'),
  unit('art_4', 'The harbour master shall keep a list.'),
];
const EDITIONS = [
  { date: '2024-01-01', language: 'en', file: 'old.jsonl' },
  { date: '2025-01-01', language: 'en', file: 'new.jsonl' },
];

const duty = (cite, at) => `duty F-${at} cite ${cite}\n  operator must "act"`;
const ferries = (cites, coverage, { more = '', added = [] } = {}) =>
  writePack(
    { works: [ferryAct(EDITIONS, { short_title: 'FA' })] },
    {
      'old.jsonl': jsonl(UNITS),
      'new.jsonl': jsonl([...UNITS.slice(0, 6), ...added, ...UNITS.slice(6)]),
      'a.law': ['profile role operator', ...cites.map(duty), more].join('\n'),
      'coverage.yaml': JSON.stringify({ format: 1, ...coverage }),
    },
  );

async function gaps(...pack) {
  const error = await refusal(ferries(...pack));
  if (error) expect(error.message).toContain('neither modelled nor listed');
  return error?.message.match(/(?<=^ {2})art_\w+/gm) ?? [];
}

const [FARE, LIST, OARS, BELL] = UNITS.slice(1, 5).map(({ eid }) => eid);
const ONE = { scope: ['art_1'] };

test('every unit in scope that binds is reported, commands and exemptions too', async () => {
  expect(await gaps([], { scope: ['art_1..art_3'] })).toEqual([FARE, OARS, BELL, 'art_2', 'art_3']);
  expect((await refusal(ferries([], ONE))).message).toContain('Article 1(2)(b) FA');
});

test.each([
  ['a lead-in covers its points', [FARE, LIST], []],
  ['the points cover their lead-in', [FARE, OARS, BELL], []],
  ['one point does not cover another', [FARE, OARS], [BELL]],
  ['an article covers none of its paragraphs', ['art_1'], [FARE, OARS, BELL]],
])('%s', async (_, cites, expected) => {
  expect(await gaps(cites, ONE)).toEqual(expected);
});

test('an exemption models a unit, and an input does not', async () => {
  const [scope, input] = [{ scope: ['art_3'] }, 'input raft cite art_3\n'];
  expect(await gaps([FARE], scope, { more: input })).toEqual(['art_3']);
  const more = `${input}exemption rafts cite art_3 lifts F-0 when raft`;
  expect(await gaps([FARE], scope, { more })).toEqual([]);
});

test('each edition is held to the statements of its own days', async () => {
  const added = [unit('art_1__para_4', 'An operator shall ring the bell.')];
  expect((await refusal(ferries([FARE, LIST], ONE, { added }))).message).toMatch(
    /art_1__para_4 .*\(in the text of 2025-01-01\)/,
  );
  expect(await gaps([`${FARE} from 2025-01-01`, LIST], ONE)).toEqual([FARE]);
});

const leavingOut = (...units) => ({ ...ONE, not_modelled: [{ units, reason: 'left to the harbour' }] });

test.each([
  [leavingOut('art_1__para_9'), '`art_1__para_9` is no unit'],
  [leavingOut(LIST), `\`${LIST}\` is listed as not modelled, but all of it is`],
  [{ scope: ['art_3..art_1'] }, 'does not run forwards'],
])('a stale entry is refused: %j', async (coverage, words) => {
  expect((await refusal(ferries([FARE, LIST], coverage))).message).toContain(words);
});

test('an entry may stand for the rest of a unit that is quoted in part', async () => {
  const { corpus } = await built(
    ferries([`${FARE} quote "An operator" ... "the fare"`, LIST], leavingOut(FARE)),
  );
  expect(corpus.document('coverage').not_modelled).toMatchObject([{ eid: FARE, partly: true }]);
});

test('answers say what is not modelled, and what is outside the scope', async () => {
  const [folder, root] = [ferries([FARE], leavingOut(LIST)), newFolder()];
  await lexpinJson(['add', folder, '--root', root, '--offline']);
  const noteOn = async (eid) =>
    (await callCli(root, 'get_unit', { eid, pack_id: 'ferries' })).data.atoms_note;
  const reason = 'Article 1(2) FA is not modelled: left to the harbour.';
  expect(await noteOn(OARS)).toContain(reason);
  expect(await noteOn('art_1')).toContain(reason);
  expect(await noteOn('art_4')).toContain('Article 4 FA is outside the scope');
  expect(await noteOn(FARE)).toBeUndefined();
  expect((await callCli(root, 'get_pack', { pack_id: 'ferries' })).data.coverage).toEqual({
    scope: ['Article 1 FA'],
    not_modelled: [{ reason: 'left to the harbour', citations: ['Article 1(2) FA'], total: 1 }],
    not_modelled_total: 1,
  });
});

test('the stored coverage is the same without the text', async () => {
  const editions = [{ date: '2024-01-01', language: 'en', file: 'old.jsonl' }];
  const files = { 'a.law': `profile role operator\n${duty(FARE, 0)}` };
  const folder = writePack(
    { works: [ferryAct(editions)] },
    {
      ...files,
      'old.jsonl': jsonl(UNITS),
      'coverage.yaml': JSON.stringify({ format: 1, ...leavingOut(LIST) }),
    },
  );
  await lexpinJson(['pin', folder, '--offline']);
  const withText = await built(folder);
  rmSync(join(folder, 'old.jsonl'));
  const remote = [{ date: '2024-01-01', language: 'en', source: 'https://example.org/act' }];
  const without = await built(writePack({ works: [ferryAct(remote)] }, {}, join(folder, '..')));
  expect(without.catalogue.readiness_label).toBe('citations_only');
  expect(without.corpus.document('coverage')).toEqual(withText.corpus.document('coverage'));
});
