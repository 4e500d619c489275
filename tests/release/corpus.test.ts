import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { Corpus, OutdatedCorpus } from '../../src/release/corpus/corpus.js';
import { CORPUS_FORMAT } from '../../src/release/corpus/schema.js';
import { CorpusWriter } from '../../src/release/corpus/writer.js';
import { sealRelease } from '../../src/release/format/seal.js';
import { installRelease } from '../../src/release/library/install.js';
import { soundRelease } from '../../src/release/library/open.js';
import { newFolder } from '../support/cli.js';

const application = [{ from: '2020-01-01', scope: null, basis: 'Article 9' }];
const unit = (eid, position, more = {}) => ({
  eid,
  position,
  last: position,
  parent: null,
  kind: 'article',
  num: null,
  status: 'in_force',
  citation: eid,
  heading: null,
  text: 'Ferries sail.',
  closing_text: null,
  sha256: '0f'.repeat(32),
  wording: 'w',
  substance: 's',
  details: { application },
  ...more,
});
const EDITIONS = [
  [unit('art_1', 0), unit('art_2', 1), unit('art_3', 2)],
  [
    unit('art_0', 0, { sha256: '', details: {} }),
    unit('art_1', 1),
    unit('art_2', 2, { details: { notes: ['Amended.'], application } }),
  ],
];

function written(sql = '') {
  const writer = new CorpusWriter();
  for (const [id, units] of EDITIONS.entries())
    writer.addEdition(id, units, { header: new Uint8Array(), postings: new Map() });
  writer.addDocument('catalogue', { pack_id: 'ferries' });
  return new Database(writer.finish().bytes).exec(sql);
}

test('what editions and units share is stored once, and each reads back as it was written', () => {
  const database = written();
  const count = (table) => database.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
  expect([count('places'), count('versions'), count('details')]).toEqual([6, 5, 2]);
  const corpus = new Corpus(database.serialize());
  for (const [id, units] of EDITIONS.entries()) {
    const [text, stored] = [corpus.textOf({ id }), units.map((each) => ({ ...each, edition: id }))];
    expect(text.range(0, 2)).toEqual(stored);
    expect(units.map(({ eid }) => text.unit(eid))).toEqual(stored);
  }
  expect(corpus.textOf({ id: 1 }).unit('art_3')).toBeUndefined();
});

test('a damaged document and a newer format are refused by name', () => {
  const open = (sql) => () => new Corpus(written(sql).serialize());
  expect(open("UPDATE documents SET deflated_json = x'ff'")).toThrow('is damaged');
  expect(open(`PRAGMA user_version = ${CORPUS_FORMAT + 1}`)).toThrow(`has format \`${CORPUS_FORMAT + 1}\``);
});

test('a release in an outdated format is refused, and installing the pack again replaces it', async () => {
  const name = { root: newFolder(), pack: 'ferries', tag: '1' };
  const install = async (bytes) => {
    const artifacts = new Map([['corpus.sqlite', bytes]]);
    const about = { contentDigest: 'same', readiness: 'user_supplied', sources: [], builderVersion: '1' };
    await installRelease(name.root, name, await sealRelease({ ...name, ...about, artifacts }), null);
  };
  const outdated = written(`PRAGMA user_version = ${CORPUS_FORMAT - 1}`).serialize();
  expect(() => new Corpus(outdated)).toThrow(OutdatedCorpus);
  await install(outdated);
  await install(written().serialize());
  expect(soundRelease(name.root, name).catalogue.pack_id).toBe('ferries');
});
