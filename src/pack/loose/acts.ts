import { LexpinError } from '../../law/errors.js';
import type { Description } from '../sources/description.js';
import type { LooseFile } from '../sources/loose-files.js';
import { compareTitles, sharedWording, stemOf } from './likeness.js';

const RELATED_WORDING = 0.25;

/** The files of each act. A flag that names an act also says that files which state no identifier are that act. */
export function groupByAct(files: readonly LooseFile[], flags: Description): LooseFile[][] {
  const isNamed = (flags.title ?? flags.shortTitle ?? flags.identifier) !== undefined;
  const lacksIri = ({ stated }: LooseFile): number => Number(stated.work_iri === null);
  const acts: LooseFile[][] = [];
  for (const file of files.toSorted((a, b) => lacksIri(a) - lacksIri(b))) {
    const act = acts.find((others) => others.some((other) => isSameAct(file, other, isNamed)));
    if (act) act.push(file);
    else acts.push([file]);
  }
  const [first, second] = acts;
  if (first && second && (isNamed || flags.url !== undefined)) {
    throw new LexpinError(
      'ambiguous',
      `\`${first[0]?.name}\` and \`${second[0]?.name}\` are different acts, and --title, --short-title, --identifier and --url describe one.`,
      { hint: 'Add each on its own.' },
    );
  }
  return acts;
}

function isSameAct(file: LooseFile, other: LooseFile, isNamed: boolean): boolean {
  const [first, second] = [file.stated, other.stated];
  if ((first.document === 'bill') !== (second.document === 'bill')) return false;
  if (first.work_iri !== null && second.work_iri !== null)
    return bare(first.work_iri) === bare(second.work_iri);
  if (isNamed) return true;
  if (new Set([first.jurisdiction, second.jurisdiction, null]).size > 2) return false;

  const isRelated = (): boolean => sharedWording(first, second) >= RELATED_WORDING;
  const isNamesake = stemOf(file.name) === stemOf(other.name);
  if (first.title === null || second.title === null) return isNamesake || isRelated();
  const titles = compareTitles(first.title, second.title);
  if (titles === 'same' || titles === 'other_number') return titles === 'same';
  return (titles === 'dated' || isNamesake) && isRelated();
}

export function bare(iri: string): string {
  return iri.replace(/^https?:/, '').replace(/\/$/, '');
}
