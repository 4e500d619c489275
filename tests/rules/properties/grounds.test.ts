import { expect, it } from 'vitest';
import { askPositions } from '../../../src/rules/ask/positions.js';
import { readCase } from '../../../src/rules/ask/read-case.js';
import { Budget } from '../../../src/rules/evaluate/budget.js';
import { Evaluation } from '../../../src/rules/evaluate/evaluation.js';
import { Law } from '../../../src/rules/program/law.js';
import { compile } from '../language/examples.js';
import { atomsOf } from '../oracle/draft.js';
import { described, samples } from '../oracle/samples.js';

const PROGRAMS = Number(process.env.LEXPIN_PROPERTY_PROGRAMS ?? 100);

it('an evaluation that borrows finds the same answers, and asks for the same presumptions, as one that does not', () => {
  const steps = { alone: 0, borrowing: 0 };
  for (const sample of samples(PROGRAMS)) {
    const situation = readCase(sample.law, sample.case);
    const atoms = sample.declarations.filter(({ kind }) => kind === 'derived').flatMap(atomsOf);
    const answersIn = (evaluation) =>
      atoms.flatMap(({ predicate, args }) =>
        ['must', 'may'].flatMap((bound) =>
          [false, true].map((negated) => {
            const relation = sample.law.relation(sample.law.predicateNamed(predicate).name, negated);
            return evaluation.answers(relation, bound, args).map(({ by, rule }) => `${by} ${rule?.name}`);
          }),
        ),
      );
    const lender = new Evaluation(situation, new Budget(), () => true);
    answersIn(lender);

    const presumed = sample.law.program.predicates.filter(({ presumed: value }) => value !== null);
    for (const withdrawn of [undefined, ...presumed]) {
      const trial = (kind, from) => {
        const asked = new Set();
        const presume = (predicate, pattern) => {
          asked.add(`${predicate.name} ${JSON.stringify(pattern)}`);
          return predicate !== withdrawn;
        };
        const answers = answersIn(
          new Evaluation(situation, { spend: () => (steps[kind] += 1) }, presume, from),
        );
        return { answers, asked: withdrawn ? [] : [...asked] };
      };
      expect(trial('borrowing', lender), described(sample)).toEqual(trial('alone', undefined));
    }
  }
  expect(steps.borrowing).toBeLessThan(steps.alone);
});

it('positions list both of two presumptions that two packs name alike', () => {
  const imported = compile('input licensed presumed true', { pack: 'other' }).program;
  const { program } = compile(
    `import other
     input licensed presumed true
     duty Report cite art_1 controller must "report" when licensed and other.licensed`,
    { imports: [imported] },
  );
  const facts = [{ predicate: 'profile.role', args: ['controller'] }];
  const { assumptions } = askPositions(readCase(new Law(program), { legalTime: '2025-01-01', facts }));
  expect(assumptions.map(({ predicate }) => predicate)).toEqual(['example#licensed', 'other#licensed']);
});
