import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { Warnings } from '../parts/answered.js';
import { Bullets, Fold } from '../parts/page.js';
import { NatureTag, type Tone } from '../parts/tag.js';
import { dated, sentence } from '../parts/words.js';
import { Proof, type Result, RuleReport } from './proof.js';
import { type Statement, useWording } from './wording.js';

const UNDECIDED: Readonly<Record<NonNullable<Result['reason']>, string>> = {
  missing_facts: 'Facts are missing.',
  no_rule_applies: 'No rule of this pack decides the case.',
  no_rule_in_force: 'No rule on it is in force on this day.',
  unconfirmed_candidate: 'It rests on an extracted rule that nobody has confirmed.',
};

function headlineOf({ truthStatus, reason, rows, complete, summary }: Result): [Tone, string, string] {
  if (rows) {
    const found = rows
      .map((row) =>
        Object.values(row)
          .map((value) => dated(sentence(String(value))))
          .join(', '),
      )
      .join('; ');
    if (complete)
      return ['info', found || 'None', found ? 'There are no others.' : 'The rules establish none.'];
    return found
      ? ['open', found, 'Others are not ruled out.']
      : ['open', 'Not decided', 'Nothing is established yet. That is not “none”.'];
  }
  if (truthStatus === 'TRUE_ONLY') return ['info', 'Yes', 'The rules establish it.'];
  if (truthStatus === 'FALSE_ONLY') return ['info', 'No', 'The rules establish the opposite.'];
  if (truthStatus === 'BOTH')
    return ['bad', 'In conflict', 'The rules or the facts establish both it and its opposite.'];
  if (truthStatus === 'NEITHER')
    return ['open', 'Not decided', `${reason ? UNDECIDED[reason] : ''} That is not a no.`];
  return ['info', 'Result', summary];
}

export function Verdict({
  result,
  onCorrect,
}: {
  result: Result;
  onCorrect?: (presumed: Statement) => void;
}): ReactElement {
  const { proof = [], whyNot = [], assumptions, conflicts, legalTime: day, limitations = [] } = result;
  const say = useWording(result.package, result.goal?.predicate);
  const [tone, headline, meaning] = headlineOf(result);
  return (
    <>
      <section className={`verdict ${tone}`} role="status" aria-label="Verdict">
        <h2 className="row">
          {headline} <NatureTag nature={result.nature} />
        </h2>
        <p>
          {meaning} {day && `As of ${dated(day)}.`}
        </p>
      </section>
      {conflicts.length > 0 && <Warnings warnings={conflicts.map((each) => `In conflict: ${say(each)}`)} />}
      {assumptions.length > 0 && (
        <Fold
          title={`Presumed until you say otherwise (${assumptions.length})`}
          open={assumptions.length < 3}
        >
          <Bullets
            items={assumptions.map((each) => (
              <>
                {say(each)}{' '}
                {onCorrect && (
                  <Button
                    variant="subtle"
                    size="compact-xs"
                    aria-label={`Answer this: ${say(each)}`}
                    onClick={() => onCorrect(each)}
                  >
                    Answer this
                  </Button>
                )}
              </>
            ))}
          />
        </Fold>
      )}
      {proof.length > 0 && (
        <section className="stack tight" aria-label="Proof">
          <h2>Proof</h2>
          <Proof steps={proof} say={say} day={day} />
        </section>
      )}
      {whyNot.length > 0 && (
        <Fold title="The rules that were tried">
          <ul className="tree">
            {whyNot.map((report, at) => (
              <RuleReport key={at} report={report} day={day} />
            ))}
          </ul>
        </Fold>
      )}
      {/* The headline has said this one in plain words. */}
      <Warnings warnings={result.warnings.filter((warning) => !warning.startsWith('NEITHER'))} />
      {limitations.length > 0 && (
        <Fold title="What this pack leaves out">
          <Bullets items={limitations} />
        </Fold>
      )}
    </>
  );
}
