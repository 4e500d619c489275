import { type Figure, mean, millisecondsOf, ratio } from '../figure.js';
import { inProcess, readBenchmark, rootWithPassages } from '../product.js';
import { plainFts } from './plain-fts.js';
import { averagePrecision, recall, topTen } from './top-ten.js';

const A_ROUND = 100;

export async function* obliqa(): AsyncGenerator<Figure> {
  const passages = readBenchmark<{ id: string; text: string }>('obliqa/corpus.jsonl');
  const questions = readBenchmark<{ question: string; gold: string[] }>('obliqa/dev.jsonl');
  const call = inProcess(rootWithPassages('obliqa', passages));

  const answers: [string[], string[]][] = [];
  for (const { question, gold } of questions)
    answers.push([await topTen(call, question), [...new Set(gold)]]);
  const detail = `${questions.length} questions`;
  yield {
    name: 'ObliQA dev, Recall@10',
    value: mean(answers.map((pair) => recall(...pair))),
    goal: { atLeast: 0.795 },
    detail,
  };
  yield {
    name: 'ObliQA dev, MAP@10',
    value: mean(answers.map((pair) => averagePrecision(...pair))),
    goal: { atLeast: 0.675 },
    detail,
  };

  const fts = plainFts(passages);
  const timed = (search: (query: string) => unknown) => async (round: number) => {
    const batch = questions.slice(round * A_ROUND, (round + 1) * A_ROUND);
    const elapsed = await millisecondsOf(async () => {
      for (const { question } of batch) await search(question);
    });
    return elapsed / batch.length;
  };
  yield ratio({
    name: 'A whole search / a plain FTS5 OR query',
    atMost: 0.5,
    rounds: 9,
    ours: timed((query) => topTen(call, query)),
    baseline: timed(fts),
  });
}
