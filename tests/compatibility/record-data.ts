// `npm run record:data`: keeps what this version stores, from the fixture alone, for every later one to open.
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { create } from 'tar';
import { printed, project, run } from './run.js';

const { version } = JSON.parse(readFileSync(join(project, 'package.json'), 'utf8'));
const archive = join(project, 'tests/data/kept', `${version}.tar.gz`);
if (existsSync(archive))
  throw new Error(`The data of ${version} is kept already, and is never written again.`);

const [BEFORE, AFTER] = ['2025-02-01', '2025-06-01'];
const PASSWORD = 'a password for the fixture';
const folder = mkdtempSync(join(tmpdir(), 'lexpin-kept-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
const lexpin = (...args: string[]) => run(folder, ...args);
const call = async (tool: string, args = {}) => (await lexpin('call', tool, JSON.stringify(args))).data;
const change = (tool: string, args = {}) => call(tool, { ...args, confirm: true });
const keep = (name: string, content: string) => writeFileSync(join(folder, name), content);
const entity_profile = { entity_roles: ['operator'], employees: 80 };

cpSync(join(project, 'packs/fixreg'), join(folder, 'pack'), { recursive: true });
await lexpin('add', 'fixreg@2025.02');
mkdirSync(join(folder, 'repository'));
keep('repository/report.ts', '// lexpin: Article 5(3) FIXREG\n// lexpin: Article 4(1) FIXREG\n');
await lexpin('lock', 'repository', '--as-of', BEFORE);

const { customer_profile_id } = await change('create_customer_profile', {
  name: 'Hafen "Süd"',
  pack_ids: ['fixreg'],
  entity_profile,
});
await change('run_customer_applicability', { customer_profile_id });
const [{ obligation_instance_id }] = (await call('list_customer_obligation_instances')).obligation_instances;
await lexpin(
  'duties',
  'update',
  obligation_instance_id,
  '--status',
  'accepted',
  '--owner',
  'Айгүл',
  '--due-date',
  '2025-12-31',
);
await watchAChange();
const receipts = [await call('list_obligations', { entity_profile, as_of: BEFORE })];

await lexpin('add', './pack');
await change('recompute_customer_change_impacts');
const [{ change_impact_id }] = (await call('list_customer_change_impacts')).change_impacts;
await lexpin('impacts', 'acknowledge', change_impact_id, '--note', 'Two lines,\nas typed');
const graph = { pack_ids: ['fixreg'], as_of: AFTER };
await change('rebuild_graph_projection', graph);

const facts = [{ predicate: 'incident_loss', args: ['outage', '12000 EUR'] }];
const question = { package: 'fixreg', legalTime: AFTER };
receipts.push(
  await call('list_obligations', { entity_profile, as_of: AFTER }),
  await call('law_ask', { ...question, kind: 'truth', predicate: 'reportable', args: ['outage'], facts }),
);
const erased = await call('law_ask', { ...question, kind: 'calc', expression: '1 + 2' });
await lexpin('receipts', 'erase', erased.receipt_id);
keep(
  'receipts.json',
  await printed(folder, ['receipts', 'export', ...receipts.map(({ receipt_id }) => receipt_id)]),
);
keep('journal.pub', await printed(folder, ['keys', 'export', '--as', 'journal']));
keep('identity.yaml', await printed(folder, ['keys', 'export']));

const { token } = await lexpin('tokens', 'create', 'backend');
const { token: revoked } = await lexpin('tokens', 'create', 'former');
await lexpin('tokens', 'revoke', revoked);
await printed(folder, ['users', 'add', 'ada', '--password-stdin'], { input: PASSWORD });

// Without the journal's key a backup is still written, and the command says what it lacks.
rmSync(join(folder, 'root/keys'), { recursive: true });
await printed(folder, ['backup', 'backup.tar.gz'], { code: 1 });

const histories = { customer_profile_id, include_history: true };
const lists = [];
for (const [tool, args, key] of [
  ['list_customer_profiles', { ...histories, include_applicability_runs: true }, 'customer_profiles'],
  ['list_customer_obligation_instances', histories, 'obligation_instances'],
  ['list_customer_change_impacts', histories, 'change_impacts'],
  ['list_source_watches', {}, 'watches'],
  ['list_source_change_events', {}, 'events'],
  ['list_recompile_candidates', { status: 'all' }, 'candidates'],
] as const)
  lists.push({ tool, args, data: { [key]: (await call(tool, args))[key] } });
const [{ projection }] = (await call('get_graph_coverage', graph)).coverage;
lists.push({ tool: 'get_graph_coverage', args: graph, data: { coverage: [{ projection }] } });
keep(
  'said.json',
  JSON.stringify({ token, revoked, user: { name: 'ada', password: PASSWORD }, lists }, null, 2),
);

mkdirSync(join(archive, '..'), { recursive: true });
await create({ file: archive, cwd: folder, gzip: { level: 9 }, portable: true }, readdirSync(folder));

/** Leaves an event and a candidate, and a watch that is paused, so that no later test dials its address. */
async function watchAChange() {
  const amended = readFileSync(join(folder, 'pack/text/fixreg-2025-03-01.akn.xml'));
  const publisher = createServer((_, response) => response.end(amended)).listen(0, '127.0.0.1');
  await once(publisher, 'listening');
  const url = `http://127.0.0.1:${(publisher.address() as AddressInfo).port}/fixreg.xml`;
  await lexpin('watch', 'add', url, '--pack', 'fixreg', '--work', '/akn/xx/act/2024/1');
  await printed(folder, ['watch', 'check'], { code: 1 }).finally(() => publisher.close());
  const [{ source_watch_id }] = (await call('list_source_watches')).watches;
  await lexpin('watch', 'pause', source_watch_id);
}
