import { groupedBy } from '../../law/grouped.js';
import type { Blocker, Body, Clause, Literal, Rule } from '../program/clause.js';
import type { Predicate } from '../program/program.js';

/** `pack#p` or `not pack#p`. */
export type Signed = string;

export interface Dependency {
  readonly on: Signed;
  /** Anything but `premise` is negative: more of `on` can mean less of the literal that depends on it. */
  readonly through: 'premise' | 'aggregate' | 'blocker' | 'defeat' | 'completion';
  /** The rule or blocker that reads `on`. */
  readonly reader: string | null;
}

export function signed({ predicate, negated }: Pick<Literal, 'predicate' | 'negated'>): Signed {
  return negated ? `not ${predicate}` : predicate;
}

export function dependenciesOf(
  predicates: readonly Predicate[],
  rules: readonly Rule[],
  blockers: readonly Blocker[],
): Map<Signed, Dependency[]> {
  const rulesFor = groupedBy(rules, signed);
  const blockersOf = groupedBy(blockers, ({ blocks }) => blocks);
  const withBlockers = (clauses: readonly Clause[]): Clause[] => {
    const all = new Set(clauses);
    for (const { name } of all) for (const blocker of blockersOf.get(name) ?? []) all.add(blocker);
    return [...all];
  };

  const graph = new Map<Signed, Dependency[]>();
  for (const { name, kind, one, complete } of predicates) {
    if (kind !== 'derived') continue;
    for (const negated of [false, true]) {
      const literal = signed({ predicate: name, negated });
      const own = rulesFor.get(literal) ?? [];
      const defaults = own.filter(({ strength }) => strength === 'default');
      const opposite = rulesFor.get(signed({ predicate: name, negated: !negated })) ?? [];
      const rivals = one !== null && !negated ? [...opposite, ...own] : opposite;
      const defeaters = rivals.filter(({ strength, overrides }) =>
        defaults.some((rule) => strength === 'strict' || overrides.includes(rule.name)),
      );
      const completes = negated && (complete || one !== null);
      graph.set(literal, [
        ...read(own, 'premise'),
        ...read(withBlockers(defaults.flatMap((rule) => blockersOf.get(rule.name) ?? [])), 'blocker'),
        ...read(withBlockers(defeaters), 'defeat'),
        ...(completes ? [{ on: name, through: 'completion', reader: null } as const] : []),
      ]);
    }
  }
  return graph;
}

function read(clauses: readonly Clause[], how: Dependency['through']): Dependency[] {
  const found: Dependency[] = [];
  const visit = (body: Body, through: Dependency['through'], reader: string): void => {
    for (const premise of body) {
      if (premise.kind === 'literal') found.push({ on: signed(premise), through, reader });
      if (premise.kind === 'aggregate') visit(premise.range, how === 'premise' ? 'aggregate' : how, reader);
    }
  };
  for (const { name, bodies } of clauses) for (const body of bodies) visit(body, how, name);
  return found;
}
