import { capitalised, spaced } from '../parts/words.js';
import { type DataOf, useAnswer } from '../server/answers.js';

type Declared = Pick<NonNullable<DataOf<'law_packages'>['questions']>[number], 'id' | 'label' | 'signature'>;
export type Statement = Pick<
  DataOf<'law_ask'>['assumptions'][number],
  'predicate' | 'args' | 'negated' | 'statement'
>;

/** A label with its arguments filled in. One that is `null`, or a variable, is left open. */
export function filled(
  { id, label, signature }: Declared,
  args: readonly (string | number | null)[],
): string {
  const names = [...signature.matchAll(/(\w+): /g)].map(([, name]) => name);
  return (label ?? spaced(id)).replaceAll(/\{(\w+)\}/g, (_, name: string) => {
    const value = String(args[names.indexOf(name)] ?? '?');
    return value.startsWith('?') ? '…' : value.replaceAll('_', ' ');
  });
}

/** The name under which a thing is asked about, until a person gives it one. */
export function standIn(parameter: string): string {
  return `the ${spaced(parameter)}`;
}

const VALUE_TYPES = /^(Integer|Number|Money|Date|Instant|Period|Text)$/;

export function isThing({ type, variants }: { type: string; variants?: unknown }): boolean {
  return !VALUE_TYPES.test(type) && variants === undefined;
}

export function questionWords(question: Declared): string {
  const parameters = [...question.signature.matchAll(/(\w+): (\w+)/g)];
  return capitalised(
    filled(
      question,
      parameters.map(([, name = '', type = '']) => (isThing({ type }) ? standIn(name) : null)),
    ),
  );
}

/** Puts a statement of the rules in its author's words, where there are any. */
export function useWording(pack: string, goal: string | undefined): (statement: Statement) => string {
  const own = useAnswer('law_packages', { package: pack }).data?.data.predicates ?? [];
  const inputs = useContract(pack, goal).data?.data.inputContract?.inputs ?? [];
  return ({ predicate, args, negated, statement }) => {
    const declared = [...own, ...inputs].find(({ id, label }) => id === predicate && label !== null);
    if (!declared) return statement;
    return negated ? `Not so: ${filled(declared, args)}` : capitalised(filled(declared, args));
  };
}

export function useContract(
  pack: string,
  predicate: string | undefined,
): ReturnType<typeof useAnswer<'law_rules'>> {
  return useAnswer(
    'law_rules',
    predicate ? { package: pack, predicate, contract: true, inputLimit: 1000 } : undefined,
  );
}
