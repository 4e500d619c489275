import { expect, test } from 'vitest';
import { anchorPack } from '../../../src/pack/compile/compile.js';
import { draftPack } from '../../../src/pack/draft/draft-pack.js';
import { loadPack } from '../../../src/pack/load.js';
import { packsOfFiles } from '../../../src/pack/loose-pack.js';
import { readLooseFile } from '../../../src/pack/sources/loose-files.js';
import { writePack } from '../../support/packs.js';
import { describeWithSources, sourceBytes, sourcePath } from '../../support/shared.js';

describeWithSources('the draft of an official text', () => {
  test.each([
    [
      'eu/gdpr-2016-679-oj.en.xhtml',
      'art_33__para_1',
      { actor: 'controller', deadline: { period: { value: '72 hours' } } },
    ],
    [
      'us/45-cfr-164-subpart-d-2026-07-01.ecfr.xml',
      'sec_164.404__para_b',
      { actor: 'covered_entity', deadline: { period: { value: '60 days' } } },
    ],
  ])(
    '%s compiles, holds to its text, and has the duty of %s',
    async (file, eid, duty) => {
      const [pack] = packsOfFiles([await readLooseFile(sourcePath(file), {})], { id: 'drafted' });
      const { files, candidates } = draftPack(pack, { name: 'act', bytes: sourceBytes(file) });
      const folder = writePack({ id: 'drafted' }, Object.fromEntries(files));
      const { norms } = anchorPack(await loadPack(folder, {})).law.program;
      expect(norms.filter(({ review }) => review?.kind === 'extracted')).toHaveLength(candidates.length);
      expect(norms.filter(({ cite }) => cite.eid.startsWith('rec_'))).toEqual([]);
      expect(norms.find(({ cite }) => cite.eid === eid)).toMatchObject({ modality: 'duty', ...duty });
    },
    120_000,
  );
});
