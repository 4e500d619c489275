/** One measured number, and the goal that it is held to, if it has one. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly goal?: { readonly atLeast: number } | { readonly atMost: number };
  readonly detail?: string;
}

export function lineOf({ name, value, goal, detail }: Figure): string {
  const met = goal && ('atLeast' in goal ? value >= goal.atLeast : value <= goal.atMost);
  const target =
    goal && `${met ? 'met' : 'MISSED'} (${'atLeast' in goal ? `>= ${goal.atLeast}` : `<= ${goal.atMost}`})`;
  return `  ${name.padEnd(58)} ${value.toFixed(3).padStart(7)}  ${(target ?? '').padEnd(18)} ${detail ?? ''}`.trimEnd();
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function percentile(values: readonly number[], rank: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length * rank) / 100)] ?? Number.NaN;
}

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

interface Race {
  readonly name: string;
  readonly atMost: number;
  readonly rounds: number;
  /** Each does one round and returns its time for one operation, in milliseconds. */
  readonly ours: (round: number) => Promise<number>;
  readonly baseline: (round: number) => Promise<number>;
}

/** Ours over the baseline, by their median rounds. They take turns, so that a busy machine slows both alike. */
export async function ratio({ name, atMost, rounds, ours, baseline }: Race): Promise<Figure> {
  const times: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round += 1) {
    times[0].push(await ours(round));
    times[1].push(await baseline(round));
  }
  const [mine, theirs] = [percentile(times[0], 50), percentile(times[1], 50)];
  return {
    name,
    value: mine / theirs,
    goal: { atMost },
    detail: `${mine.toPrecision(3)} ms against ${theirs.toPrecision(3)} ms`,
  };
}
