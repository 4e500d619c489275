import { describe, expect, it } from 'vitest';
import { programDigest, resultHash } from '../../../src/rules/ask/result-hash.js';
import { askTruth } from '../../../src/rules/ask/truth.js';
import type { Literal } from '../oracle/draft.js';
import { boundsByEngine, differences } from '../oracle/engine.js';
import { lawOf } from '../oracle/law-of.js';
import { Random } from '../oracle/random.js';
import { described, type Sample, samples } from '../oracle/samples.js';
import { writeLaw } from '../oracle/write-law.js';
import { goalsOf, inquiryInto, newFactsFor, withFact } from './cases.js';

const PROGRAMS = Number(process.env.LEXPIN_PROPERTY_PROGRAMS ?? 100);

function shuffled(sample: Sample, random: Random): Sample {
  const { legalTime, facts, closed } = sample.case;
  return {
    ...sample,
    law: lawOf(random.shuffled(writeLaw(sample)).join('\n')),
    // A fact that is given twice counts once.
    case: {
      legalTime,
      facts: random.shuffled([...facts, ...facts.slice(0, 1)]),
      closed: random.shuffled(closed),
    },
  };
}

function answerTo(sample: Sample, goal: Literal) {
  const inquiry = inquiryInto(sample);
  const verdict = askTruth(inquiry, goal, true);
  return { verdict, hash: resultHash([programDigest(sample.law.program)], inquiry.situation, goal, verdict) };
}

describe('order', () => {
  const all = [...samples(PROGRAMS)];

  it('of facts and statements changes no verdict, proof or hash', () => {
    for (const sample of all) {
      const other = shuffled(sample, new Random(sample.seed));
      for (const goal of goalsOf(sample))
        expect(answerTo(other, goal), described(sample)).toEqual(answerTo(sample, goal));
    }
  });

  it('of premises and alternatives changes neither bound', () => {
    for (const sample of all) {
      const random = new Random(sample.seed);
      const clauses = sample.clauses.map((clause) => ({
        ...clause,
        bodies: random.shuffled(clause.bodies.map((body) => random.shuffled(body))),
      }));
      const other = shuffled({ ...sample, clauses }, random);
      expect(
        differences(boundsByEngine([other], 'shared'), boundsByEngine([sample], 'shared')),
        described(sample),
      ).toEqual([]);
    }
  });

  it('is all that the hash ignores: one more fact changes it', () => {
    for (const sample of all.slice(0, 30)) {
      const [goal] = goalsOf(sample);
      for (const fact of newFactsFor(sample).slice(0, 2))
        expect(answerTo(withFact(sample, fact), goal).hash).not.toBe(answerTo(sample, goal).hash);
    }
  });
});
