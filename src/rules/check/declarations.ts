import { likely, refuse } from '../diagnostics.js';
import { inOrder } from '../evaluate/tuples.js';
import { PROFILE_LISTS, SUBJECT_TYPE } from '../program/profile.js';
import type { Predicate } from '../program/program.js';
import type { PredicateStatement } from '../syntax/ast.js';
import type { Value } from '../values/value.js';
import { type Compilation, refuseRepeats } from './compilation.js';
import { argumentsOf, valueOf } from './constants.js';
import { textAt } from './scope.js';

export function declareTypes(compilation: Compilation): void {
  const { scope, findings } = compilation;
  for (const statement of compilation.all('type')) {
    const name = scope.own(statement.name);
    refuseRepeats(findings, statement.variants ?? [], 'is listed twice');
    const variants = statement.variants?.map(({ text }) => text) ?? null;
    scope.types.set(name, { name, variants, labels: compilation.labels(statement) });
  }
  findings.each(compilation.all('profile'), ({ list, values }) => {
    const name = Object.entries(PROFILE_LISTS).find(([word]) => word === list.text)?.[1].type;
    if (name === undefined)
      refuse(list.where, `The profile has no list \`${list.text}\`.`, {
        didYouMean: likely(list.text, Object.keys(PROFILE_LISTS)),
        help: `Its lists are ${Object.keys(PROFILE_LISTS).join(', ')}.`,
      });
    const variants = new Set([...(scope.variantsOf(name) ?? []), ...values.map(({ text }) => text)]);
    scope.types.set(name, { name, variants: [...variants].sort(), labels: {} });
  });
}

export function declarePredicates(compilation: Compilation): void {
  const { scope, findings } = compilation;
  for (const statement of compilation.all('predicate')) {
    const name = scope.own(statement.name);
    scope.declare(findings, [name], () => {
      const predicate = predicateOf(compilation, statement);
      scope.predicates.set(name, { ...predicate, rows: rowsOf(compilation, statement, predicate) });
    });
  }
}

function predicateOf(compilation: Compilation, statement: PredicateStatement): Predicate {
  const { scope, findings } = compilation;
  const { name, origin, cite, one, presumed, complete, classification, question, event } = statement;
  const names = statement.parameters.map((parameter) => parameter.name.text);
  refuseRepeats(
    findings,
    statement.parameters.map((parameter) => parameter.name),
    'names two arguments',
  );
  findings.attempt(() => checkQualifiers(statement));
  if (one && !names.includes(one.text))
    refuse(one.where, `\`${one.text}\` is not an argument of \`${name.text}\`.`, {
      didYouMean: likely(one.text, names),
      help: '`one` names the argument that has a single value.',
    });
  if (
    classification &&
    statement.parameters.some(({ type }, at) => at > 0 || scope.type(type) !== SUBJECT_TYPE)
  )
    findings.add(classification.where, 'A `classification` has no argument, or one Subject.');
  return {
    name: scope.own(name),
    kind: origin,
    parameters: statement.parameters.map((typed) => ({
      name: typed.name.text,
      type: scope.type(typed.type),
    })),
    labels: compilation.labels(statement, names),
    cite: cite ? compilation.cite(cite, compilation.window({}, name.where)) : null,
    one: one ? names.indexOf(one.text) : null,
    presumed: presumed ? presumed.text === 'true' : null,
    complete: complete !== undefined,
    ...(classification && { classification: true }),
    ...(question && { question: true }),
    ...(event && { event: { latest: event.latest.map(({ text }) => scope.full(text)).sort() } }),
    rows: [],
    norm: null,
    cycles: [null, null],
  };
}

function checkQualifiers(statement: PredicateStatement): void {
  const {
    origin,
    one,
    presumed,
    complete,
    rows: [row],
  } = statement;
  const mark = statement.classification ?? statement.question;
  if (mark && origin !== 'derived') refuse(mark.where, `Only a derived predicate can be a \`${mark.text}\`.`);
  if (presumed && presumed.text !== 'true' && presumed.text !== 'false')
    refuse(presumed.where, `Expected \`true\` or \`false\`, but found \`${presumed.text}\`.`);
  if (presumed && origin !== 'input')
    refuse(presumed.where, 'Only an input can be `presumed`.', {
      help: origin === 'table' ? 'A table is closed already.' : 'Use `complete`, or a default rule.',
    });
  if (presumed?.text === 'true' && one)
    refuse(presumed.where, `\`presumed true\` would give \`${one.text}\` every value at once.`, {
      help: 'Derive the value, with a default rule for the presumed one.',
    });
  if (complete && origin !== 'derived')
    refuse(complete.where, 'Only a derived predicate can be `complete`.', {
      help: origin === 'table' ? 'A table is closed already.' : 'For an input, write `presumed false`.',
    });
  if (row && origin !== 'table') refuse(row.where, 'Only a table has a `row`.');
}

function rowsOf(
  { scope, findings }: Compilation,
  statement: PredicateStatement,
  table: Predicate,
): Value[][] {
  if (table.kind !== 'table') return [];
  const seen = new Map<string, PredicateStatement['rows'][number] & { row: Value[] }>();
  findings.each(statement.rows, ({ values, where }) => {
    const row = argumentsOf(scope, { kind: 'call', name: statement.name, args: values, where }, table).map(
      ({ phrase, type }) => valueOf(scope, phrase, type),
    );
    const key = JSON.stringify(row.filter((_, at) => at !== table.one));
    const first = seen.get(key);
    if (first) {
      const fault =
        inOrder(first.row, row) === 0
          ? 'is given twice'
          : `gives a second value to \`${statement.one?.text}\``;
      refuse(where, `\`${textAt(where)}\` ${fault}.`, {
        related: { ...first.where, message: 'The first is here.' },
      });
    }
    seen.set(key, { values, where, row });
  });
  return [...seen.values()].map(({ row }) => row).sort(inOrder);
}
