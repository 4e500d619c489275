import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonl, lexpinJson, newFolder } from './cli.js';

/** A root that holds one invented pack, `sample`, of nine articles and these rules. */
export async function rootWithRules(law, text = 'Invented: 18, 30, 50.') {
  const [folder, root] = [join(newFolder(), 'sample'), newFolder()];
  mkdirSync(folder);
  const units = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((number) => ({
    eid: `art_${number}`,
    num: `Article ${number}`,
    text,
  }));
  writeFileSync(join(folder, 'act.jsonl'), jsonl(units));
  writeFileSync(join(folder, 'rules.law'), law);
  const work = {
    iri: 'urn:sample',
    designation: 'Sample Act',
    editions: [{ date: '2020-01-01', language: 'en', file: 'act.jsonl' }],
  };
  writeFileSync(
    join(folder, 'pack.yaml'),
    JSON.stringify({
      format: 1,
      id: 'sample',
      version: '1',
      title: 'Sample',
      nature: 'policy',
      works: [work],
    }),
  );
  await lexpinJson(['add', folder, '--root', root]);
  return root;
}
