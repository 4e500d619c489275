import { sha256 } from '../../../../law/digest.js';
import { seriesOf } from '../../../../pack/watching/newer-editions.js';
import type { SourceRead } from '../../../../pack/watching/probe.js';
import { sourcesOf } from '../../../../pack/watching/sources.js';
import type { ParsedText } from '../../../../pack/watching/text.js';
import { type Touched, touchedBy, type TouchedUnit } from '../../../../pack/watching/touched.js';
import type { Library } from '../../../../release/library/library.js';
import type { ServedRelease } from '../../../../release/library/served-release.js';
import type { Finding, Remedy } from '../../../../workspace/watches/changes.js';
import type { Target } from './targets.js';

export type Reading = Pick<SourceRead, 'text' | 'edition'>;
export type Listed = Pick<Touched, 'units' | 'norms' | 'days'>;

/** A watch without a pack is compared with its baseline, and with any release that was built from its address. */
function actsOf({ act, url }: Target, library: Library): NonNullable<Target['act']>[] {
  if (act) return [act];
  return library.releases.flatMap((release) =>
    sourcesOf(release).flatMap((held) =>
      held.url !== null && seriesOf(held.url) === seriesOf(url) ? { release, work: held.work_iri } : [],
    ),
  );
}

/** While this stays the same, so does the finding on a reading. */
export function yardstickOf(target: Target, library: Library): string {
  return [...new Set(actsOf(target, library).map(({ release }) => release.name))].join(' ');
}

/** Both texts are JSON, as they are stored. A difference of typography alone is no change in the law. */
export function findingOn(
  stored: string,
  baseline: string | null,
  target: Target,
  library: Library,
): Finding & { reading: Reading; listed: Listed } {
  const reading = JSON.parse(stored) as Reading;
  const { act, language } = target;
  const { units, norms, days, superseded } = act
    ? touchedOnce(act, reading)
    : sinceBaseline(reading, JSON.parse(baseline ?? stored) as Reading, target, library);
  const differs = units.some(isSubstantive);
  const listed: Listed = differs ? { units, norms, days } : { units: [], norms: [], days: [] };
  return {
    verdict: differs ? 'differs' : superseded ? 'behind' : 'agrees',
    compared_with: yardstickOf(target, library),
    change: {
      pack_id: act?.release.pack ?? null,
      release: act?.release.name ?? null,
      work_iri: act?.work ?? reading.text.work_iri,
      language,
      source_url: reading.edition.url,
      edition_date: reading.edition.date,
      text_sha256: sha256(
        reading.text.units.map((unit) => `${unit.eid} ${unit.status} ${unit.substance}`).join(),
      ),
      units_touched: listed.units.length,
      norms_touched: listed.norms.length,
    },
    reading,
    listed,
  };
}

export async function remedyFor(reading: Reading, listed: Listed, { act }: Target): Promise<Remedy> {
  const { stepsToAdd } = await import('../../../../pack/watching/steps.js');
  const { command, steps } = stepsToAdd(reading, act && { ...act, touched: listed });
  return {
    command: command ?? 'lexpin pin DIR && lexpin add DIR',
    touched: JSON.stringify({ ...listed, steps }),
  };
}

const lately = new WeakMap<ServedRelease, Map<string, Touched>>();
const MOST_KEPT = 16;

/** A check compares before its transaction and again inside it, and reads do so until a check follows a new release. */
function touchedOnce({ release, work }: NonNullable<Target['act']>, reading: Reading): Touched {
  const kept = lately.get(release) ?? new Map<string, Touched>();
  const key = `${work} ${sha256(JSON.stringify(reading))}`;
  const touched = kept.get(key) ?? touchedBy(release, work, reading);
  if (kept.size >= MOST_KEPT) kept.clear();
  lately.set(release, kept.set(key, touched));
  return touched;
}

function isSubstantive({ classification }: TouchedUnit): boolean {
  return classification === 'substantive';
}

function sinceBaseline(
  reading: Reading,
  baseline: Reading,
  target: Target,
  library: Library,
): Listed & { superseded: false } {
  const units = changedUnits(baseline.text, reading.text);
  const isHeld =
    units.length > 0 &&
    actsOf(target, library).some(
      ({ release, work }) => !touchedBy(release, work, reading).units.some(isSubstantive),
    );
  return { units: isHeld ? [] : units, norms: [], days: [], superseded: false };
}

function changedUnits(before: ParsedText, after: ParsedText): TouchedUnit[] {
  // A consolidation prints no recitals, and does not repeal them.
  const withRecitals = [before, after].every(({ units }) => units.some(({ kind }) => kind === 'recital'));
  const [was, is] = [before, after].map(
    ({ units }) =>
      new Map(
        units
          .filter(({ eid, status }) => status === 'in_force' && (withRecitals || !eid.startsWith('rec_')))
          .map((unit) => [unit.eid, unit]),
      ),
  );
  return [...new Set([...after.units, ...before.units].map(({ eid }) => eid))].flatMap((eid) => {
    const [old, now] = [was?.get(eid), is?.get(eid)];
    if (old?.wording === now?.wording) return [];
    return {
      eid,
      citation: eid,
      change: old ? (now ? 'modified' : 'removed') : 'added',
      classification: old?.substance === now?.substance ? 'editorial' : 'substantive',
      basis: "Differs from the watch's baseline",
    };
  });
}
