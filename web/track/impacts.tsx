import type { ReactElement } from 'react';
import { Answered, Empty, Warnings } from '../parts/answered.js';
import { LawLink } from '../parts/links.js';
import { Pager, usePage } from '../parts/pager.js';
import { Prose } from '../parts/prose.js';
import { Tag } from '../parts/tag.js';
import { dated, sentence } from '../parts/words.js';
import { call, type DataOf, useAnswer, useMay } from '../server/answers.js';
import { useAddress } from '../shell/address.js';
import { Editor } from './editor.js';
import { Filters } from './filters.js';

const STATUSES = ['open', 'acknowledged', 'resolved', 'dismissed'] as const;
const CAUSES = { release: 'a new release', profile: 'a change to the profile', time: 'the passing of time' };

export function Impacts(): ReactElement {
  const { of, owner, handling } = useAddress().parameters;
  const status = STATUSES.find((each) => each === handling);
  const listed = useAnswer('list_customer_change_impacts', {
    ...usePage(),
    customer_profile_id: of,
    owner,
    status,
  });
  return (
    <div className="stack">
      <Filters by={{ handling: ['With the status', STATUSES] }} />
      <Answered to={listed}>
        {({ change_impacts, total, warnings }) => (
          <>
            {total === 0 ? (
              <Empty>
                No impact matches. Impacts are raised when{' '}
                <a href="#/track">profiles are brought up to date</a>, after a new release or when a duty
                starts to apply.
              </Empty>
            ) : (
              <ul className="entries">
                {change_impacts.map((impact) => (
                  <Row key={impact.change_impact_id} {...impact} />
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

function Row(impact: DataOf<'list_customer_change_impacts'>['change_impacts'][number]): ReactElement {
  const { change_impact_id, status, owner, note, causes } = impact;
  return (
    <li className="stack tight">
      <p className="title">
        <Prose text={impact.summary} />
      </p>
      <p className="row quiet">
        <Tag tone={status === 'open' ? 'open' : 'plain'}>{sentence(impact.kind)}</Tag>
        <LawLink pack={impact.pack_id} citation={impact.citation} day={impact.as_of} />
        {[
          impact.customer_name,
          impact.subject,
          dated(impact.as_of),
          causes.map((cause) => CAUSES[cause]).join(' and '),
          impact.basis,
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <Editor
        about={impact.summary}
        stored={{ status, owner, note }}
        version={impact.version}
        choices={{ status: STATUSES }}
        mayWrite={useMay('update_customer_change_impact')}
        save={(changes, expected_version) =>
          call('update_customer_change_impact', {
            ...changes,
            change_impact_id,
            expected_version,
            confirm: true,
          })
        }
      />
    </li>
  );
}
