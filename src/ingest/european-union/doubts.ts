import type { Unit } from '../../law/unit.js';

/** Signs that no word was lost but a heading was missed. A consolidation has gaps of its own. */
export function doubtsAboutOriginal(units: readonly Unit[]): string[] {
  const doubts: string[] = [];
  if (!units.some(({ kind }) => kind === 'recital')) doubts.push('No recital was found in the preamble.');
  let expected = 1;
  for (const { eid } of units) {
    const number = Number(/^art_(\d+)$/.exec(eid)?.[1] ?? Number.NaN);
    if (number > expected) doubts.push(`No \`art_${expected}\` was found before \`${eid}\`.`);
    if (number >= expected) expected = number + 1;
  }
  return doubts;
}
