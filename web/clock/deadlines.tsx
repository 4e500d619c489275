import type { ReactElement, ReactNode } from 'react';
import { Grounds } from '../facts/grounds.js';
import { Empty, Warnings } from '../parts/answered.js';
import { LawLink } from '../parts/links.js';
import { Bullets, Fold } from '../parts/page.js';
import { Prose } from '../parts/prose.js';
import { Tag, type Tone } from '../parts/tag.js';
import { capitalised, counted, dated, spaced } from '../parts/words.js';
import type { DataOf } from '../server/answers.js';

type Calendar = DataOf<'get_filing_calendar'>;
type Item = Calendar['calendar_items'][number];

const STATUSES: Readonly<Record<Item['status'], [Tone, string]>> = {
  owed: ['bad', 'Owed'],
  conditional: ['open', 'May be owed'],
  reported: ['plain', 'Not decided for you'],
  lifted: ['plain', 'Lifted'],
  no_occasion: ['plain', 'Not triggered'],
  not_yet_applicable: ['plain', 'Does not apply yet'],
};

export function Deadlines({
  calendar,
  events,
}: {
  calendar: Calendar;
  events: Readonly<Record<string, string>>;
}): ReactElement {
  const { calendar_items: items, not_running, as_of: day } = calendar;
  const isStarted = ({ kind, event, due, assumed_from }: Item): boolean =>
    kind === 'deadline' && (due !== undefined || assumed_from !== undefined || (event ?? '') in events);
  const started = items.filter(isStarted);
  const undated = started.filter(({ due }) => due === undefined);
  const timeline = (list: readonly Item[]): ReactNode =>
    list.length > 0 && (
      <ol className="timeline card">
        {list.map((item) => (
          <Deadline key={keyOf(item)} item={item} day={day} />
        ))}
      </ol>
    );
  const others = {
    'Not running': not_running.filter(isStarted),
    'Clocks that other events start': items.filter((item) => !isStarted(item)),
  };
  return (
    <section className="stack tight" aria-label="Deadlines">
      <h2>Deadlines</h2>
      {started.length === 0 && (
        <Empty>
          No modelled deadline runs from this moment for this profile. Law that is not held here may still set
          one.
        </Empty>
      )}
      {undated.length > 0 && undated.length < started.length && (
        <p className="quiet">
          Below these {undated.length === 1 ? 'is' : 'are'} {counted(undated.length, 'duty', 'duties')} with
          no date, which may be due sooner.
        </p>
      )}
      {timeline(started.filter(({ due }) => due !== undefined))}
      {undated.length > 0 && <h2>With no date to count to</h2>}
      {timeline(undated)}
      {Object.entries(others).map(
        ([title, list]) =>
          list.length > 0 && (
            <Fold key={title} title={`${title} (${list.length})`}>
              <Bullets
                items={list.map((item) => (
                  <>
                    {capitalised(item.action)}: {item.relative_deadline}. <Status {...item} />{' '}
                    <LawLink pack={item.pack_id} citation={item.citation} day={day} />
                  </>
                ))}
              />
            </Fold>
          ),
      )}
    </section>
  );
}

function keyOf({ atom_id, subject, occasion }: Item): string {
  return JSON.stringify([atom_id, subject, occasion]);
}

function Status({ status }: Item): ReactElement {
  return <Tag tone={STATUSES[status][0]}>{STATUSES[status][1]}</Tag>;
}

function Deadline({ item, day }: { item: Item; day: string }): ReactElement {
  const { due, due_unknown, steps = [], recipient, subject, assumed_from, event = '' } = item;
  const action = `${capitalised(item.action)}${subject ? ` (${subject})` : ''}`;
  return (
    <li className={STATUSES[item.status][0]}>
      <h3 className="row">
        {due ? <time dateTime={due}>{dated(due)}</time> : action} <Status {...item} />
      </h3>
      {due && <p>{action}</p>}
      <p className="quiet">
        {capitalised(item.relative_deadline)}
        {recipient && `, to ${recipient}`}. <LawLink pack={item.pack_id} citation={item.citation} day={day} />
      </p>
      {assumed_from && (
        <p className="quiet">
          Counted from the latest allowed “{spaced(event)}”. An earlier one brings it forward.
        </p>
      )}
      <Warnings warnings={item.warnings ?? []} />
      <Fold title={<span className="small">How it was worked out</span>}>
        {due_unknown && (
          <p className="small">
            <Prose text={due_unknown} />
          </p>
        )}
        <div className="small">
          <Bullets
            items={steps.map(({ description, citation }) =>
              citation ? `${description} (${citation})` : description,
            )}
          />
        </div>
        <Grounds of={item} />
      </Fold>
    </li>
  );
}
