import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  act,
  alinea,
  annex,
  article,
  consolidation,
  manifest,
  modified,
  np,
} from '../ingest/formex/invented.js';
import { lexpinJson, newFile, newFolder } from '../support/cli.js';

const MEMBERS = {
  'act.xml': act(article(1, alinea('See Annex I.'))),
  'annex.xml': annex('ANNEX I', np('1.', 'Oil.')),
  'lamps.doc.xml': manifest('act.xml', 'annex.xml'),
};

test('a Formex package is one act, as a folder or as its members in any order', async () => {
  const folder = newFolder();
  for (const [name, content] of Object.entries(MEMBERS)) writeFileSync(join(folder, name), content);
  const members = Object.keys(MEMBERS).map((name) => join(folder, name));

  expect((await lexpinJson(['ingest', folder])).units.at(-1).eid).toBe('annex_I__point_1');
  for (const names of [[folder], members.toReversed()]) {
    const { added } = await lexpinJson(['add', ...names, '--root', newFolder()]);
    expect(added).toMatchObject([{ pack_id: 'regulation-eu-2031-77', editions: 1, units: 4 }]);
  }
});

test('a point that moved under a new paragraph 1 is not only called repealed', async () => {
  const words = `<P>Lamps burn:</P><LIST><ITEM>${np('(a)', 'oil.')}</ITEM></LIST>`;
  const numbered = `<PARAG>${modified('INSERTED', '<NO.PARAG>1.</NO.PARAG>', 'TEXT')}${alinea(words)}</PARAG>`;
  const editions = [
    newFile('a.xml', act(article(1, alinea(words)))),
    newFile('b.xml', consolidation(article(1, numbered))),
  ];
  const root = newFolder();
  await lexpinJson(['add', ...editions, '--root', root]);
  const shown = await lexpinJson(['show', 'Article 1(a)', '--as-of', '2034-01-01', '--root', root]);
  expect(JSON.stringify(shown)).toContain('the same words now stand in Article 1(1)(a)');
});
