import type { Result } from '../../operations/rules/ask/result.js';
import { shortName } from '../../rules/program/program.js';
import { reviewNote } from './atom.js';
import { colours } from './colours.js';
import { limitationLines } from './limitations.js';
import { proofTrees, reportTrees } from './proof-tree.js';
import { table } from './table.js';

/** An answer of any kind for a reader: the verdict, then what it rests on, then what it still needs. */
export function verdictLines(result: Result): string[] {
  const {
    truthStatus,
    summary,
    rows,
    positions,
    steps,
    proof,
    whyNot,
    missingInputs,
    assumptions,
    conflicts,
  } = result;
  const sections = [
    [`${truthStatus ? `${colours.bold(truthStatus)}  ` : ''}${summary}`],
    rows?.[0]
      ? [
          table(
            Object.keys(rows[0]),
            rows.map((row) => Object.values(row)),
          ),
        ]
      : [],
    positions?.flatMap(positionLines) ?? [],
    steps?.map(
      ({ date, description, citation }) =>
        `${date}  ${description}${citation ? colours.dim(`  [${citation}]`) : ''}`,
    ) ?? [],
    proofTrees(proof ?? []),
    truthStatus === 'NEITHER' || result.kind === 'why_not' ? reportTrees(whyNot ?? []) : [],
    missingInputs?.map(
      ({ statement, condition }) => `Missing: ${statement}${condition ? `, where ${condition} matters` : ''}`,
    ) ?? [],
    assumptions.map(({ statement }) => `Assumed: ${statement}`),
    conflicts.flatMap((conflict) => [
      colours.red(`Conflict: ${conflict.statement}`),
      ...proofTrees(conflict.proof ?? []),
    ]),
    [
      colours.dim(
        `${result.package} (${result.jurisdiction ?? 'no jurisdiction'}, ${result.nature}); result ${result.resultHash}`,
      ),
    ],
  ];
  return [
    ...sections
      .filter((lines) => lines.length > 0)
      .flatMap((lines, at) => (at === 0 ? lines : ['', ...lines])),
    ...limitationLines({ pack_id: result.package, limitations: result.limitations }),
  ];
}

function positionLines({
  status,
  modality,
  holder,
  action,
  norm,
  citation,
  due,
  exemptedBy,
  missingInputs,
  review,
}: NonNullable<Result['positions']>[number]): string[] {
  const notes = [
    due && `due ${due}`,
    ...(exemptedBy ?? []).map((exemption) => `exempted by ${exemption.citation}`),
    ...(missingInputs ?? []).map(({ statement }) => `missing ${statement}`),
    colours.dim(reviewNote({ review })),
  ];
  return [
    `${colours.bold(status.replaceAll('_', ' '))}  ${modality} of ${holder}: ${action}  ${colours.dim(`[${shortName(norm)}, ${citation}]`)}`,
    ...notes.flatMap((note) => (note ? `  ${note}` : [])),
  ];
}
