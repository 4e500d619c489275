import type { Reading } from '../../ingest/reading.js';
import { LexpinError } from '../../law/errors.js';
import { joined } from '../../law/passage.js';
import { UNIT_KINDS } from '../../law/unit.js';
import { described, type Description } from '../../pack/sources/description.js';
import { groupByPackage } from '../../pack/sources/formex-files.js';
import { splitDate } from '../../pack/sources/loose-files.js';
import { readNamed, sourceBytes } from '../../pack/sources/read-file.js';
import { colours } from '../output/colours.js';
import { type Globals, show } from '../output/print.js';

const PREVIEW = 70;

export async function ingest(options: Globals & Description, files: readonly string[]): Promise<void> {
  const [source, other] = groupByPackage(files);
  if (!source || other) {
    throw new LexpinError('invalid_arguments', 'Name one file, or the members of one Formex package.');
  }
  const [file, ...members] = source;
  const { path, date } = splitDate(file);
  const stated = await readNamed(path, sourceBytes(path, members), options.reader);
  show(options, described(stated, { ...options, date: date ?? options.date }), (reading) => [
    ...outline(reading),
    '',
    ...summary(reading),
  ]);
}

function outline({ units }: Reading): string[] {
  const depths = new Map<string | null, number>([[null, 0]]);
  return units.map(({ eid, parent, num, heading, text, status }) => {
    const depth = depths.get(parent) ?? 0;
    depths.set(eid, depth + 1);
    const words = joined([num, heading ?? text], ' ').replaceAll('\n', ' ');
    const preview = words.length > PREVIEW ? `${words.slice(0, PREVIEW)}…` : words;
    return `${'  '.repeat(depth)}${eid}  ${colours.dim(preview)}${status === 'in_force' ? '' : colours.yellow(`  ${status}`)}`;
  });
}

function summary(reading: Reading): string[] {
  const counts = UNIT_KINDS.map(
    (kind) => [kind, reading.units.filter((unit) => unit.kind === kind).length] as const,
  );
  const listed = (entries: readonly (readonly [string, number])[]): string =>
    entries.flatMap(([name, count]) => (count > 0 ? `${count} ${name}` : [])).join(', ') || 'none';
  return [
    colours.bold(reading.title ?? 'Untitled'),
    `Reader ${reading.reader}; ${reading.document.replace('_', ' ')}; language ${reading.language ?? 'not stated'}; ${reading.date ?? 'undated'}`,
    `Units: ${listed(counts)}`,
    `Words set aside: ${listed(Object.entries(reading.discards))}`,
    ...reading.warnings.map((warning) => colours.yellow(`! ${warning}`)),
  ];
}
