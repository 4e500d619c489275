import { readSource } from '../../ingest/read.js';
import type { Identity, Reading } from '../../ingest/reading.js';
import { sha256 } from '../../law/digest.js';
import { LexpinError } from '../../law/errors.js';
import { joinPortions, type Portion } from '../sources/portions.js';
import { type Skeleton, skeletonOf } from '../sources/skeleton.js';

/** A source as a watch compares it: what it says of itself, and the digests of its units. It is plain JSON. */
export interface ParsedText extends Skeleton, Pick<Identity, 'title' | 'language' | 'work_iri' | 'date'> {
  readonly reader: string;
  /** The publisher's page, as the file states it. */
  readonly page: string | null;
  /** Of every unit's place, status and words, and of nothing else in the file. */
  readonly digest: string;
}

/** Reads one file, or the portions of one edition. */
export async function parseText(files: readonly Uint8Array[]): Promise<ParsedText> {
  const portions: Portion[] = [];
  for (const bytes of files)
    portions.push({ name: `portion ${portions.length + 1}`, reading: await readSource(bytes) });
  const [first, ...others] = portions as [Portion, ...Portion[]];
  if (portions.some(({ reading }) => reading.document === 'corrigendum'))
    throw new LexpinError('not_legislation', 'It is a corrigendum, not the text of an act.');
  if (others.some(({ reading }) => reading.work_iri !== first.reading.work_iri))
    throw new LexpinError('not_legislation', 'Its portions are not of one act.');
  return textOf(others.length === 0 ? first.reading : joinPortions([first, ...others]));
}

function textOf(reading: Reading): ParsedText {
  const { title, language, work_iri, date, reader, url: page } = reading;
  const skeleton = skeletonOf(reading);
  const digest = sha256(
    skeleton.units.map(({ eid, status, wording }) => `${eid} ${status} ${wording}`).join('\n'),
  );
  return { ...skeleton, title, language, work_iri, date, reader, page, digest };
}
