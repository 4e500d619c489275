import type { State } from '../../operations/workspace/monitoring/standing.js';
import { colours } from './colours.js';

export function stateLabel(state: State): string {
  const words = state.replaceAll('_', ' ');
  if (state === 'current') return colours.green(words);
  return state === 'changed' || state === 'outage' ? colours.red(words) : colours.yellow(words);
}

export function subjectLabel({
  pack_id,
  source_url,
}: {
  pack_id?: string | null;
  source_url?: string | null;
}): string {
  return [source_url, pack_id].filter(Boolean).join(' against ');
}

/** One line for a state, and under it the reason. */
export function stateLines(
  name: string,
  { state, detail, cause }: { state: State; detail?: string; cause?: string | null },
): string[] {
  return [`${name}: ${stateLabel(state)}`, ...[detail, cause].flatMap((line) => (line ? `  ${line}` : []))];
}

export function spanOf(seconds: number): string {
  const units = { d: 86_400, h: 3600, m: 60 };
  const [unit, size] = Object.entries(units).find(([, each]) => seconds % each === 0) ?? ['s', 1];
  return `${seconds / size}${unit}`;
}

/** One change to an act's scope or dates reaches every norm, so those that only rest on a change are counted under it. */
export function normLines(
  norms: readonly { norm_id: string; reasons: string[]; through: string[] }[],
): string[] {
  const resting = norms.filter(({ reasons, through }) => !reasons.includes('text') && through.length > 0);
  const counts = new Map<string, number>();
  for (const provision of resting.flatMap(({ through }) => through))
    counts.set(provision, (counts.get(provision) ?? 0) + 1);
  return [
    ...norms
      .filter((norm) => !resting.includes(norm))
      .map(({ norm_id, reasons }) => `  norm  ${norm_id} (${reasons.join(', ')})`),
    ...(resting.length > 0
      ? [
          `  ${resting.length} norm(s) keep their own text, and rest on a provision that changed (--format json names them):`,
        ]
      : []),
    ...[...counts]
      .toSorted(([, a], [, b]) => b - a)
      .map(([provision, count]) => `    ${count} on ${provision}`),
  ];
}
