import { LexpinError } from '../law/errors.js';
import { askCollect } from './ask/collect.js';
import { eventsIn, lastMomentOf } from './ask/due.js';
import { NormInquiries } from './ask/norms.js';
import { askPositions } from './ask/positions.js';
import { readCase } from './ask/read-case.js';
import { entriesOf, type Entry } from './ask/register.js';
import { askTruth } from './ask/truth.js';
import { Inquiry } from './evaluate/inquiry.js';
import type { Case, Expectation, LawTest } from './program/case.js';
import { Law } from './program/law.js';
import { PROFILE, SUBJECT_TYPE } from './program/profile.js';
import { type Program, shortName } from './program/program.js';

export interface TestResult {
  readonly name: string;
  readonly file: string;
  readonly failures: readonly { readonly line: number; readonly message: string }[];
}

export function runLawTests(program: Program, tests: readonly LawTest[]): TestResult[] {
  const law = new Law(program);
  return tests.map(({ name, file, case: given, expectations }) => {
    const failures = expectations.flatMap((expectation) => {
      const message = refusalOr(() => disagreement(law, given, expectation));
      return message === undefined ? [] : [{ line: expectation.line, message }];
    });
    return { name, file, failures };
  });
}

function refusalOr(check: () => string | undefined): string | undefined {
  try {
    return check();
  } catch (error) {
    if (error instanceof LexpinError) return `refused with ${error.code}: ${error.message}`;
    throw error;
  }
}

function disagreement(law: Law, given: Case, expectation: Expectation): string | undefined {
  if (expectation.kind === 'standing' || expectation.kind === 'start') {
    const norm = shortName(expectation.norm);
    const entries = registerEntries(law, given, expectation.norm);
    if (expectation.kind !== 'standing')
      return differ(
        `the start of ${norm}`,
        [expectation.time],
        entries.flatMap(({ start }) => start.on ?? []),
      );
    const places = entries.map(({ standing, isUpcoming }) =>
      standing === 'binds' && isUpcoming ? 'upcoming' : standing,
    );
    const missing = entries.flatMap(({ missingInputs }) => missingInputs.map(({ statement }) => statement));
    const difference = differ(`${norm} in the register`, [expectation.status], places);
    return difference && missing.length > 0 ? `${difference}, missing ${missing.join(', ')}` : difference;
  }
  const situation = readCase(law, given);
  if ('norm' in expectation) {
    const norm = shortName(expectation.norm);
    const { positions } = askPositions(situation, { events: eventsIn(law, given.facts) }, expectation.norm);
    if (expectation.kind === 'position') {
      const statuses = positions.map(({ status }) => status);
      return differ(
        `the status of ${norm}`,
        expectation.status === null ? [] : [expectation.status],
        statuses,
      );
    }
    const { time } = expectation;
    const dues = positions.map(({ due, dueUnknown }) =>
      due !== null && lastMomentOf(due) === lastMomentOf(time) ? time : (due ?? dueUnknown ?? 'none'),
    );
    return differ(`the due time of ${norm}`, [time], dues);
  }
  if (expectation.kind === 'values') {
    const { goal, rows } = askCollect(new Inquiry(situation), expectation.goal);
    return differ(
      goal.statement,
      expectation.values,
      rows.flatMap((row) => Object.values(row)),
    );
  }
  const { goal, truthStatus, missingInputs = [] } = askTruth(new Inquiry(situation), expectation.goal);
  const missing = missingInputs.map(({ predicate }) => shortName(predicate));
  if (truthStatus !== expectation.status) {
    return `${goal.statement}: expected ${expectation.status}, got ${truthStatus}${missing.length > 0 ? `, missing ${missing.join(', ')}` : ''}`;
  }
  return expectation.missing
    ? differ(`the missing inputs of ${goal.statement}`, expectation.missing.map(shortName), missing)
    : undefined;
}

/** For each subject that the facts name, or else for one of which nothing is known. */
function registerEntries(law: Law, given: Case, name: string): Entry[] {
  const named = given.facts.flatMap(({ predicate, args }) =>
    law.predicateNamed(predicate).parameters[0]?.type === SUBJECT_TYPE ? String(args[0]) : [],
  );
  const subjects = named.length > 0 ? [...new Set(named)] : ['(unnamed)'];
  const facts = [...given.facts, ...subjects.map((id) => ({ predicate: `${PROFILE}#subject`, args: [id] }))];
  const inquiries = new NormInquiries(readCase(law, { ...given, facts }));
  return inquiries.norms.flatMap((norm) => (norm.name === name ? entriesOf(inquiries, norm, subjects) : []));
}

/** Compares as sets. */
function differ(what: string, expected: readonly unknown[], actual: readonly unknown[]): string | undefined {
  const [wanted, got] = [expected, actual].map(
    (items) => [...new Set(items.map(String))].toSorted().join(', ') || 'nothing',
  );
  return wanted === got ? undefined : `${what}: expected ${wanted}, got ${got}`;
}
