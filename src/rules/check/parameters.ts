import { refuse } from '../diagnostics.js';
import type { Parameter, Window } from '../program/program.js';
import type { ParameterStatement } from '../syntax/ast.js';
import type { Type } from '../values/value.js';
import { citeOf, type Compilation, type Figure } from './compilation.js';
import { valueOf } from './constants.js';
import { textAt } from './scope.js';

export function declareParameters(compilation: Compilation): void {
  const { scope, findings } = compilation;
  for (const statement of compilation.all('parameter')) {
    const name = scope.own(statement.name);
    scope.declare(findings, [name], () => {
      const type = scope.type(statement.type);
      scope.parameters.set(name, {
        name,
        type,
        unit: statement.unit?.text ?? null,
        labels: compilation.labels(statement),
        values: findings.attempt(() => valuesOf(compilation, statement, type)) ?? [],
      });
    });
  }
}

/** Each value of these parameters, as a figure that a text must state on the days of its window. */
export function figuresOf(parameters: readonly Parameter[]): (Figure & Window)[] {
  return parameters.flatMap(({ type, unit, values }) =>
    values.map(({ value, from, until }) => ({ type, unit: unit ?? undefined, value, from, until })),
  );
}

function valuesOf(compilation: Compilation, statement: ParameterStatement, type: Type): Parameter['values'] {
  const dated = statement.values.map((written, at) => {
    const { where } = written.value;
    const value = valueOf(compilation.scope, written.value, type);
    const window = compilation.window(written, at === 0 ? where : undefined);
    const clause = citeOf({ name: { text: textAt(where), where }, cite: written.cite ?? statement.cite });
    const isFigure = ['Integer', 'Number', 'Money', 'Period'].includes(type);
    const cite = compilation.cite(
      clause,
      window,
      isFigure ? [{ value, type, unit: statement.unit?.text }] : [],
    );
    return { where, value: { ...window, value, cite } };
  });
  dated.sort(({ value: a }, { value: b }) =>
    a.from === b.from ? 0 : (a.from ?? '') < (b.from ?? '') ? -1 : 1,
  );
  for (const [at, { where, value }] of dated.entries()) {
    const earlier = dated[at - 1];
    if (earlier && (earlier.value.until === null || (value.from ?? '') < earlier.value.until))
      refuse(
        where,
        `\`${statement.name.text}\` has two values ${value.from ? `on ${value.from}` : 'at once'}.`,
        {
          related: { ...earlier.where, message: 'The other is here.' },
          help: 'End one with `until` on the day that the next starts `from`.',
        },
      );
  }
  return dated.map(({ value }) => value);
}
