import { applications } from '../evaluate/clauses.js';
import type { Evaluation } from '../evaluate/evaluation.js';
import type { Tuple } from '../evaluate/tuples.js';
import type { Cited } from '../program/law.js';
import type { Norm } from '../program/norm.js';

export interface Exemption extends Cited {
  readonly exemption: string;
}

/** The exemptions that are established for an occasion or a subject of a norm. */
export function exemptionsOf(
  evaluation: Evaluation,
  norm: Norm,
  lowered: 'exempt' | 'lifted',
  tuple: Tuple,
): Exemption[] {
  const { law } = evaluation.situation;
  const found = new Map<string, Exemption>();
  for (const rule of law.relation(`${norm.name}.${lowered}`).rules) {
    const exemption = norm.exemptions.find((each) => each.rule === rule.name)?.name ?? rule.name;
    applications(evaluation, evaluation.source('must'), rule, tuple, () =>
      found.set(exemption, { exemption, ...law.cited(rule.cite) }),
    );
  }
  return [...found.values()];
}
