import { LexpinError } from '../../law/errors.js';
import { nearest } from '../../law/nearest.js';
import type { Library } from '../../release/library/library.js';
import { signatureOf } from '../../rules/explain/statements.js';
import type { Case } from '../../rules/program/case.js';
import { packOf, type Predicate, shortName } from '../../rules/program/program.js';
import { PROFILE, SUBJECT_TYPE } from '../../rules/program/profile.js';
import { packagesOf } from '../rules/packages.js';

export type Statements = Required<Pick<Case, 'facts' | 'closed'>>;

export function factKey({ name }: Pick<Predicate, 'name'>): string {
  return name.replace('#', '.');
}

export function isOfSubject({ parameters }: Predicate): boolean {
  return parameters[0]?.type === SUBJECT_TYPE;
}

/**
 * A profile's `facts`: packs' own inputs, by name. An input without arguments is true or false. Otherwise a value
 * is one fact, and a list is all that there are. A subject's facts leave out their first argument.
 */
export function packFacts(
  library: Library,
  given: Readonly<Record<string, unknown>>,
  subject: string | undefined,
): Statements[] {
  return Object.entries(given).flatMap(([key, value]) => {
    const predicate = inputNamed(library, key);
    if (isOfSubject(predicate) && subject === undefined)
      throw misshapen(key, predicate, 'Put it in the `facts` of one of the `subjects`.');
    return value === null ? [] : statementsOf(key, predicate, isOfSubject(predicate) ? [subject] : [], value);
  });
}

function statementsOf(
  key: string,
  predicate: Predicate,
  prefix: readonly unknown[],
  value: unknown,
): Statements {
  const { name } = predicate;
  const width = predicate.parameters.length - prefix.length;
  if (width === 0) {
    if (![true, false, 'true', 'false'].includes(value as string))
      throw misshapen(key, predicate, 'Send true or false.');
    return { facts: [{ predicate: name, args: prefix, negated: String(value) === 'false' }], closed: [] };
  }
  const items: readonly unknown[] = Array.isArray(value) ? value : [value];
  if (width > 1 && !items.every(Array.isArray))
    throw misshapen(key, predicate, 'Send a list of argument lists.');
  const facts = items.map((item) => ({ predicate: name, args: [...prefix, ...[item].flat()] }));
  return {
    facts,
    closed: Array.isArray(value)
      ? [{ predicate: name, args: [...prefix, ...Array.from({ length: width }, () => '?')] }]
      : [],
  };
}

export function inputNamed(library: Library, key: string): Predicate {
  const inputs = new Map(
    packagesOf(library.releases)
      .flatMap(({ program }) =>
        program.predicates.filter(({ kind, name }) => kind === 'input' && packOf(name) !== PROFILE),
      )
      .map((predicate) => [factKey(predicate), predicate]),
  );
  const [found, ...others] = [...inputs].filter(([full, { name }]) =>
    [full, name, shortName(name)].includes(key),
  );
  if (found && others.length === 0) return found[1];
  throw new LexpinError(
    found ? 'ambiguous' : 'unknown_predicate',
    `\`${key}\` in \`facts\` names ${found ? 'several inputs' : 'no input of a served pack'}.`,
    {
      hint: 'Write it as PACK.NAME; get_pack lists the facts that each pack reads.',
      candidates: found ? [found, ...others].map(([full]) => full) : nearest(key, inputs.keys()),
    },
  );
}

function misshapen(key: string, predicate: Predicate, hint: string): LexpinError {
  return new LexpinError('wrong_type', `\`${key}\` in \`facts\` does not fit ${signatureOf(predicate)}.`, {
    hint,
  });
}
