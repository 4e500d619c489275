import { Button } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { Answered, Empty, Problem, Warnings } from '../parts/answered.js';
import { Bullets } from '../parts/page.js';
import { Prose } from '../parts/prose.js';
import { Tag, type Tone } from '../parts/tag.js';
import { counted, dated, sentence } from '../parts/words.js';
import { call, type DataOf, useAnswer, useMay, useTitleOf, useWrite } from '../server/answers.js';

type Currentness = DataOf<'get_source_currentness'>;
type Watch = Currentness['watches'][number];

const TONES: Partial<Record<Watch['state'], Tone>> = {
  current: 'good',
  changed: 'bad',
  outage: 'bad',
  not_watched: 'plain',
  retired: 'plain',
};

export function Watches(): ReactElement {
  const titleOf = useTitleOf();
  const events = useAnswer('list_source_change_events', { limit: 20 }).data?.data.events ?? [];
  return (
    <Answered to={useAnswer('get_source_currentness', { limit: 200 })}>
      {({ packs, watches, total, warnings }) => (
        <div className="stack measure">
          <p className="quiet">
            A watch reads the publisher’s text on a schedule. Nothing is served from it until a person runs{' '}
            <code>lexpin add</code>.
          </p>
          {events.length > 0 && (
            <section className="stack tight">
              <h2>Latest changes at the publishers</h2>
              <Bullets
                items={events.map(
                  (event) =>
                    `${dated(event.detected_at)}: ${event.pack_id ? titleOf(event.pack_id) : event.source_url} ${event.kind}; ${counted(event.units_touched, 'provision')} and ${counted(event.norms_touched, 'norm')} touched`,
                )}
              />
            </section>
          )}
          {total === 0 && (
            <Empty>
              No served pack has a source to watch. Add one with <code>lexpin add</code>.
            </Empty>
          )}
          <ul className="entries" aria-label="Sources">
            {packs.map((pack) => (
              <Source
                key={pack.pack_id}
                title={titleOf(pack.pack_id)}
                {...pack}
                watches={watches.filter(({ pack_id }) => pack_id === pack.pack_id)}
              />
            ))}
            {watches
              .filter(({ pack_id }) => !packs.some((pack) => pack.pack_id === pack_id))
              .map((watch) => (
                <Source
                  key={watch.source_watch_id}
                  title={watch.source_url ?? watch.pack_id ?? ''}
                  {...watch}
                  watches={[watch]}
                />
              ))}
          </ul>
          <Warnings
            warnings={
              total > packs.length + watches.length
                ? [
                    `These are the first ${packs.length + watches.length} of ${total} packs and watches.`,
                    ...warnings,
                  ]
                : warnings
            }
          />
        </div>
      )}
    </Answered>
  );
}

interface SourceProps extends Pick<Watch, 'pack_id' | 'state' | 'detail'> {
  readonly title: string;
  readonly watches: readonly Watch[];
}

function Source({ title, pack_id, state, detail, watches }: SourceProps): ReactElement {
  const write = useWrite((act: () => Promise<unknown>) => act());
  const mayWrite = useMay('create_source_watch');
  const live = watches.filter(({ status }) => status !== 'retired');
  const button = (label: string, act: () => Promise<unknown>): ReactNode =>
    mayWrite && (
      <Button
        variant="default"
        size="compact-xs"
        aria-label={`${label}: ${title}`}
        onClick={() => {
          if (!write.isPending) write.mutate(act);
        }}
      >
        {label}
      </Button>
    );
  return (
    <li className="stack tight answer" aria-busy={write.isPending}>
      <div className="row apart">
        <h2 className="row">
          {title} <Tag tone={TONES[state] ?? 'open'}>{sentence(state)}</Tag>
        </h2>
        {live.length === 0 &&
          pack_id !== null &&
          button('Watch', () => call('create_source_watch', { pack_id, status: 'active', confirm: true }))}
      </div>
      {state !== 'not_watched' && (
        <p className="quiet">
          <Prose text={detail} />
        </p>
      )}
      {live.map(({ source_watch_id, status, source_url, last_checked_at }) => {
        const set = (to: Watch['status']) => () =>
          call('create_source_watch', { source_watch_id, status: to, confirm: true });
        return (
          <div key={source_watch_id} className="row">
            {status === 'active' &&
              button('Check now', () => call('check_source_watches', { source_watch_id, confirm: true }))}
            {status === 'active' ? button('Pause', set('paused')) : button('Resume', set('active'))}
            {button('Retire', set('retired'))}
            <span className="quiet">
              {[source_url, last_checked_at && `last checked ${dated(last_checked_at)}`]
                .filter(Boolean)
                .join(' · ')}
            </span>
          </div>
        );
      })}
      {write.error && <Problem error={write.error} />}
    </li>
  );
}
