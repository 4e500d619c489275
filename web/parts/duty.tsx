import type { ReactElement } from 'react';
import type { DataOf } from '../server/answers.js';
import { LawLink } from './links.js';
import { Particulars } from './page.js';
import { capitalised, dated, sentence, spaced } from './words.js';

export type Duty = DataOf<'list_obligations'>['obligations'][number];

const VERBS: Readonly<Record<Duty['modality'], string>> = {
  duty: 'Must',
  prohibition: 'Must not',
  power: 'Has the power to',
  liberty: 'May',
  immunity: 'Is protected:',
};

/** An action alone would read the same for a duty and for a prohibition. */
export function dutyWords({ modality, action }: Pick<Duty, 'modality' | 'action'>): string {
  return `${VERBS[modality]} ${action}`;
}

const REVIEWS: Readonly<Record<Duty['review'], string>> = {
  extracted: 'Extracted by a program, and not confirmed',
  authored: 'Written by its author, and not reviewed',
  check: 'Checked by a program',
  model: 'Reviewed by a model, not by a lawyer',
  person: 'Reviewed by a person',
};

export function DutyParticulars({ duty, day }: { duty: Duty; day: string }): ReactElement {
  const { deadline, recurrence, penalty, pack_id: pack } = duty;
  return (
    <Particulars
      of={{
        Summary: duty.summary,
        Who: sentence(duty.actor),
        To: duty.recipient && capitalised(duty.recipient),
        Deadline:
          deadline &&
          capitalised(
            `after ${deadline.after}: ${[deadline.period, deadline.words].filter(Boolean).join(', ')}`,
          ),
        'Due by': duty.due_by && dated(duty.due_by),
        Recurs:
          recurrence &&
          [recurrence.every && `Every ${recurrence.every}`, recurrence.by].filter(Boolean).join(', by '),
        'Applies from': (duty.possible_dates ?? [duty.applies_from ?? []].flat()).map(dated).join(' or '),
        Evidence: capitalised(duty.evidence?.map(spaced).join(', ') ?? ''),
        Exemptions: duty.exemptions?.length
          ? duty.exemptions.map(({ id, citation }) => (
              <LawLink key={id} pack={pack} citation={citation} day={day} />
            ))
          : undefined,
        Penalty: penalty && (
          <>
            {capitalised(penalty.description)} <LawLink pack={pack} citation={penalty.citation} day={day} />
          </>
        ),
        Review: REVIEWS[duty.review],
      }}
    />
  );
}
