import type { Library } from '../../../../release/library/library.js';
import type { Database } from '../../../../workspace/tables.js';
import { applyFinding, type Remedy } from '../../../../workspace/watches/changes.js';
import type { WatchedSourceRow, WatchRow } from '../../../../workspace/watches/rows.js';
import {
  dropSource,
  storedSources,
  storeSource,
  unreadSource,
} from '../../../../workspace/watches/sources.js';
import { findingOn, remedyFor, yardstickOf } from './findings.js';
import type { Look } from './look.js';
import { type Target, targetsOf } from './targets.js';

/**
 * Stores what each source's look found, and gives the ids of the events that it made. A source without a look is only
 * compared with the release that is served now. `accepting` makes the last reading the baseline.
 */
export async function recordLooks(
  locked: Database,
  watch: WatchRow,
  looks: ReadonlyMap<string, Look>,
  library: Library,
  { now, accepting = false }: { now: string; accepting?: boolean },
): Promise<string[]> {
  const [targets, stored] = [targetsOf(watch, library), await storedSources(locked, watch)];
  const events: string[] = [];
  const compare = async (source: WatchedSourceRow, target: Target): Promise<WatchedSourceRow> => {
    if (source.reading === null) return source;
    const { reading, listed, ...finding } = findingOn(source.reading, source.baseline, target, library);
    const remedy = (): Promise<Remedy> => remedyFor(reading, listed, target);
    const applied = await applyFinding(locked, source, finding, remedy, now);
    if (applied.event) events.push(applied.event);
    const isBaseline = !target.act && finding.verdict === 'agrees';
    return isBaseline ? { ...applied.source, baseline: source.reading } : applied.source;
  };

  for (const target of targets) {
    const [before, look] = [stored.find(({ source }) => source === target.source), looks.get(target.source)];
    if (!before && !look) continue;
    let source = before ?? unreadSource(watch, target.source);
    if (accepting) source = await compare({ ...source, baseline: source.reading }, target);
    const isOutdated = (): boolean => source.compared_with !== yardstickOf(target, library);
    // A pending text first, so that a new release which holds it closes its candidate. Any other old text proves
    // nothing: the source may have moved on with the release.
    if (source.verdict === 'differs' && isOutdated()) source = await compare(source, target);
    if (look && 'failure' in look) source = { ...source, ...look, outage_since: source.outage_since ?? now };
    else if (look) {
      const isNew = look.reading !== source.reading;
      source = { ...source, ...look, good_at: now, outage_since: null, failure: null, cause: null };
      if (isNew || isOutdated()) source = await compare(source, target);
    }
    await storeSource(locked, source, before);
  }
  for (const source of stored)
    if (!targets.some((target) => target.source === source.source)) await dropSource(locked, source, now);
  return events;
}
