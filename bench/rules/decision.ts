import { Engine as JsonRules } from 'json-rules-engine';
import Publicodes from 'publicodes';
import { readCase } from '../../src/rules/ask/read-case.js';
import { programDigest, resultHash } from '../../src/rules/ask/result-hash.js';
import { askTruth, truthOf } from '../../src/rules/ask/truth.js';
import { Inquiry } from '../../src/rules/evaluate/inquiry.js';
import type { Case, TruthStatus } from '../../src/rules/program/case.js';
import { type Figure, millisecondsOf, ratio } from '../figure.js';
import { lawOf } from './law-of.js';

// One invented decision in three engines: a break is too short if it is under the minimum for any of 20 bands, each
// of one grade and a least number of hours. Every engine is set up once, and then gets the same cases.

const BANDS = Array.from({ length: 20 }, (_, at) => ({
  grade: at % 5,
  hours: 4 + 2 * Math.floor(at / 5),
  minimum: 15 + 2 * at,
}));
const SHIFTS = Array.from({ length: 500 }, (_, at) => ({
  grade: at % 5,
  hours: 3 + ((at * 7) % 11),
  minutes: (at * 13) % 61,
}));

type Shift = (typeof SHIFTS)[number];
/** Whether the break is too short. */
type Decide = (shift: Shift) => unknown;

const GOAL = { predicate: 'too_short', args: ['Ann'] };
const DECIDED: Partial<Record<TruthStatus, boolean>> = { TRUE_ONLY: true, FALSE_ONLY: false };

export async function* decision(): AsyncGenerator<Figure> {
  const law = lawOf(`
    entity Worker
    input grade(worker: Worker, grade: Integer) one grade
    input worked(worker: Worker, hours: Integer) one hours
    input rested(worker: Worker, minutes: Integer) one minutes
    derived too_short(worker: Worker) complete
    ${BANDS.map(({ grade, hours, minimum }, at) => `rule band_${at} cite art_${at + 1} too_short(w) when grade(w, ${grade}) and worked(w) >= ${hours} and rested(w) < ${minimum}`).join('\n')}`);
  const programs = [programDigest(law.program)];

  const verdict: Decide = (shift) => {
    const { evaluation } = new Inquiry(readCase(law, caseOf(shift)));
    return DECIDED[truthOf(evaluation, law.predicateNamed(GOAL.predicate), GOAL.args)];
  };
  const explained: Decide = (shift) => {
    const situation = readCase(law, caseOf(shift));
    const { truthStatus, reason, assumptions, conflicts, proof } = askTruth(new Inquiry(situation), GOAL);
    // The parts of an answer that `law_ask` hashes.
    const hash = resultHash(programs, situation, GOAL, { truthStatus, reason, assumptions, conflicts });
    return hash && proof.length > 0 ? DECIDED[truthStatus] : undefined;
  };

  yield await ratio({
    name: 'a verdict on 20 rules / json-rules-engine',
    atMost: 0.5,
    rounds: 15,
    ours: timed(verdict),
    baseline: timed(jsonRules()),
  });
  yield await ratio({
    name: 'with its proof and hash / Publicodes',
    atMost: 0.2,
    rounds: 15,
    ours: timed(explained),
    baseline: timed(publicodes()),
  });
}

function caseOf({ grade, hours, minutes }: Shift): Case {
  const facts = [
    { predicate: 'grade', args: ['Ann', grade] },
    { predicate: 'worked', args: ['Ann', hours] },
    { predicate: 'rested', args: ['Ann', minutes] },
  ];
  return { legalTime: '2026-09-01', facts };
}

function jsonRules(): Decide {
  const engine = new JsonRules(
    BANDS.map(({ grade, hours, minimum }) => ({
      conditions: {
        all: [
          { fact: 'grade', operator: 'equal', value: grade },
          { fact: 'hours', operator: 'greaterThanInclusive', value: hours },
          { fact: 'minutes', operator: 'lessThan', value: minimum },
        ],
      },
      event: { type: 'too_short' },
    })),
  );
  return async (shift) => (await engine.run({ ...shift })).events.length > 0;
}

function publicodes(): Decide {
  const bands = BANDS.map(
    ({ grade, hours, minimum }, at) =>
      [
        `band${at}`,
        { 'toutes ces conditions': [`grade = ${grade}`, `hours >= ${hours}`, `minutes < ${minimum}`] },
      ] as const,
  );
  const engine = new Publicodes<string>({
    grade: null,
    hours: null,
    minutes: null,
    ...Object.fromEntries(bands),
    'too short': { 'une de ces conditions': bands.map(([name]) => name) },
  });
  return (shift) => engine.setSituation(shift).evaluate('too short').nodeValue;
}

/** A round decides every shift, and fails on a wrong outcome. */
function timed(decide: Decide): () => Promise<number> {
  const expected = SHIFTS.map(({ grade, hours, minutes }) =>
    BANDS.some((band) => grade === band.grade && hours >= band.hours && minutes < band.minimum),
  );
  return async () => {
    const outcomes: unknown[] = [];
    const time = await millisecondsOf(async () => {
      for (const shift of SHIFTS) outcomes.push(await decide(shift));
    });
    const wrong = expected.findIndex((outcome, at) => outcome !== outcomes[at]);
    if (wrong >= 0) throw new Error(`An engine is wrong about ${JSON.stringify(SHIFTS[wrong])}.`);
    return time / SHIFTS.length;
  };
}
