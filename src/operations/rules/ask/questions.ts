import type { Library } from '../../../release/library/library.js';
import { askCalc } from '../../../rules/ask/calc.js';
import { askCollect } from '../../../rules/ask/collect.js';
import { distinctCites, provenanceOf } from '../../../rules/ask/finding.js';
import { readCase } from '../../../rules/ask/read-case.js';
import { askTruth } from '../../../rules/ask/truth.js';
import type { Situation } from '../../../rules/evaluate/facts.js';
import { Inquiry } from '../../../rules/evaluate/inquiry.js';
import { readOrganisation, seenBy } from '../../profile/organisation.js';
import { type Package, packageOf, solePackage } from '../packages.js';
import { type Request, required } from './request.js';
import type { Outcome } from './result.js';
import { missingLine, someOf, verdictSummary } from './summaries.js';

export function situationFor(library: Library, { law }: Package, asked: Request): Situation {
  const { facts, closed, entity_profile } = asked;
  const profiled = entity_profile
    ? seenBy(law, readOrganisation(library, entity_profile))
    : { facts: [], closed: [] };
  return readCase(law, {
    legalTime: required(asked, 'legalTime'),
    facts: [...profiled.facts, ...facts],
    closed: [...profiled.closed, ...closed],
  });
}

export function truth(library: Library, asked: Request): Outcome {
  const goal = { predicate: required(asked, 'predicate'), args: asked.args ?? [] };
  const held = packageOf(library, asked, goal.predicate);
  const situation = situationFor(library, held, asked);
  const verdict = askTruth(new Inquiry(situation), goal, asked.kind === 'why_not');
  const { truthStatus, reason, proof, whyNot } = verdict;
  const provenance = provenanceOf(proof, truthStatus === 'NEITHER' ? whyNot : []);
  return {
    packages: [held],
    situation,
    question: { predicate: verdict.goal.predicate, args: verdict.goal.args },
    essence: { truthStatus, reason },
    findings: {
      ...verdict,
      summary: verdictSummary(held.law, verdict, provenance, asked.language),
      provenance,
      proof: asked.proof ? proof : undefined,
      warnings:
        truthStatus === 'NEITHER' ? ['NEITHER is not a no: the facts and rules at hand settle nothing.'] : [],
    },
  };
}

export function collect(library: Library, asked: Request): Outcome {
  const goal = { predicate: required(asked, 'predicate'), args: asked.args ?? [] };
  const held = packageOf(library, asked, goal.predicate);
  const situation = situationFor(library, held, asked);
  const everything = held.law.predicateNamed(goal.predicate).parameters.map(({ name }) => `?${name}`);
  const collection = askCollect(
    new Inquiry(situation),
    goal.args.length > 0 ? goal : { ...goal, args: everything },
  );
  const { rows, complete } = collection;
  const [proof, missingInputs] = [collection.proof(), collection.missingInputs()];
  const values = rows.length > 0 ? `: ${someOf(rows.map((row) => Object.values(row).join(', ')))}` : '';
  return {
    packages: [held],
    situation,
    question: { predicate: collection.goal.predicate, args: collection.goal.args },
    essence: { rows, complete },
    findings: {
      ...collection,
      summary: `${rows.length} established for ${collection.goal.statement}${values}. ${complete ? 'There are no others.' : 'Others are not ruled out.'}${missingLine(missingInputs)}`,
      provenance: provenanceOf(proof),
      missingInputs,
      proof: asked.proof ? proof : undefined,
      warnings: complete || rows.length > 0 ? [] : ['No rows is not "none": the list is not complete.'],
    },
  };
}

export async function calc(library: Library, asked: Request): Promise<Outcome> {
  const expression = required(asked, 'expression');
  const held = solePackage(library, asked);
  const situation = situationFor(library, held, asked);
  // The parser is slow to load, and this is the one question that needs it.
  const { compileCalculation } = await import('../../../rules/compile.js');
  const calculation = compileCalculation(expression, held.program);
  const calculated = askCalc(new Inquiry(situation), calculation);
  const { value, parameters, proof, missingInputs } = calculated;
  return {
    packages: [held],
    situation,
    question: { calculation },
    essence: { value },
    findings: {
      ...calculated,
      summary:
        value === null
          ? `The facts give no value for ${expression}.${missingLine(missingInputs)}`
          : `${expression} is ${value}.`,
      provenance: distinctCites([...parameters, ...provenanceOf(proof)]),
      proof: asked.proof ? proof : undefined,
      warnings: value === null ? ['A null value is unknown, not zero and not false.'] : [],
    },
  };
}
