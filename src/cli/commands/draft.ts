import { draftPack } from '../../pack/draft/draft-pack.js';
import { type LooseOptions, packsOfFiles } from '../../pack/loose-pack.js';
import { readLooseFile, splitDate } from '../../pack/sources/loose-files.js';
import { sourceBytes } from '../../pack/sources/read-file.js';
import { MODALITIES } from '../../rules/program/norm.js';
import { colours } from '../output/colours.js';
import { type Globals, show } from '../output/print.js';
import { nextCommands, refuseId, writePackFolder } from '../pack-folder.js';

interface DraftOptions extends Globals, LooseOptions {
  readonly out?: string;
  readonly policy?: boolean;
}

export async function draft(options: DraftOptions, argument: string): Promise<void> {
  const file = await readLooseFile(argument, options);
  for (const pack of packsOfFiles([file], { ...options, nature: options.policy ? 'policy' : undefined })) {
    const { id } = pack.recipe;
    refuseId(id);
    const source = { name: file.name, bytes: sourceBytes(splitDate(argument).path) };
    const { files, candidates, warnings } = draftPack(pack, source);
    const path = options.out ?? id;
    writePackFolder(path, files);

    const counts = MODALITIES.map(
      (kind) => [kind, candidates.filter(({ modality }) => modality === kind).length] as const,
    ).filter(([, count]) => count > 0);
    const summary = {
      pack_id: id,
      path,
      files: [...files.keys()],
      candidates: candidates.length,
      modalities: Object.fromEntries(counts),
      without_actor: candidates.filter(({ actor }) => actor === undefined).length,
      warnings,
      notes: pack.notes,
    };
    show(options, summary, ({ without_actor }) => [
      `Wrote the pack ${id} in ${path}, with ${candidates.length} candidate norm(s).`,
      ...[...pack.notes, ...warnings].map((warning) => colours.yellow(warning)),
      candidates.length > 0 &&
        `  ${counts.map((count) => count.join(' ')).join(', ')}; no actor found for ${without_actor}`,
      candidates.length > 0 &&
        '  None is decided until you confirm it by changing its clause `review extracted`.',
      nextCommands(path),
    ]);
  }
}
