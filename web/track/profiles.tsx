import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { Answered, Empty, Problem, Warnings } from '../parts/answered.js';
import { Pager, usePage } from '../parts/pager.js';
import { Tag } from '../parts/tag.js';
import { counted, dated, spaced } from '../parts/words.js';
import { call, type DataOf, useAnswer, useMay, useWrite } from '../server/answers.js';
import { hrefOf } from '../shell/address.js';

type Saved = DataOf<'list_customer_profiles'>['customer_profiles'][number];

export function Profiles(): ReactElement {
  const listed = useAnswer('list_customer_profiles', { ...usePage(), include_applicability_runs: true });
  const recompute = useWrite(() => call('recompute_customer_change_impacts', { confirm: true }));
  const mayWrite = useMay('recompute_customer_change_impacts');
  const done = recompute.data?.data;
  return (
    <Answered to={listed}>
      {({ customer_profiles, total }) =>
        total === 0 ? (
          <Empty>
            No profile is saved. Describe an organisation under <a href="#/applies">What applies to us</a>,
            and save it there.
          </Empty>
        ) : (
          <>
            <div className="row">
              {mayWrite && (
                <Button
                  variant="default"
                  loading={recompute.isPending}
                  onClick={() => recompute.mutate(undefined)}
                >
                  Bring all up to date
                </Button>
              )}
              <span className="quiet" role="status">
                {done &&
                  `${counted(done.profiles.recomputed, 'profile')} recomputed, ${done.profiles.skipped} skipped, ${done.profiles.failed} failed.`}
              </span>
            </div>
            {recompute.error && <Problem error={recompute.error} />}
            {done && (
              <Warnings warnings={[...done.failures.map(({ message }) => message), ...done.warnings]} />
            )}
            <ul className="cards">
              {customer_profiles.map((saved) => (
                <Card key={saved.customer_profile_id} {...saved} />
              ))}
            </ul>
            <Pager total={total} />
          </>
        )
      }
    </Answered>
  );
}

function Card({
  customer_profile_id: of,
  name,
  status,
  version,
  entity_profile,
  applicability_runs: [run] = [],
}: Saved): ReactElement {
  const totals = Object.entries(run?.totals ?? {}).filter(([, count]) => count > 0);
  return (
    <li className="card stack tight">
      <h2 className="row">
        {name} {status === 'archived' && <Tag>Archived</Tag>}
      </h2>
      <p className="quiet">
        {run
          ? `${totals.map(([standing, count]) => `${count} ${spaced(standing)}`).join(', ') || 'No duty found'}, as of ${dated(run.as_of)}`
          : 'Its duties have not been worked out yet.'}
      </p>
      <div className="row small">
        <a href={hrefOf('/track', { tab: 'duties', of })}>Duties</a>
        <a href={hrefOf('/track', { tab: 'impacts', of })}>Impacts</a>
        <a
          href={hrefOf('/applies', {
            profile: JSON.stringify(entity_profile),
            saved: of,
            version: String(version),
            name,
          })}
        >
          Open the profile
        </a>
      </div>
    </li>
  );
}
