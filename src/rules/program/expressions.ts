import type { Body, Expression, Premise } from './clause.js';

/** An expression and all that is inside it. */
export function partsOf(expression: Expression): Expression[] {
  if (expression.kind === 'arithmetic')
    return [expression, ...partsOf(expression.left), ...partsOf(expression.right)];
  return expression.kind === 'round'
    ? [expression, ...partsOf(expression.value), ...partsOf(expression.step)]
    : [expression];
}

export function expressionsIn(premise: Premise): Expression[] {
  if (premise.kind === 'literal') return [];
  if (premise.kind === 'comparison') return [premise.left, premise.right].flatMap(partsOf);
  if (premise.kind === 'assignment') return partsOf(premise.value);
  return [...(premise.over ? partsOf(premise.over) : []), ...premise.range.flatMap(expressionsIn)];
}

/** The names of the parameters that some bodies read, each once. */
export function parametersReadBy(bodies: readonly Body[]): string[] {
  return [...new Set(parametersAmong(bodies.flat().flatMap(expressionsIn)))];
}

export function parametersAmong(parts: readonly Expression[]): string[] {
  return parts.flatMap((part) => (part.kind === 'parameter' ? part.name : []));
}
