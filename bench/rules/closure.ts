import { run } from 'clingo-wasm';
import { readCase } from '../../src/rules/ask/read-case.js';
import { Budget } from '../../src/rules/evaluate/budget.js';
import { Inquiry } from '../../src/rules/evaluate/inquiry.js';
import { type Figure, millisecondsOf, ratio } from '../figure.js';
import { lawOf } from './law-of.js';

const NODES = 1000;
const PAIRS = (NODES * (NODES - 1)) / 2;
const EDGES = Array.from({ length: NODES - 1 }, (_, at) => [at, at + 1]);

/** The two ways of writing the step. An engine that works from the goal treats them differently. */
const STEPS = { left: ['path(x, y)', 'edge(y, z)'], right: ['edge(x, y)', 'path(y, z)'] };

export async function* closure(): AsyncGenerator<Figure> {
  for (const [side, step] of Object.entries(STEPS)) {
    yield await ratio({
      name: `closure of a 1,000-node chain, ${side}-recursive / clingo`,
      atMost: 1,
      rounds: 7,
      ours: ours(step),
      baseline: clingo(step),
    });
  }
}

function ours(step: readonly string[]): () => Promise<number> {
  const law = lawOf(`
    input edge(start: Integer, end: Integer)
    derived path(start: Integer, end: Integer)
    rule base cite art_1 path(x, y) when edge(x, y)
    rule step cite art_1 path(x, z) when ${step.join(' and ')}`);
  const facts = EDGES.map((args) => ({ predicate: 'edge', args }));
  return () =>
    millisecondsOf(() => {
      const { evaluation } = new Inquiry(
        readCase(law, { legalTime: '2026-09-01', facts }),
        new Budget(20 * PAIRS),
      );
      const { length } = evaluation.answers(law.relation('bench#path'), 'must', [null, null]);
      if (length !== PAIRS) throw new Error(`lexpin found ${length} pairs.`);
    });
}

/** clingo is timed without printing or counting its pairs. One run beforehand counts them, and warms it up. */
function clingo(step: readonly string[]): (round: number) => Promise<number> {
  const body = step.join(', ').replaceAll(/\b[xyz]\b/g, (variable) => variable.toUpperCase());
  const program = `${EDGES.map((edge) => `edge(${edge.join()}).`).join(' ')} path(X,Y) :- edge(X,Y). path(X,Z) :- ${body}. #show.`;
  const solve = async (more: string): Promise<void> => {
    const result = await run(`${program} ${more}`);
    if (result.Result !== 'SATISFIABLE') throw new Error(`clingo answered ${JSON.stringify(result)}.`);
  };
  return async (round) => {
    if (round === 0) await solve(`:- #count { X,Y : path(X,Y) } != ${PAIRS}.`);
    return millisecondsOf(() => solve(''));
  };
}
