import { type Draft, flatten } from '../draft.js';
import { nameUnits } from '../naming.js';
import type { Reading } from '../reading.js';
import type { Scribe } from './scribe.js';

/** Names the units, and turns what the scribe noted about their drafts into deletions and warnings. */
export function finishUnits(
  drafts: readonly Draft[],
  scribe: Scribe,
): Required<Pick<Reading, 'units' | 'deletions' | 'warnings'>> {
  scribe.discardUncitedFootnotes();
  const { units, warnings } = nameUnits(drafts);
  const isNoted = scribe.deletions.length > 0 || scribe.illustrated.size > 0;
  const eids = new Map((isNoted ? flatten(drafts) : []).map((unit, index) => [unit, units[index]?.eid]));
  const pictures = [...scribe.illustrated].map(
    (unit) => `\`${eids.get(unit)}\` has an image or a formula, which its text leaves out.`,
  );
  return {
    units,
    deletions: scribe.deletions.map(({ after, key }) => ({ after: eids.get(after) ?? '', key })),
    warnings: [...warnings, ...pictures],
  };
}
