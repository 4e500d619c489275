import type { Law, Relation } from '../program/law.js';
import type { Norm } from '../program/norm.js';

/** The predicates that decide whether a norm binds. */
export type Conditions = Readonly<Record<'binds' | 'reaches' | 'exempt', Relation>>;

export function conditionsOf(law: Law, { name }: Norm): Conditions {
  return {
    binds: law.relation(name),
    reaches: law.relation(`${name}.reaches`),
    exempt: law.relation(`${name}.exempt`),
  };
}

const firsts = new WeakMap<Law, ReadonlyMap<Norm, Conditions>>();

/**
 * Those of the first norm that has the same holders, condition and exemptions as this one. Most of an act's duties
 * share them with others, and whatever is decided of one is then decided of them all.
 */
export function firstAlike(law: Law, norm: Norm): Conditions {
  let known = firsts.get(law);
  if (!known) {
    const byLikeness = new Map<string, Conditions>();
    const firstFor = (each: Norm): Conditions => {
      const own = conditionsOf(law, each);
      const likeness = likenessOf(law, own);
      const first = byLikeness.get(likeness) ?? own;
      byLikeness.set(likeness, first);
      return first;
    };
    firsts.set(law, (known = new Map(law.program.norms.map((each) => [each, firstFor(each)]))));
  }
  return known.get(norm) ?? conditionsOf(law, norm);
}

/** The rules without their names and cites. Anything but what lowering writes makes a norm like no other. */
function likenessOf(law: Law, { binds, reaches, exempt }: Conditions): string {
  const isUnusual =
    binds.rules.length !== 1 ||
    [binds, reaches, exempt].some(
      (part) =>
        part.predicate.unconfirmed === true ||
        part.predicate.cycles.some((cycle) => cycle !== null) ||
        law.opposite(part).rules.length > 0 ||
        part.rules.some((rule) => rule.strength !== 'strict'),
    );
  if (isUnusual) return binds.predicate.name;
  return JSON.stringify(
    [reaches, exempt].map(({ rules }) =>
      rules.map(({ from, until, variables, args, bodies }) => [from, until, variables, args, bodies]),
    ),
  );
}
