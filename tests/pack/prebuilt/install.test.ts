import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addPack } from '../../../src/pack/add.js';
import { loadPack } from '../../../src/pack/load.js';
import { prebuildPack } from '../../../src/pack/prebuilt/compile.js';
import { installPrebuilt } from '../../../src/pack/prebuilt/install.js';
import { SEAL_FILES } from '../../../src/release/format/layout.js';
import { soundRelease } from '../../../src/release/library/open.js';
import { currentOf, currentReleases } from '../../../src/release/library/shelf.js';
import { newFolder, project } from '../../support/cli.js';
import { writePack } from '../../support/packs.js';
import { readLock } from '../../../src/pack/sources/lock.js';

const newRoot = () => ({ root: newFolder(), builderVersion: '1' });
const bundled = (id) => join(project, 'packs', id);

async function prebuilt(folder, stamp = 'this build') {
  const out = newFolder();
  await prebuildPack(folder, out, stamp);
  return out;
}

/** The digests of the files of a root's one release, which must verify, but for its signatures. */
function contentOf({ root }) {
  const { name, files } = soundRelease(root, currentReleases(root)[0]);
  const unsigned = [...files].filter(([file]) => !SEAL_FILES.includes(file));
  return [name, unsigned.map(([file, bytes]) => [file, createHash('sha256').update(bytes).digest('hex')])];
}

test.each(['fixreg', 'eu-eidas'])('prebuilt %s is, byte for byte, what a root compiles', async (id) => {
  const [signed, compiled] = [newRoot(), newRoot()];
  expect(await installPrebuilt(await prebuilt(bundled(id)), signed, 'this build')).toBe(true);
  await addPack(await loadPack(bundled(id), {}), compiled, 'this build');
  expect(contentOf(signed)).toEqual(contentOf(compiled));
});

test('a pack that this build did not compile is left to the compiler', async () => {
  const signing = newRoot();
  expect(await installPrebuilt(await prebuilt(bundled('fixreg')), signing, 'another build')).toBe(false);
  expect(await installPrebuilt(newFolder(), signing, 'this build')).toBe(false);
  expect(currentReleases(signing.root)).toEqual([]);
});

test('a root that holds a source of the pack, pinned or later, is left to build it with its text', async () => {
  const folder = await prebuilt(bundled('eu-eidas'));
  const { sha256 } = readLock(bundled('eu-eidas')).at(-1).files[0];
  const installsBeside = (name) => {
    const signing = newRoot();
    mkdirSync(join(signing.root, 'sources'));
    writeFileSync(join(signing.root, 'sources', name), '');
    return installPrebuilt(folder, signing, 'this build');
  };
  expect(await installsBeside(sha256)).toBe(false);
  expect(await installsBeside(`${sha256}@2030-01-01`)).toBe(false);
  expect(await installsBeside('0'.repeat(64))).toBe(true);
});

test('an upgrade keeps an unchanged release, and leaves a changed one to be compared with the old', async () => {
  const signing = newRoot();
  const edition = (version, stamp) => prebuilt(writePack({ version }, { 'a.law': 'input sails' }), stamp);
  const signature = () =>
    soundRelease(signing.root, currentReleases(signing.root)[0]).files.get(SEAL_FILES[0]);
  await installPrebuilt(await edition('1', 'first'), signing, 'first');
  const signed = signature();
  expect(await installPrebuilt(await edition('1', 'second'), signing, 'second')).toBe(true);
  expect([currentOf(signing.root, 'ferries').bundled, signature()]).toEqual(['second', signed]);
  expect(await installPrebuilt(await edition('2', 'third'), signing, 'third')).toBe(false);
});

test('a damaged prebuilt pack is not signed', async () => {
  const [folder, signing] = [await prebuilt(bundled('fixreg')), newRoot()];
  const path = join(folder, 'corpus.sqlite.gz');
  writeFileSync(path, readFileSync(path).fill(0, 500, 510));
  expect(await installPrebuilt(folder, signing, 'this build')).toBe(false);
  expect(currentReleases(signing.root)).toEqual([]);
});
