import type { Added } from '../../pack/add.js';
import { isLoosePack } from '../../pack/loose-pack.js';
import { colours } from './colours.js';

export interface AddedSummary extends Omit<Added, 'catalogue'> {
  readonly pack_id: string;
  readonly title: string;
  readonly readiness_label: string;
  readonly editions: number;
  readonly units: number;
  readonly not_fetched: readonly string[];
  readonly warnings: readonly string[];
}

const FETCH = 'Add it without --offline, or with --sources DIR';
const DROPPED = 'Files added before are no longer served. To keep editions, name them all in one `add`.';

export function summaryOf(
  { release, previous, catalogue }: Added,
  notes: readonly string[] = [],
): AddedSummary {
  const editions = catalogue.works.flatMap((work) => work.editions);
  const lacking = editions
    .filter((edition) => !edition.has_text && !edition.partial)
    .map(({ short_title, date, text_hint = FETCH }) => ({ name: `${short_title} ${date}`, hint: text_hint }));
  const namesWith = (hint: string): string =>
    lacking.flatMap((edition) => (edition.hint === hint ? edition.name : [])).join(', ');
  return {
    pack_id: catalogue.pack_id,
    title: catalogue.title,
    release,
    previous,
    readiness_label: catalogue.readiness_label,
    editions: editions.length,
    units: editions.reduce((sum, edition) => sum + edition.units, 0),
    not_fetched: lacking.map(({ name }) => name),
    warnings: [
      ...notes,
      ...(isLoosePack(catalogue) && previous !== null && previous !== release ? [DROPPED] : []),
      ...[...new Set(lacking.map(({ hint }) => hint))].map(
        (hint) => `No text for ${namesWith(hint)}. ${hint}.`,
      ),
    ],
  };
}

export function addedLines({
  release,
  previous,
  readiness_label,
  editions,
  units,
  warnings,
}: AddedSummary): string[] {
  const change =
    previous === release ? 'unchanged' : previous === null ? 'installed' : `replaces ${previous}`;
  return [
    `${colours.bold(release)}  ${readiness_label}, ${editions} edition(s), ${units} units; ${change}`,
    ...warnings.map((warning) => colours.yellow(`  ${warning}`)),
  ];
}
