import type { Reading } from '../../ingest/reading.js';
import { LexpinError } from '../../law/errors.js';
import type { Unit } from '../../law/unit.js';
import type { LooseFile } from '../sources/loose-files.js';
import { joinPortions } from '../sources/portions.js';
import { hasSameWords } from './likeness.js';

/** One edition, and the files that it was read from. */
export interface LooseEdition {
  readonly files: readonly [LooseFile, ...LooseFile[]];
  readonly language: string;
  readonly reading: Reading;
}

type Note = (line: string) => void;

/** The editions of one act: portions of a day are joined, and a second copy of a day's text is left out. */
export function editionsOfAct(act: readonly LooseFile[], note: Note): LooseEdition[] {
  const fallback = act.find(({ reading }) => reading.language !== null)?.reading.language ?? 'en';
  const days = new Map<string, [LooseFile, ...LooseFile[]]>();
  for (const file of act) {
    const key = `${file.reading.language ?? fallback} ${file.reading.date}`;
    const day = days.get(key);
    if (day) day.push(file);
    else days.set(key, [file]);
  }
  const editions = [...days.values()].map((files) =>
    editionOf(files, files[0].reading.language ?? fallback, note),
  );
  for (const edition of editions) {
    for (const other of editions.filter((each) => each !== edition && each.language === edition.language)) {
      if (other.reading.date === null) throw unordered(edition.files[0], other.files[0]);
      refuseOtherPortions(edition, other);
    }
  }
  return editions;
}

function editionOf(files: LooseEdition['files'], language: string, note: Note): LooseEdition {
  const kept: LooseFile[] = [];
  const holders = new Map<string, LooseFile>();
  // The fullest comes first, so that the result does not depend on the order of the arguments.
  const size = ({ reading }: LooseFile): number => reading.units.length;
  for (const file of files.toSorted((a, b) => size(b) - size(a) || (a.sha256 < b.sha256 ? -1 : 1))) {
    const provisions = provisionsOf(file.reading);
    const twin =
      kept.find(({ reading }) => !reading.portion || !file.reading.portion) ??
      provisions.map(({ eid }) => holders.get(eid)).find(Boolean);
    if (twin && !isCopy(file, twin)) throw unordered(twin, file);
    if (twin) note(`\`${file.name}\` is left out: \`${twin.name}\` is the same edition.`);
    else {
      kept.push(file);
      for (const { eid } of provisions) holders.set(eid, file);
    }
  }
  const [first = files[0], ...others] = kept.toSorted((a, b) => (placeOf(a) < placeOf(b) ? -1 : 1));
  const reading = others.length > 0 ? joinPortions([first, ...others]) : first.reading;
  return { files: [first, ...others], language, reading };
}

/** Two formats of an edition never agree to the letter, so the word of two official files is taken for it. */
function isCopy({ stated: copy }: LooseFile, { stated: kept }: LooseFile): boolean {
  const eids = new Set(kept.units.map(({ eid }) => eid));
  if (copy.portion && !provisionsOf(copy).every(({ eid }) => eids.has(eid))) return false;
  const saysSo =
    copy.work_iri !== null &&
    copy.date !== null &&
    copy.work_iri === kept.work_iri &&
    copy.date === kept.date;
  const isOtherForm =
    copy.reader !== kept.reader ||
    copy.portion !== kept.portion ||
    (copy.url !== null && copy.url === kept.url);
  return (saysSo && isOtherForm && copy.consolidated === kept.consolidated) || hasSameWords(copy, kept);
}

/** What one edition lacks of the one before counts as repealed, so both must be the same part of the act. */
function refuseOtherPortions(edition: LooseEdition, other: LooseEdition): void {
  if (!other.reading.portion) return;
  const eids = new Set(other.reading.units.map(({ eid }) => eid));
  const unmatched = edition.reading.portion
    ? edition.files.find(
        ({ reading }) => !provisionsOf(reading).some(({ eid }) => eids.has(eid)) || isWider(reading, eids),
      )
    : edition.files[0];
  if (!unmatched) return;
  throw new LexpinError(
    'ambiguous',
    `\`${unmatched.name}\` (${edition.reading.date}) holds provisions of which the files of ${other.reading.date} say nothing.`,
    { hint: 'Give the same portions for each date, or make them one edition with --date YYYY-MM-DD.' },
  );
}

/** A whole subpart against one section of it: most of its provisions would seem to come or go. */
function isWider(reading: Reading, eids: ReadonlySet<string>): boolean {
  const provisions = provisionsOf(reading);
  return provisions.filter(({ eid }) => eids.has(eid)).length * 2 < provisions.length;
}

function provisionsOf({ units }: Reading): Unit[] {
  return units.filter(({ kind }) => kind !== 'division' && kind !== 'paragraph');
}

/** Sorts § 9 before § 10, and § 14 before § 14-1 before § 14a. Annexes come last. */
function placeOf({ reading }: LooseFile): string {
  const [first] = provisionsOf(reading);
  const padded = (first?.eid ?? '').replaceAll(/\d+/g, (digits) => digits.padStart(12, '0'));
  return `${Number(first?.kind === 'annex')}${padded}`;
}

function unordered(first: LooseFile, second: LooseFile): LexpinError {
  const dates = [first, second].map(({ reading }) => reading.date ?? 'undated').join(', ');
  return new LexpinError(
    'ambiguous',
    `\`${first.name}\` and \`${second.name}\` are one act, and their dates (${dates}) do not say which came first.`,
    {
      hint: 'Date each as FILE@YYYY-MM-DD, or leave one out. If they are different acts, add each with its own --id.',
    },
  );
}
