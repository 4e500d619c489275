import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { openLibrary } from '../../../../src/cli/open-library.js';
import { LOCAL_OPERATOR } from '../../../../src/operations/caller.js';
import type { Context } from '../../../../src/operations/operation.js';
import { run } from '../../../../src/operations/run.js';
import { CUSTOMER_OPERATIONS } from '../../../../src/operations/workspace/customers/operations.js';
import { Opener } from '../../../../src/release/library/opener.js';
import { workspaceOf } from '../../../../src/workspace/workspace.js';
import { jsonl, lexpinJson, newFolder } from '../../../support/cli.js';
import { ferryAct, writePack } from '../../../support/packs.js';

const TABLES = [
  'customer_profiles',
  'customer_runs',
  'customer_documents',
  'obligation_instances',
  'change_impacts',
  'customer_history',
];

export const OPERATOR = { entity_roles: ['operator'], employees: 80, activities: [] };

const FIRST = [
  'Carry oars.',
  'Carry 2 lamps.',
  'Report a wreck within 5 days or 2 days, as ordered.',
  'Keep a log from 10 or 100 employees, as ordered.',
  'Ring a bell.',
  'Paint the hull.',
];
const LAW = `
effective from 2024-01-01
profile activity towing
input at_night
  label en "it sails at night"
input wrecked_on(day: Date) one day
  label en "it was wrecked on {day}"
parameter lamps: Integer unit "lamps"
  label en "how many lamps"
  = 2 cite art_2
duty F-1 cite art_1
  operator must "carry oars"
duty F-2 cite art_2
  operator must "carry lamps"
  executes lamps
duty F-3 cite art_3
  operator must "report a wreck"
  within 5 days of wrecked_on "the wreck"
duty F-4 cite art_4
  operator must "keep a log"
exemption small cite art_4
  label en "a small operator keeps no log"
  lifts F-4 when profile.employees < 10
duty F-5 cite art_5 from 2026-01-01
  operator must "ring a bell"
duty F-6 cite art_6
  operator must "paint the hull"
  when at_night
`;

const text = (texts) =>
  jsonl(texts.map((words, at) => ({ eid: `art_${at + 1}`, num: `Article ${at + 1}`, text: words })));

function ferries(version, law, later?) {
  const editions = [{ date: '2024-01-01', language: 'en', file: 'first.jsonl' }];
  if (later) editions.push({ date: '2025-03-01', language: 'en', file: 'later.jsonl' });
  const files = {
    'first.jsonl': text(FIRST),
    'duties.law': law,
    ...(later && { 'later.jsonl': text(later) }),
  };
  return writePack({ version, nature: 'policy', works: [ferryAct(editions, { short_title: 'FA' })] }, files);
}

const PACKS = {
  first: () => ferries('1', LAW),
  /** Only typography and a label differ. */
  editorial: () =>
    ferries('1.1', LAW.replace('"carry oars"', '"have oars aboard"'), FIRST.with(0, 'Carry  oars .')),
  amended: () =>
    ferries(
      '2',
      `${LAW.replace('= 2 cite', '= 2 until 2025-03-01 cite art_2\n  = 3 from 2025-03-01 cite')
        .replace('within 5 days', 'within 2 days')
        .replace('employees < 10', 'employees < 100')
        .replace('from 2026-01-01', 'from 2027-01-01')
        .replace('F-1 cite art_1', 'F-1 cite art_1 until 2025-03-01')}
profile activity racing
duty F-7 cite art_7 from 2025-03-01
  operator must "wear a cap"
duty F-8 cite art_7 from 2025-03-01
  operator must "wear a helmet"
  when profile.activity(racing)
duty F-9 cite art_7 from 2025-03-01
  operator must "carry a rope"
  when profile.activity(towing)
`,
      [...FIRST.with(1, 'Carry 3 lamps.'), 'Wear a cap.'],
    ),
  barges: () =>
    writePack(
      {
        id: 'barges',
        nature: 'policy',
        works: [
          ferryAct([{ date: '2024-01-01', language: 'en', file: 'act.jsonl' }], {
            iri: 'urn:barges',
            designation: 'Barge Act',
          }),
        ],
      },
      {
        'act.jsonl': text(['Float.']),
        'duties.law': `effective from 2024-01-01
profile sector canals
input laden
  label en "it is laden"
duty B-1 cite art_1
  operator must "float"
`,
      },
    ),
};

