import { SingleBar } from 'cli-progress';
import type { PackSources } from '../../pack/compile/compile.js';
import { type Progress, STAGES } from '../../pack/compile/progress.js';

/** Fewer units build in a moment. */
const WORTH_A_BAR = 10_000;

/** Runs a build with a bar on stderr. In a log, which cannot be redrawn, the bar is a line every few seconds. */
export async function withProgressBar<Result>(
  { recipe, sources }: PackSources,
  build: (progress?: Progress) => Promise<Result>,
): Promise<Result> {
  const units = sources.reduce((sum, { skeleton }) => sum + skeleton.units.length, 0);
  if (units < WORTH_A_BAR) return build();
  const bar = new SingleBar({
    format: `${recipe.id} {bar} {percentage}% {stage}`,
    clearOnComplete: true,
    noTTYOutput: true,
    fps: process.stderr.isTTY ? 10 : 0.5,
  });
  const total = units * STAGES.length;
  let value = 0;
  bar.start(total, value, { stage: STAGES[0] });
  try {
    return await build((stage) => {
      const before = value;
      return (done) => bar.update((value = Math.min(before + done, total)), { stage });
    });
  } finally {
    bar.stop();
  }
}
