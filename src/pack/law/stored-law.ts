import { LexpinError } from '../../law/errors.js';
import type { Catalogue } from '../../release/corpus/catalogue.js';
import { programDigest } from '../../rules/ask/result-hash.js';
import type { StoredLaw } from '../../rules/program/anchors.js';
import type { LawTest } from '../../rules/program/case.js';
import { packOf, type Program } from '../../rules/program/program.js';
import { runLawTests } from '../../rules/testing.js';
import { resolveAnchors } from './anchors.js';
import { withApplication } from './application.js';
import type { CitedActs } from './cited-acts.js';
import type { DraftLaw } from './read-law.js';

const FAILURES_SHOWN = 20;

/** Holds a pack's rules to its acts, and dates them from those. */
export function storedLawOf({ program: draft, citings, imports }: DraftLaw, acts: CitedActs): StoredLaw {
  const anchors = [...imports.map((law) => law.anchors), resolveAnchors(citings, acts)];
  const digests = imports.flatMap((law) => [law.imported, { [law.program.pack]: law.digest }]);
  const program = withApplication(draft, acts);
  return { program, digest: programDigest(program), imported: merged(digests), anchors: merged(anchors) };
}

/** Sorted, so that the order of statements and files does not reach the content digest. */
function merged<Item>(records: readonly Readonly<Record<string, Item>>[]): Record<string, Item> {
  const entries = new Map(records.flatMap((record) => Object.entries(record)));
  return Object.fromEntries([...entries].toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

export function countsOf(program: Program): NonNullable<Catalogue['rules']> {
  const own = (items: readonly { name: string }[]): number =>
    items.filter(({ name }) => packOf(name) === program.pack).length;
  return {
    predicates: own(program.predicates.filter(({ norm }) => norm === null)),
    norms: own(program.norms),
    policies: own(program.policies),
  };
}

export function refuseFailingTests(program: Program, tests: readonly LawTest[]): void {
  const failed = runLawTests(program, tests).filter(({ failures }) => failures.length > 0);
  if (failed.length === 0) return;
  const lines = failed.flatMap(({ name, file, failures }) =>
    failures.map(({ line, message }) => `${file}:${line}: "${name}": ${message}`),
  );
  const summary = `${failed.length} of the ${tests.length} tests of \`${program.pack}\` failed.`;
  throw new LexpinError('law_test_failed', [summary, ...lines.slice(0, FAILURES_SHOWN)].join('\n'), {
    hint: '`lexpin test DIR` shows them all.',
  });
}
