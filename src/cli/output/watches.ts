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
