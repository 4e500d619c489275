import { type ReactElement, type ReactNode, useState } from 'react';
import { LawLink } from '../parts/links.js';
import { Tag } from '../parts/tag.js';
import { sentence, spaced } from '../parts/words.js';
import type { DataOf } from '../server/answers.js';
import type { Statement } from './wording.js';

export type Result = Omit<DataOf<'law_ask'>, 'receipt_id'>;
type Step = NonNullable<Result['proof']>[number];
type Report = NonNullable<Result['whyNot']>[number];

interface Shared {
  readonly steps: readonly Step[];
  readonly say: (statement: Statement) => string;
  readonly day: string | null;
}

const GROUNDS: Readonly<Record<string, string>> = {
  given: 'Given',
  stipulated: 'Stipulated',
  table: 'From the pack’s table',
  presumed: 'Presumed',
  closed: 'Not in a complete list',
  completion: 'No rule for it can apply',
  other_value: 'It has another value',
};

const OPEN_LEVELS = 2;

export function Proof(shared: Shared): ReactElement {
  const used = new Set(shared.steps.flatMap(({ premises }) => premises));
  return (
    <ul className="tree">
      {shared.steps.map(
        (step) => !used.has(step.id) && <Node key={step.id} {...shared} step={step} depth={0} />,
      )}
    </ul>
  );
}

/** A closed step's premises are not drawn, since steps share premises and the whole tree can be far larger than its list. */
function Node({ step, depth, ...shared }: Shared & { step: Step; depth: number }): ReactElement {
  const { steps, say, day } = shared;
  const [isOpen, setOpen] = useState(depth < OPEN_LEVELS && step.by !== 'completion');
  const { premises, parameters = [], checks = [], ruledOut = [] } = step;
  const grounds = (
    <>
      {GROUNDS[step.by] && <Tag tone={step.by === 'presumed' ? 'open' : 'plain'}>{GROUNDS[step.by]}</Tag>}{' '}
      {step.citation && <LawLink pack={step.pack_id} citation={step.citation} day={day} />}
    </>
  );
  const below: ReactNode[] = [
    ...premises.map(
      (id, at) => steps[id] && <Node key={`step ${at}`} {...shared} step={steps[id]} depth={depth + 1} />,
    ),
    ...parameters.map(({ name, value, unit, pack_id, citation }) => (
      <li key={name}>
        {sentence(name)}: {value} {unit} <LawLink pack={pack_id} citation={citation} day={day} />
      </li>
    )),
    ...checks.map((check, at) => (
      <li key={`check ${at}`}>
        <code>{check}</code>
      </li>
    )),
    ...ruledOut.map((report, at) => <RuleReport key={`report ${at}`} report={report} day={day} />),
  ];
  if (below.length === 0)
    return (
      <li>
        {say(step)} {grounds}
      </li>
    );
  return (
    <li>
      <button type="button" className="step" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {say(step)}
      </button>
      <div className="grounds">{grounds}</div>
      {isOpen && <ul>{below}</ul>}
    </li>
  );
}

const PREMISES = {
  satisfied: ['good', 'Yes'],
  not_satisfied: ['plain', 'No'],
  undefined: ['open', 'Unknown'],
} as const;

export function RuleReport({ report, day }: { report: Report; day: string | null }): ReactElement {
  const { rule, opposes, outcome, pack_id, citation, premises, defeatedBy } = report;
  return (
    <li>
      Rule “{spaced(rule)}”{opposes && ', against'}: {spaced(outcome)}{' '}
      <LawLink pack={pack_id} citation={citation} day={day} />
      <ul>
        {premises.map(({ premise, status }, at) => (
          <li key={at}>
            <Tag tone={PREMISES[status][0]}>{PREMISES[status][1]}</Tag> <code>{premise}</code>
          </li>
        ))}
        {defeatedBy.map((by) => (
          <li key={by.rule}>
            {by.established ? 'Stopped by' : 'Unless'} “{spaced(by.rule)}”{' '}
            <LawLink pack={by.pack_id} citation={by.citation} day={day} />
          </li>
        ))}
      </ul>
    </li>
  );
}
