import { refuse } from '../diagnostics.js';
import type { Expression } from '../program/clause.js';
import type { Norm } from '../program/norm.js';
import { AWARE_AT, SUBJECT_TYPE } from '../program/profile.js';
import { type Predicate, type Program, shortName } from '../program/program.js';
import type { NormClauses, Phrase, Word } from '../syntax/ast.js';
import { type Compilation, dayOf } from './compilation.js';
import { checkFit, valueOf } from './constants.js';
import type { DeclaredNorm } from './norm-predicates.js';
import type { Scope } from './scope.js';

export type Counting = Pick<Program, 'policies' | 'calendars'>;

/** A norm's clauses about time. The figures that they state join those of its citation. */
export function termsOf(
  scope: Scope,
  norm: DeclaredNorm,
  counting: Counting,
): Pick<Norm, 'deadline' | 'recurrence' | 'dueBy' | 'datedBy'> {
  const { within, every, by, applies } = norm.statement;
  const deadline = within ? deadlineOf(scope, within, counting) : null;
  const period = deadline?.period;
  if (period?.kind === 'value' && !norm.figures.some(({ value }) => value === period.value))
    norm.figures.push({ value: period.value, type: 'Period' });
  if (by && within)
    refuse(by.where, 'A norm has one time limit: `within` or `by`.', { help: 'Write a norm for each.' });
  if (by) norm.figures.push({ value: dayOf(by), type: 'Date' });
  return {
    deadline,
    recurrence: every ? { period: periodOf(scope, every.period), by: every.by?.text ?? null } : null,
    ...(by && { dueBy: dayOf(by) }),
    ...(applies && { datedBy: datingOf(scope, norm, applies) }),
  };
}

function deadlineOf(
  scope: Scope,
  within: NonNullable<NormClauses['within']>,
  counting: Counting,
): Norm['deadline'] {
  const { period, policy, calendar } = within;
  const event = eventOf(scope, within.start);
  return {
    ...(period.kind === 'constant' && period.type === 'Text'
      ? { period: null, words: period.text }
      : { period: periodOf(scope, period) }),
    ...(event && { event: event.name }),
    after: within.event.text,
    policy: policy ? pick(scope, 'policy', policy, counting.policies) : null,
    calendar: calendar ? pick(scope, 'calendar', calendar, counting.calendars) : null,
  };
}

/** A pack may keep an `aware_at` for each occasion. The common event then serves an occasion that has none. */
function eventOf(scope: Scope, start: Phrase | undefined): Predicate | undefined {
  if (start?.kind === 'call' && start.name.text === shortName(AWARE_AT))
    return scope.predicates.get(AWARE_AT);
  const predicate = start?.kind === 'name' ? scope.predicates.get(scope.full(start.text)) : undefined;
  return predicate?.event && predicate;
}

function datingOf(scope: Scope, { subject }: DeclaredNorm, word: Word): string {
  const predicate = scope.predicate(word);
  const types = predicate.parameters.map(({ type }) => type).join();
  const fits = types === 'Date' || (subject.length > 0 && types === `${SUBJECT_TYPE},Date`);
  if (predicate.kind !== 'derived' || predicate.norm !== null || !fits)
    refuse(word.where, `\`${scope.signature(predicate)}\` cannot give this norm its date.`, {
      help: 'Name a derived predicate of one Date, or of a Subject and a Date if the norm has `of s`.',
    });
  return predicate.name;
}

/** The norms whose due time stands in for an event must have one, and it must not wait on that event. */
export function checkLatest(compilation: Compilation, norms: ReadonlyMap<string, DeclaredNorm>): void {
  const { scope, findings } = compilation;
  findings.each(compilation.all('predicate'), ({ name, event }) => {
    for (const word of event?.latest ?? []) {
      const norm = norms.get(scope.full(word.text)) ?? scope.unknown('norm', word, norms.keys());
      const { within, for: variables } = norm.statement;
      if (!within || variables || (within.period.kind === 'constant' && within.period.type === 'Text'))
        refuse(word.where, `\`${word.text}\` has no one due time to stand in for \`${name.text}\`.`, {
          help: 'Name a norm that has `within` and a period, and no `for`.',
        });
      const behind = new Set([norm.name]);
      for (const each of behind) {
        const start = eventOf(scope, norms.get(each)?.statement.within?.start);
        if (start?.name === scope.own(name))
          refuse(word.where, `The due time of \`${word.text}\` itself waits on \`${name.text}\`.`);
        for (const earlier of start?.event?.latest ?? []) behind.add(earlier);
      }
    }
  });
}

function periodOf(scope: Scope, phrase: Phrase): Expression {
  // A period that an act extends is stated only in its parts.
  if (phrase.kind === 'arithmetic' && phrase.operator === '*' && phrase.left.kind === 'name') {
    const right = { kind: 'value', value: valueOf(scope, phrase.right, 'Integer'), type: 'Integer' } as const;
    return { kind: 'arithmetic', operator: '*', left: periodOf(scope, phrase.left), right, type: 'Period' };
  }
  if (phrase.kind !== 'name')
    return { kind: 'value', value: valueOf(scope, phrase, 'Period'), type: 'Period' };
  const { name, type } = scope.parameter(phrase);
  checkFit(scope, phrase, type, 'Period');
  return { kind: 'parameter', name, type };
}

/** A policy or a calendar: the pack's own, or an imported one, whose short name will do if it is unique. */
function pick(scope: Scope, what: string, word: Word, known: readonly { name: string }[]): string {
  const names = known.map(({ name }) => name);
  if (names.includes(scope.full(word.text))) return scope.full(word.text);
  const matches = names.filter((name) => shortName(name) === word.text);
  if (matches.length > 1)
    refuse(word.where, `Several imported packs have a ${what} \`${word.text}\`.`, {
      didYouMean: matches.map((name) => scope.written(name)),
    });
  const choice = names.map((name) => scope.written(name)).join(', ');
  const help = choice ? `Choose from ${choice}.` : 'Import the pack that has it, such as `eu-periods`.';
  return matches[0] ?? scope.unknown(what, word, names.map(shortName), { help });
}
