import type { Verdict } from '../../../rules/ask/truth.js';
import type { MissingInput } from '../../../rules/explain/questions.js';
import { labelOf } from '../../../rules/explain/statements.js';
import type { Cited, Law } from '../../../rules/program/law.js';

const NAMED = 3;

export function someOf(items: readonly string[], separator = '; '): string {
  return (
    items.slice(0, NAMED).join(separator) +
    (items.length > NAMED ? `${separator}and ${items.length - NAMED} more` : '')
  );
}

export function missingLine(missing: readonly MissingInput[]): string {
  return missing.length === 0 ? '' : ` Missing: ${someOf(missing.map(({ statement }) => statement))}.`;
}

/** A verdict in one line. Only FALSE_ONLY is ever worded as a no. */
export function verdictSummary(
  law: Law,
  verdict: Verdict,
  provenance: readonly Cited[],
  language: string | undefined,
): string {
  const { goal, truthStatus, reason, missingInputs = [], whyNot = [], assumptions } = verdict;
  const label = labelOf(law.relation(goal.predicate).predicate, goal.args, language);
  const claim = label ? `${goal.statement}, "${label}"` : goal.statement;
  const under = provenance.length > 0 ? ` (${someOf(provenance.map(({ citation }) => citation))})` : '';
  const assuming =
    assumptions.length > 0 ? `, assuming ${someOf(assumptions.map(({ statement }) => statement))}` : '';
  if (truthStatus === 'TRUE_ONLY') return `Established: ${claim}${under}${assuming}.`;
  if (truthStatus === 'FALSE_ONLY') return `Established false: ${claim}${under}${assuming}.`;
  if (truthStatus === 'BOTH') return `In conflict: ${claim} is established both true and false${under}.`;

  const unless = whyNot
    .filter(
      ({ opposes, outcome, premises }) =>
        !opposes && outcome === 'undetermined' && premises.every(({ status }) => status === 'satisfied'),
    )
    .flatMap(({ defeatedBy }) => defeatedBy.map(({ citation }) => citation));
  if (unless.length > 0)
    return `Not established either way: ${claim} would hold unless ${someOf([...new Set(unless)], ' or ')} applies.${missingLine(missingInputs)}`;
  const why = {
    missing_facts: missingLine(missingInputs),
    no_rule_applies: ' No rule applies to these facts.',
    no_rule_in_force: ' No rule for it is modelled for this day.',
    unconfirmed_candidate: ' It rests on an extracted norm, which is an unconfirmed candidate.',
  };
  return `Not established either way: ${claim}.${why[reason ?? 'no_rule_applies']}`;
}
