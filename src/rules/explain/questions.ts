import type { Solution } from '../evaluate/answer.js';
import type { Situation } from '../evaluate/facts.js';
import type { Tuple } from '../evaluate/tuples.js';
import type { Literal } from '../program/clause.js';
import { expressionsIn } from '../program/expressions.js';
import type { Labels, Predicate, Variable } from '../program/program.js';
import { literalView, type LiteralView, wordingIn } from './literal.js';
import { labelOf, premiseText, termText } from './statements.js';

/** A fact to ask the user for. Its `"?name"` arguments are what to fill in; with none, it is true or false. */
export interface MissingInput extends LiteralView {
  readonly labels: Labels;
  /** For a value: what about it matters, such as `minutes < 30`. */
  readonly condition?: string;
}

/** An input that one way waits on. */
export interface Question {
  readonly key: string;
  readonly predicate: Predicate;
  readonly tuple: Tuple;
  readonly condition: string | undefined;
}

export function questionAbout(predicate: Predicate, wanted: Tuple, condition?: string): Question {
  // One question about a single-valued input serves whichever value each rule wants.
  const tuple = predicate.one === null ? wanted : wanted.with(predicate.one, null);
  return { key: JSON.stringify([predicate.name, tuple]), predicate, tuple, condition };
}

/** Inputs to ask for, each once, those that the most ways wait on first. */
export class Questions {
  readonly #asked = new Map<
    string,
    { predicate: Predicate; tuple: Tuple; conditions: Set<string | undefined>; ways: number }
  >();

  add({ key, predicate, tuple, condition }: Question): void {
    const question = this.#asked.get(key) ?? { predicate, tuple, conditions: new Set(), ways: 0 };
    question.conditions.add(condition);
    question.ways += 1;
    this.#asked.set(key, question);
  }

  list(): MissingInput[] {
    return [...this.#asked.values()]
      .toSorted((a, b) => b.ways - a.ways)
      .map(({ predicate, tuple, conditions }) => {
        const view = literalView(predicate, tuple);
        const labels = Object.fromEntries(
          Object.keys(predicate.labels).map((language) => [
            language,
            labelOf(predicate, view.args, language) ?? '',
          ]),
        );
        return conditions.has(undefined)
          ? { ...view, labels }
          : { ...view, labels, condition: [...conditions].join(' or ') };
      });
  }
}

/** What a body requires of the value that an input would give. */
export function conditionOn(
  situation: Situation,
  literal: Literal,
  { variables, body, bindings }: Omit<Solution, 'trail'> & { variables: readonly Variable[] },
): string | undefined {
  const { parameters, one } = situation.law.relationOf(literal).predicate;
  // The unknown goes by the name that the predicate gives it, since the caller never sees the rule's own.
  const names = new Map(
    literal.args.flatMap((term, at) =>
      'slot' in term && bindings[term.slot] === null ? [[term.slot, parameters[at]?.name] as const] : [],
    ),
  );
  const wording = wordingIn(
    situation,
    variables.map((variable, slot) => ({
      ...variable,
      name: names.get(slot) ?? unknownName(situation, body, slot) ?? variable.name,
    })),
    bindings,
  );

  const [value, parameter] = one === null ? [] : [literal.args[one], parameters[one]];
  if (value && parameter && !('slot' in value && names.has(value.slot))) {
    return `${parameter.name} ${literal.negated ? '!=' : '='} ${termText(value, parameter.type, wording)}`;
  }
  const comparisons = body.filter(
    (premise) =>
      premise.kind === 'comparison' &&
      expressionsIn(premise).some((part) => part.kind === 'variable' && names.has(part.slot)),
  );
  return comparisons.map((premise) => premiseText(premise, wording)).join(' and ') || undefined;
}

function unknownName({ law }: Situation, body: Solution['body'], slot: number): string | undefined {
  for (const premise of body) {
    if (premise.kind !== 'literal') continue;
    const at = premise.args.findIndex((term) => 'slot' in term && term.slot === slot);
    if (at >= 0) return law.relationOf(premise).predicate.parameters[at]?.name;
  }
  return undefined;
}
