import type { Library } from '../../release/library/library.js';
import { resultHash } from '../../rules/ask/result-hash.js';
import type { LiteralView } from '../../rules/explain/literal.js';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import { packWarnings } from '../selection.js';
import { someOf } from './ask/summaries.js';
import { deadline } from './ask/deadline.js';
import { pageOf, smallerForms, totalsOf } from './ask/pages.js';
import { positions } from './ask/positions.js';
import { calc, collect, truth } from './ask/questions.js';
import { refuseUnread, request, type Request } from './ask/request.js';
import { type Outcome, result } from './ask/result.js';
import { urlOf } from './ask/source-url.js';
import { hasRules } from './packages.js';

const KINDS: Readonly<
  Record<Request['kind'], (library: Library, asked: Request) => Outcome | Promise<Outcome>>
> = {
  truth,
  why_not: truth,
  collect,
  positions,
  deadline,
  calc,
};

export const lawAsk = defineOperation({
  name: 'law_ask',
  description:
    'Get a verdict computed by rules from your facts, with citations. Kinds: truth, why_not, collect (values), positions (who must or may do what), deadline, calc. NEITHER is not a no: ask the user for missingInputs.',
  toolset: 'rules',
  scope: 'law:read',
  input: request,
  output: result.extend({ receipt_id: field.receiptId }),
  offered: hasRules,
  receipt: {
    inputs: (asked) => ({ ...asked, offset: undefined }),
    result: (data) => ({ ...data, limitations: undefined, next: undefined }),
    day: ({ legalTime }) => legalTime,
  },
  async handle(asked, { library }) {
    refuseUnread(asked);
    const outcome = await KINDS[asked.kind](library, asked);
    const { packages, findings } = outcome;
    const releases = [...new Set(packages.map(({ release }) => release))];
    const { pack_id, jurisdiction, nature, limitations } = packages[0].release.catalogue;
    const whole = {
      ...findings,
      kind: asked.kind,
      package: pack_id,
      jurisdiction,
      nature,
      limitations,
      legalTime: asked.legalTime ?? null,
      provenance: findings.provenance.map((cited) => ({
        ...cited,
        url: urlOf(packages, cited, asked.legalTime),
      })),
      resultHash: hashOf(asked, outcome),
      totals: totalsOf(findings),
      warnings: [
        ...findings.warnings,
        ...(findings.conflicts.length > 0 ? ['This answer depends on a conflict: see `conflicts`.'] : []),
        ...stipulationWarning(outcome),
        ...packWarnings(releases, asked.legalTime ?? asked.after?.slice(0, 10) ?? ''),
      ],
      next: null,
    };
    const pinned = {
      ...asked,
      package: asked.package ?? (asked.kind === 'deadline' ? undefined : pack_id),
      release: releases.map(({ name }) => name),
    };
    return {
      data: pageOf(whole, pinned, Infinity),
      releases,
      smaller: () => smallerForms(whole, pinned),
      whole: () => whole,
      // A profile is read in the vocabulary of every served pack.
      consulted: asked.entity_profile && library.releases,
    };
  },
});

/** Without the proof, nothing else tells a finding of the rules from one that the case handed in. */
function stipulationWarning({ situation }: Outcome): string[] {
  const names = [...(situation?.statements.keys() ?? [])].flatMap(({ kind, name }) =>
    kind === 'derived' ? name : [],
  );
  return names.length > 0
    ? [`The case stipulates ${someOf(names.sort())}: that was taken as given, not decided by the rules.`]
    : [];
}

function hashOf({ kind }: Request, { packages, situation, question, essence, findings }: Outcome): string {
  const literals = (views: readonly Pick<LiteralView, 'predicate' | 'args'>[]): unknown[] =>
    views.map(({ predicate, args }) => [predicate, args]);
  const programs = [...new Set(packages.map(({ digest }) => digest))];
  const { assumptions, conflicts } = findings;
  return resultHash(
    programs,
    situation,
    { kind, ...question },
    { ...essence, assumptions: literals(assumptions), conflicts: literals(conflicts) },
  );
}
