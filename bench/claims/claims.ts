import { verifyClaim } from '../../src/operations/catalog/verify-claim.js';
import { type Figure, mean, millisecondsOf } from '../figure.js';
import { inProcess, libraryAt, rootWith } from '../product.js';
import { judgedPairs, seededPairs } from './seeded.js';
import { CORRUPTIONS } from './statements.js';
import { DAY } from './units.js';

const SEED = Number(process.env.LEXPIN_CLAIMS_SEED ?? 2027);

export async function* claims(): AsyncGenerator<Figure> {
  const root = rootWith('--all');
  const call = inProcess(root);
  const statusOf = async (claim: string): Promise<string> =>
    (await call(verifyClaim, { claim, as_of: DAY })).status;
  const pairs = await judgedPairs(seededPairs(libraryAt(root), SEED), statusOf);
  const share = (statuses: readonly string[], status: string): Pick<Figure, 'value' | 'detail'> => {
    const hits = statuses.map((each) => Number(each === status));
    return { value: mean(hits), detail: `${hits.filter(Boolean).length} of ${hits.length}` };
  };
  const [truths, corrupted] = [
    pairs.map(({ ofTruth }) => ofTruth),
    pairs.map(({ ofCorrupted }) => ofCorrupted),
  ];
  yield {
    name: 'Corrupted statements, contradicted',
    ...share(corrupted, 'contradicted'),
    goal: { atLeast: 0.98 },
  };
  for (const kind of CORRUPTIONS) {
    const own = pairs.filter(({ corruption }) => corruption === kind).map(({ ofCorrupted }) => ofCorrupted);
    yield { name: `  ${kind}`, ...share(own, 'contradicted') };
  }
  yield { name: 'Corrupted statements, consistent', ...share(corrupted, 'consistent'), goal: { atMost: 0 } };
  yield { name: 'True statements, contradicted', ...share(truths, 'contradicted'), goal: { atMost: 0.01 } };
  yield { name: 'True statements, consistent', ...share(truths, 'consistent') };

  const all = pairs.map(({ truth }) => truth).join('\n\n');
  for (const size of [10, 90]) {
    const milliseconds = await millisecondsOf(() => statusOf(all.slice(0, size * 1000)));
    yield { name: `A draft of ${size} KB, seconds`, value: milliseconds / 1000 };
  }
}
