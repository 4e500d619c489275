import { LexpinError } from '../../law/errors.js';
import type { Expression, Premise } from '../program/clause.js';
import { isOpenOn, type Parameter } from '../program/program.js';
import { calculate, compare, round } from '../values/arithmetic.js';
import type { Situation } from './facts.js';
import type { Bindings, Cell } from './tuples.js';

type Dated = Pick<Situation, 'law' | 'day'>;

/** An expression's value; the placeholder if it reads one. */
export function valueOf(expression: Expression, bindings: Bindings, situation: Dated): Cell {
  switch (expression.kind) {
    case 'variable':
      return bindings[expression.slot] ?? null;
    case 'value':
      return expression.value;
    case 'legal_time':
      return situation.day;
    case 'parameter':
      return parameterOn(expression.name, situation).value;
    case 'arithmetic': {
      const { operator, left, right } = expression;
      const [first, second] = [valueOf(left, bindings, situation), valueOf(right, bindings, situation)];
      return first === null || second === null
        ? null
        : calculate(operator, first, second, [left.type, right.type]);
    }
    case 'round': {
      const [value, step] = [
        valueOf(expression.value, bindings, situation),
        valueOf(expression.step, bindings, situation),
      ];
      return value === null || step === null ? null : round(value, step, expression.mode, expression.type);
    }
  }
}

/** `null` when a side is unknown, so that the comparison is possible. */
export function outcomeOf(
  { operator, left, right }: Premise & { kind: 'comparison' },
  bindings: Bindings,
  situation: Dated,
): boolean | null {
  const first = valueOf(left, bindings, situation);
  const second = valueOf(right, bindings, situation);
  return first === null || second === null ? null : compare(operator, first, second, left.type);
}

export function parameterOn(name: string, { law, day }: Dated): Parameter['values'][number] {
  const { values } = law.parameter(name);
  const current = values.find((value) => isOpenOn(value, day));
  if (current) return current;
  const windows = values.map(({ from, until }) =>
    [from && `from ${from}`, until && `until ${until}`].filter(Boolean).join(' '),
  );
  throw new LexpinError('parameter_gap', `The parameter \`${name}\` has no value on \`${day}\`.`, {
    hint: `It is modelled ${windows.join(', and ')}. Send a legalTime in that range.`,
  });
}
