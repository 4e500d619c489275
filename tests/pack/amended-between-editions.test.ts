import { beforeAll, expect, test } from 'vitest';
import { clml, commentary, level } from '../ingest/clml/invented.js';
import { callCli, lexpinJson, newFile, newFolder } from '../support/cli.js';

const marked = (words) => `<Text><Addition CommentaryRef="c1">${words}</Addition></Text>`;
const effects = `<ukm:UnappliedEffect Type="omitted" AffectedProvisions="s. 1(1)" AffectedSectionRef="section-1-1"/>`;
const first = level(1, '1', level(2, '1', 'Geese pay.')) + level(1, '2', level(2, '1', 'Ducks pay.'));
const second = [
  level(1, '1', level(2, '1', marked('Geese pay twice.'), 'id="section-1-1"')),
  level(1, '2', marked('. . . . . .')),
  level(1, '3', marked('Swans pay.')),
].join('');

let root;
const ask = (eid, as_of) => callCli(root, 'get_unit', { eid, as_of });

beforeAll(async () => {
  root = newFolder();
  const more = `<Commentaries>${commentary('c1', 'Changed (1.6.2022)')}</Commentaries>`;
  const files = [
    newFile('first.xml', clml(`<Body>${first}</Body>`, { date: '2022-01-01' })),
    newFile('second.xml', clml(`<Body>${second}</Body>`, { date: '2023-01-01', more, effects })),
  ];
  await lexpinJson(['add', ...files, '--root', root, '--offline']);
});

test('a text that had been amended by the day says so', async () => {
  const warningsOn = async (day) => (await ask('sec_1', day)).data.warnings.join();
  expect(await warningsOn('2022-05-31')).not.toContain('had been amended');
  expect(await warningsOn('2022-06-01')).toMatch(/had been amended.*Piers Act 2031/);
});

test('a repeal counts from its own day, for the subsections too', async () => {
  expect((await ask('sec_2__subsec_1', '2022-05-31')).data.unit.status).toBe('in_force');
  expect((await ask('sec_2__subsec_1', '2022-06-01')).data.unit).toMatchObject({
    status: 'repealed',
    text: null,
    valid_to: '2022-06-01',
  });
});

test('a section that had been inserted is not called not yet in force', async () => {
  expect((await ask('sec_3', '2022-05-31')).data.unit.status).toBe('not_yet_in_force');
  expect((await ask('sec_3', '2022-06-01')).error.code).toBe('date_not_covered');
});

test('a warning on a subsection comes with its section, and with a search match', async () => {
  const found = await callCli(root, 'search_regulation', { query: 'geese', as_of: '2023-02-01' });
  for (const { data } of [await ask('sec_1', '2023-02-01'), found])
    expect(data.warnings).toContainEqual(expect.stringMatching(/yet to apply.*s\. 1\(1\) omitted/));
});
