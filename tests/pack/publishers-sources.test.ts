import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sha256 } from '../../src/law/digest.js';
import { serve } from '../net/loopback.js';
import { callCli, jsonl, lexpin, lexpinJson, newFile, newFolder } from '../support/cli.js';
import { ferryAct, writePack } from '../support/packs.js';

const article = (number, text, parent = null) => [
  { eid: `art_${number}`, kind: 'article', num: `Article ${number}`, text: '', parent },
  { eid: `art_${number}__para_1`, kind: 'paragraph', num: '1.', text, parent: `art_${number}` },
];
const packWith = (edition, more) =>
  writePack(
    { nature: 'law', works: [ferryAct([{ date: '2024-01-01', language: 'en', ...edition }], more)] },
    {},
  );
const ask = (root, eid, as_of) => callCli(root, 'get_unit', { eid, as_of });

test('portions are found by digest, joined under their shared division, and are only part of the act', async () => {
  const chapter = { eid: 'chp_I', kind: 'division', num: 'Chapter I', text: '' };
  const portions = [1, 2].map((number) => jsonl([chapter, ...article(number, `Ferry ${number}.`, 'chp_I')]));
  const saved = newFolder();
  for (const [position, text] of portions.entries()) writeFileSync(join(saved, `${9 - position}`), text);
  const pack = packWith({
    sources: portions.map((text, position) => ({
      source: `https://ferries.example/${position}`,
      sha256: sha256(text),
    })),
  });
  await lexpinJson(['pin', pack, '--sources', saved, '--offline']);
  const root = newFolder();
  const add = async (...more) =>
    (await lexpinJson(['add', pack, '--root', root, '--offline', ...more])).added[0];
  expect(await add()).toMatchObject({ readiness_label: 'citations_only', units: 5 });
  expect((await ask(root, 'Article 3')).error.code).toBe('unit_not_held');

  expect((await add('--sources', saved)).readiness_label).toBe('verified_published');
  expect((await add()).readiness_label).toBe('verified_published');
  expect((await ask(root, 'chp_I')).data.unit.text).toMatch(/Ferry 1[^]*Ferry 2/);
  const asked = ['Article 3(1)', 'art_3__para_1', 'Chapter II', 'Article 2(7)', 'art_2__para_7'];
  const answers = await Promise.all(asked.map(async (eid) => (await ask(root, eid)).error.code));
  expect(answers).toEqual([...Array(3).fill('unit_not_held'), ...Array(2).fill('unit_not_found')]);
});

test('a source that a person must download is never fetched, and the pack says what to do', async () => {
  const { origin, requests } = await serve((_, response) => response.end('<html>A page</html>'));
  const text = jsonl(article(1, 'Ferries sail.'));
  const saved = dirname(newFile('act.jsonl', text));
  const pack = packWith({ source: `${origin}/page`, manual_download: true, sha256: sha256(text) });
  await lexpinJson(['pin', pack, '--sources', saved]);
  const root = newFolder();
  const { stdout } = await lexpin(['add', pack, '--root', root, '--allow-origin', origin]);
  const instruction = `Download the file from ${origin}/page`;
  expect(stdout).toContain('citations_only');
  expect(stdout).toContain(instruction);
  expect((await ask(root, 'art_1')).data.warnings.join()).toContain(instruction);
  expect(requests).toEqual([]);
});

describe("an address that serves today's text", () => {
  async function pinnedThenServing(first, second) {
    let served = jsonl([...article(1, 'It applies from 1 June 2024.'), ...article(2, 'Fares are low.')]);
    const { origin } = await serve((_, response) => response.end(served));
    const application = [{ from: '2024-06-01', basis: 'art_1' }];
    const pack = packWith({ source: `${origin}/act`, current: true }, { application });
    await lexpinJson(['pin', pack, '--allow-origin', origin]);
    const add = async (root, ...more) =>
      JSON.parse(
        (await lexpin(['add', pack, '--root', root, '--allow-origin', origin, '--format', 'json', ...more]))
          .stdout,
      );
    const root = newFolder();
    expect((await add(root)).added[0].readiness_label).toBe('verified_published');
    served = jsonl([...article(1, first), ...article(2, second)]);
    return { add, root, pack };
  }

  test('gives a new edition when no rule rests on what changed, and keeps it offline', async () => {
    const { add, root } = await pinnedThenServing('It applies from 1 June 2024.', 'Fares are high.');
    const [added] = (await add(root)).added;
    expect(added).toMatchObject({ editions: 2, readiness_label: 'user_supplied' });
    expect((await ask(root, 'art_2', '2024-07-01')).data.unit.text).toContain('low');
    expect((await ask(root, 'art_2')).data.unit.text).toContain('high');
    expect((await add(root, '--offline')).added[0].release).toBe(added.release);
    expect((await add(newFolder())).added[0].warnings.join()).toContain('now serves a later text');
  });

  test('stops the build, and names only the unit that the pack rests on', async () => {
    const { add, root, pack } = await pinnedThenServing(
      'It applies from 1 June 2024, in part.',
      'Fares are high.',
    );
    const { error } = await add(root);
    expect(error).toMatchObject({
      code: 'source_changed',
      message: expect.stringContaining('`art_1__para_1`'),
    });
    expect(error.message).not.toContain('art_2');
    expect(readFileSync(join(pack, 'pack.lock'), 'utf8')).not.toContain('Fares');
  });
});
