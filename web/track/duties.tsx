import type { ReactElement } from 'react';
import { Answered, Empty, Warnings } from '../parts/answered.js';
import { dutyWords } from '../parts/duty.js';
import { LawLink } from '../parts/links.js';
import { Pager, usePage } from '../parts/pager.js';
import { Tag } from '../parts/tag.js';
import { dated, sentence, today } from '../parts/words.js';
import { call, type DataOf, useAnswer, useMay } from '../server/answers.js';
import { useAddress } from '../shell/address.js';
import { Editor } from './editor.js';
import { Filters } from './filters.js';

type Instance = DataOf<'list_customer_obligation_instances'>['obligation_instances'][number];

const STATUSES = ['candidate', 'accepted', 'not_applicable', 'monitoring', 'retired'] as const;
const STANDINGS = ['binding', 'upcoming', 'undetermined', 'exempted', 'out_of_scope'] as const;
const TONES = {
  binding: 'info',
  upcoming: 'info',
  undetermined: 'open',
  exempted: 'plain',
  out_of_scope: 'plain',
} as const;

export function Duties(): ReactElement {
  const { of, owner, status, standing } = useAddress().parameters;
  const listed = useAnswer('list_customer_obligation_instances', {
    ...usePage(),
    customer_profile_id: of,
    owner,
    status: STATUSES.find((each) => each === status),
    standing: STANDINGS.find((each) => each === standing),
  });
  return (
    <div className="stack">
      <Filters by={{ standing: ['In law', STANDINGS], status: ['With the status', STATUSES] }} />
      <Answered to={listed}>
        {({ obligation_instances, total, warnings }) => (
          <>
            {total === 0 ? (
              <Empty>
                No tracked duty matches. Widen the filters, or save a profile under{' '}
                <a href="#/applies">What applies to us</a>.
              </Empty>
            ) : (
              <ul className="entries">
                {obligation_instances.map((instance) => (
                  <Row key={instance.obligation_instance_id} {...instance} />
                ))}
              </ul>
            )}
            <Pager total={total} />
            <Warnings warnings={warnings} />
          </>
        )}
      </Answered>
    </div>
  );
}

function Row(instance: Instance): ReactElement {
  const { obligation_instance_id, status, owner, due_date, priority, note, standing, applies_from } =
    instance;
  const isLate = due_date !== null && due_date < today() && (status === 'candidate' || status === 'accepted');
  return (
    <li className="stack tight">
      <p className="title">{dutyWords(instance)}</p>
      <p className="row quiet">
        <Tag tone={TONES[standing]}>{sentence(standing)}</Tag>
        {isLate && <Tag tone="bad">Past its due date</Tag>}
        <LawLink pack={instance.pack_id} citation={instance.citation} day={instance.as_of} />
        {[
          instance.customer_name,
          instance.subject,
          standing === 'upcoming' && applies_from && `from ${dated(applies_from)}`,
          instance.retired_reason,
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <Editor
        about={`${instance.citation}: ${instance.action}`}
        stored={{ status, owner, due_date, priority, note }}
        version={instance.version}
        choices={{ status: STATUSES, priority: ['', 'low', 'medium', 'high', 'critical'] }}
        mayWrite={useMay('update_customer_obligation_instance')}
        save={(changes, expected_version) =>
          call('update_customer_obligation_instance', {
            ...changes,
            obligation_instance_id,
            expected_version,
            confirm: true,
          })
        }
      />
    </li>
  );
}
