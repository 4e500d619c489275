import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type * as z from 'zod';
import { LexpinError } from '../../law/errors.js';
import { createSourceWatch, watchMaker } from '../../operations/workspace/monitoring/create-source-watch.js';
import { sourcesOf } from '../../pack/watching/sources.js';
import { present } from '../answer.js';
import { spanOf, subjectLabel } from '../output/watches.js';
import { asTenant, type WatchOptions } from '../watching.js';

interface AddOptions extends WatchOptions {
  readonly all?: boolean;
  readonly file?: string;
  readonly work?: string;
  readonly language?: string;
  readonly interval?: number;
  readonly paused?: boolean;
}

type Made = z.output<typeof createSourceWatch.output>;

export async function add(options: AddOptions, names: readonly string[]): Promise<void> {
  const { all, file, work: work_iri, language, interval: interval_seconds } = options;
  const addresses = [...names.filter((name) => /[:/\\.]/.test(name)), ...(file ? [existing(file)] : [])];
  const packs = [
    ...new Set([...names.filter((name) => !addresses.includes(name)), options.pack ?? []].flat()),
  ];
  const isClear = all
    ? addresses.length + packs.length === 0
    : addresses.length === 0
      ? packs.length > 0
      : addresses.length === 1 && packs.length <= 1;
  if (!isClear) {
    throw new LexpinError(
      'invalid_arguments',
      'Name packs, or one address or --file with at most one pack, or --all.',
      {
        hint: 'For example: `lexpin watch add eu-ai-act`.',
      },
    );
  }
  const operation = watchMaker(file ? 'file' : 'typed');
  const status = options.paused ? 'paused' : undefined;
  const common = { source_url: addresses[0], work_iri, language, interval_seconds, status, confirm: true };
  await asTenant(options, async (ask, { library }) => {
    if (!all && packs.length <= 1)
      return present(options, await ask(operation, { ...common, pack_id: packs[0] }), (made) => [line(made)]);
    const watchable = library.releases.filter((release) =>
      sourcesOf(release).some(({ url }) => url !== null),
    );
    const left = all ? library.releases.filter((release) => !watchable.includes(release)) : [];
    const warnings = left.map(({ pack }) => `\`${pack}\` has no source that can be watched.`);
    const made: Made[] = [];
    let last;
    for (const pack_id of all ? watchable.map(({ pack }) => pack) : packs) {
      last = await ask(operation, { ...common, pack_id });
      if (!last.ok) return present(options, last, () => []);
      made.push(last.document.data);
    }
    if (!last) {
      throw new LexpinError('source_missing', 'No served pack has a source that can be watched.', {
        hint: 'Give an address to compare one with: `lexpin watch add URL --pack PACK`.',
      });
    }
    const data = {
      watches: made.map(({ watch }) => watch),
      warnings: [...made.flatMap((one) => one.warnings), ...warnings],
    };
    present(options, { ...last, document: { ...last.document, release: null, data } }, () => made.map(line));
  });
}

const CHANGES = {
  pause: { status: 'paused' },
  resume: { status: 'active' },
  retire: { status: 'retired' },
  accept: { reset_baseline: true },
} as const;

export function changing(verb: keyof typeof CHANGES): (options: AddOptions, id: string) => Promise<void> {
  return (options, source_watch_id) =>
    asTenant(options, async (ask) => {
      const asked = { source_watch_id, ...CHANGES[verb], interval_seconds: options.interval, confirm: true };
      present(options, await ask(createSourceWatch, asked), (made) => [line(made)]);
    });
}

function existing(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) return resolve(path);
  throw new LexpinError('file_not_found', `There is no file \`${path}\`.`);
}

function line({ watch, created }: Made): string {
  const { source_watch_id: id, status, interval_seconds: interval } = watch;
  return `${id}  ${subjectLabel(watch)}  ${status}, every ${spanOf(interval)}${created ? ' (new)' : ''}`;
}
