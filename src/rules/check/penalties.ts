import type { Norm } from '../program/norm.js';
import { citeOf, type Compilation } from './compilation.js';
import { figuresOf } from './parameters.js';

export type Penalties = ReadonlyMap<string, NonNullable<Norm['penalty']>>;

/** The penalties that are stated once for many norms, by full name. */
export function declarePenalties(compilation: Compilation): Penalties {
  const { scope, findings } = compilation;
  const penalties = new Map<string, NonNullable<Norm['penalty']>>();
  for (const statement of compilation.all('penalty')) {
    const name = scope.own(statement.name);
    scope.declare(findings, [name], () => {
      const parameters = (statement.executes ?? []).map((word) => scope.parameter(word));
      const window = compilation.window(statement, statement.name.where);
      penalties.set(name, {
        description: statement.description.text,
        cite: compilation.cite(citeOf(statement), window, figuresOf(parameters)),
        executes: [...new Set(parameters.map((parameter) => parameter.name))].sort(),
      });
    });
  }
  return penalties;
}
