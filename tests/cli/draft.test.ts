import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { readPack } from '../../src/pack/recipe/pack.js';
import { callCli, jsonl, lexpin, lexpinJson, newFile, newFolder } from '../support/cli.js';

const AWKWARD = 'The carrier shall print "#1: a \\ b" review check duty x on each ticket.';
const policy = () =>
  newFile(
    'ferry #1: policy.jsonl',
    jsonl([
      { eid: 'art_1', text: 'Employees will report a leak within 24 hours of finding it.' },
      { eid: 'art_2', text: `${AWKWARD}\nThe carrier must refund EUR 50 to a late passenger.` },
    ]),
  );

describe('a drafted pack', () => {
  const [out, root] = [join(newFolder(), 'ferries'), newFolder()];
  const LEAK = 'FERRIES-art_1-1';
  const data = async (operation, args) => (await callCli(root, operation, args)).data;
  const register = (entity_roles) =>
    data('list_obligations', { pack_id: 'ferries', entity_profile: entity_roles && { entity_roles } });

  beforeAll(async () => {
    expect(await lexpinJson(['draft', policy(), '--out', out, '--id', 'ferries'])).toMatchObject({
      candidates: 3,
      modalities: { duty: 3 },
    });
    expect(await lexpinJson(['test', out])).toMatchObject({ failed: 0, cites_without_text: 0 });
    await lexpinJson(['add', out, '--root', root, '--offline']);
  }, 120_000);

  test('keeps the words of the file as text, and their figures', async () => {
    expect((await data('get_unit', { eid: 'art_2', pack_id: 'ferries' })).atoms).toMatchObject([
      { review: 'extracted', quoted_text: AWKWARD, action: AWKWARD.slice('The carrier shall '.length, -1) },
      { actor: 'carrier', executable: [{ value: 50, unit: 'EUR' }] },
    ]);
    expect(await data('get_atom', { atom_id: LEAK })).toMatchObject({
      atom: { review: 'extracted', actor: 'employee', deadline: { period: '24 hours', after: 'finding it' } },
      warnings: expect.arrayContaining([expect.stringContaining('unconfirmed candidate')]),
    });
  });

  test.each([[['employee']], [['operator']], [undefined]])(
    'is undetermined for the roles %j',
    async (roles) => {
      const { totals, undetermined, ruled_out } = await register(roles);
      expect([totals.undetermined, totals.obligations, ruled_out]).toEqual([3, 0, []]);
      expect(undetermined[0]).toMatchObject({ review: 'extracted', reason: 'unconfirmed_candidate' });
    },
  );

  test('is decided by no kind of question', async () => {
    const asked = { package: 'ferries', legalTime: '2026-01-01', norm: LEAK };
    const facts = [{ predicate: 'profile.role', args: ['employee'] }];
    expect((await data('law_ask', { ...asked, kind: 'positions', facts })).positions).toMatchObject([
      { status: 'undetermined', review: 'extracted', reason: 'unconfirmed_candidate', due: null },
    ]);
    const counted = await callCli(root, 'law_ask', { ...asked, kind: 'deadline', after: '2026-01-01' });
    expect(JSON.stringify(counted)).toContain('is an unconfirmed candidate');
    expect((await data('law_rules', { package: 'ferries' })).contents[0].review).toBe('extracted');
  });

  test('binds once an author confirms a norm', async () => {
    const file = join(out, 'norms', readdirSync(join(out, 'norms'))[0]);
    const confirmed = '  review person "Ann" on 2026-02-03';
    writeFileSync(file, readFileSync(file, 'utf8').replace(/^ {2}review extracted$/m, confirmed));
    await lexpinJson(['add', out, '--root', root, '--offline']);
    const { stdout } = await lexpin([
      'obligations',
      '--pack',
      'ferries',
      '--role',
      'employee',
      '--root',
      root,
    ]);
    expect(stdout).toMatch(/Duties \(1\)[^]*a person \(Ann, 2026-02-03\)[^]*Undetermined \(2\)[^]*extracted/);
  });
});

test('nothing is overwritten, and a file that does not read writes nothing', async () => {
  const folder = newFolder();
  writeFileSync(join(folder, 'pack.yaml'), 'mine');
  const taken = await lexpin(['draft', policy(), '--out', folder]);
  const unread = await lexpin(['draft', newFile('cut.jsonl', '{"eid": "art_1", "te')], { cwd: folder });
  expect([taken.code > 0, unread.code > 0]).toEqual([true, true]);
  expect(taken.stderr).toContain('is not an empty folder');
  expect([readdirSync(folder), readFileSync(join(folder, 'pack.yaml'), 'utf8')]).toEqual([
    ['pack.yaml'],
    'mine',
  ]);
});

test('flags say what the file does not', async () => {
  const cwd = newFolder();
  const file = newFile('crew.jsonl', jsonl([{ eid: 'art_1', text: 'Sailors will wear a vest.' }]));
  const flags = ['--policy', '--title', 'Crew: "rules" #1', '--date', '2026-01-05', '--id', 'crew'];
  expect((await lexpinJson(['draft', file, ...flags], { cwd })).candidates).toBe(1);
  expect(readPack(join(cwd, 'crew')).recipe).toMatchObject({
    title: flags[2],
    nature: 'policy',
    version: '2026.01.05',
  });
});

test('a language without rules gives a pack of text, and says so', async () => {
  const cwd = newFolder();
  const file = newFile('traghetti.jsonl', jsonl([{ eid: 'art_1', text: 'Il vettore deve pagare.' }]));
  expect((await lexpinJson(['draft', file, '--language', 'it'], { cwd })).warnings).toEqual([
    expect.stringContaining('No norms are extracted from `it`'),
  ]);
  expect((await lexpin(['test', 'traghetti'], { cwd })).code).toBe(0);
});
