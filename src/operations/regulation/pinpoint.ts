import type { Citation } from '../../law/citations/parse.js';
import { nearestEids, resolveCitation } from '../../law/citations/resolve.js';
import type { IsoDate } from '../../law/dates.js';
import { mayBeInRange, rangeCovering } from '../../law/ranges.js';
import type { HeldWork } from '../../release/library/library.js';
import { editionOn, type Editions } from '../../release/time/editions.js';
import { type Standing, standingOf } from '../../release/time/standing.js';

/** An act in one language. */
export interface Text {
  readonly held: HeldWork;
  readonly editions: Editions;
}

/** A unit of such a text, as it stands on a day. */
export interface Found extends Text {
  readonly standing: Standing;
}

/** An eId exactly as it is held, or a citation. */
export type Pinpoint = string | Pick<Citation, 'steps'>;

/** The units that a pinpoint can mean in one act: in the day's edition if it is there, and else in another. */
export function findUnits(text: Text, pinpoint: Pinpoint, day: IsoDate): Found[] {
  const eids = typeof pinpoint === 'string' ? [pinpoint] : citedEids(text, pinpoint, day);
  const foundAt = (eid: string | undefined): Found[] => {
    const standing = eid === undefined ? undefined : standingOf(text.held, text.editions, eid, day);
    return standing ? [{ ...text, standing }] : [];
  };
  const found = eids.flatMap(foundAt);
  return found.length > 0 ? found : foundAt(rangeOf(text, pinpoint, day));
}

/** The entry for a run of repealed provisions that includes the one meant. */
function rangeOf({ held, editions }: Text, pinpoint: Pinpoint, day: IsoDate): string | undefined {
  const steps = typeof pinpoint === 'string' ? [{ level: 'eid', label: pinpoint }] : pinpoint.steps;
  if (!['eid', 'article', 'section', 'provision'].includes(steps[0]?.level ?? '')) return undefined;
  const eid = steps
    .map(({ level, label }) => (level === 'eid' ? label : `${level === 'article' ? 'art' : 'sec'}_${label}`))
    .join('__');
  if (!mayBeInRange(eid)) return undefined;
  return rangeCovering(eid, held.release.corpus.textOf(editionOn(editions, day)).outline);
}

/** A pack that only cites a provision gives way to another that holds the same act's text. */
export function preferringTexts(found: readonly Found[]): Found[] {
  const names = new Set(found.flatMap(({ held, editions }) => (editions[0].partial ? [] : held.work.names)));
  return found.filter(
    ({ held, editions }) => !editions[0].partial || !held.work.names.some((name) => names.has(name)),
  );
}

function citedEids({ held, editions }: Text, citation: Pick<Citation, 'steps'>, day: IsoDate): string[] {
  for (const edition of new Set([editionOn(editions, day), ...editions.toReversed()])) {
    const resolution = resolveCitation(citation, held.release.corpus.textOf(edition).outline);
    if ('found' in resolution) return [resolution.found];
    if ('ambiguous' in resolution) return resolution.ambiguous;
  }
  return [];
}

/** The citations nearest to a pinpoint that names nothing. */
export function nearestCitations({ held, editions }: Text, pinpoint: Pinpoint, day: IsoDate): string[] {
  const text = held.release.corpus.textOf(editionOn(editions, day));
  const resolution =
    typeof pinpoint === 'string'
      ? { nearest: nearestEids(pinpoint, text.outline) }
      : resolveCitation(pinpoint, text.outline);
  return ('nearest' in resolution ? resolution.nearest : []).flatMap((eid) => text.unit(eid)?.citation ?? []);
}