const built = new Map();

/** A root with these invented packs, built once for a test file. */
export function rootWith(...packs) {
  const build = async () => {
    const root = newFolder();
    for (const pack of packs) await lexpinJson(['add', PACKS[pack](), '--root', root, '--offline']);
    return root;
  };
  if (!built.has(packs.join())) built.set(packs.join(), build());
  return built.get(packs.join());
}

/** One empty workspace, and the customer operations on it. `serve` changes the releases, as an install would. */
export async function newDesk(database, from) {
  const [root, { databaseUrl }] = [newFolder(), await database.fresh()];
  const faults = [];
  const desk = {
    root,
    faults,
    today: '2025-06-01',
    context: {
      workspace: workspaceOf({ root, databaseUrl }),
      disclaimer: { notice: '', disclaimer: '' },
      today: () => desk.today,
      reportFault: (error) => faults.push(error),
    } as Context,
    async serve(source) {
      for (const part of ['library', 'config'])
        cpSync(join(await source, part), join(root, part), { recursive: true });
      desk.context = { ...desk.context, ...(await openLibrary(root, {}, new Opener(false))) };
    },
    async outcome(name, args = {}, caller = {}) {
      const operation = CUSTOMER_OPERATIONS.find((each) => each.name === name);
      const confirmed = operation.scope === 'customer:write' ? { confirm: true, ...args } : args;
      const { document } = await run(
        operation as never,
        confirmed,
        { ...LOCAL_OPERATOR, ...caller },
        desk.context,
      );
      if ('data' in document) operation.output.parse(document.data);
      return document as { data?; error? };
    },
    async data(name, args?, caller?) {
      const { data, error } = await desk.outcome(name, args, caller);
      expect(error, String(faults[0]?.stack)).toBeUndefined();
      return data;
    },
    error: async (name, args?, caller?) => (await desk.outcome(name, args, caller)).error,
    async saved(entity_profile: object = OPERATOR, more = {}, caller?) {
      const { customer_profile_id } = await desk.data(
        'create_customer_profile',
        { name: 'Harbour', entity_profile, ...more },
        caller,
      );
      return { customer_profile_id };
    },
    /** A profile that has had its first run. */
    async tracked(entity_profile?, asked = {}, caller?) {
      const profile = await desk.saved(entity_profile, {}, caller);
      await desk.run({ ...profile, ...asked }, caller);
      return profile;
    },
    run: (args, caller?) => desk.data('run_customer_applicability', args, caller),
    recompute: (args?, caller?) => desk.data('recompute_customer_change_impacts', args, caller),
    instances: async (args?, caller?) =>
      (await desk.data('list_customer_obligation_instances', args, caller)).obligation_instances,
    instance: async (atom, args?) =>
      (await desk.instances({ include_history: true, ...args })).find(({ atom_id }) => atom_id === atom),
    impacts: async (args?, caller?) =>
      (await desk.data('list_customer_change_impacts', args, caller)).change_impacts,
    /** Each impact as `ATOM KIND`. */
    raised: async (args?) =>
      (await desk.impacts(args)).map(({ atom_id, kind }) => `${atom_id} ${kind}`).sort(),
    rows: () =>
      desk.context.workspace.use(async (db) => {
        const all = {};
        for (const table of TABLES)
          all[table] = (await db.selectFrom(table).selectAll().execute()).map(JSON.stringify).sort();
        return all;
      }),
  };
  await desk.serve(from);
  onTestFinished(() => desk.context.workspace.close());
  return desk;
}
