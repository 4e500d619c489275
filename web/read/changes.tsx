import { type ReactElement, type ReactNode, useMemo } from 'react';
import { redline } from '../../src/law/redline.js';
import { Answered, Empty, Warnings } from '../parts/answered.js';
import { SettledInput } from '../parts/form.js';
import { LawLink } from '../parts/links.js';
import { Bullets, Page } from '../parts/page.js';
import { FetchText } from '../parts/snippet.js';
import { Tag } from '../parts/tag.js';
import { counted, dated, sentence } from '../parts/words.js';
import { type DataOf, useAnswer, usePacks, useTitleOf } from '../server/answers.js';
import { changeAddress, hrefOf, useAddress } from '../shell/address.js';

type Difference = DataOf<'diff_releases'>;

/** The redline of a unit, or without `id` of a whole pack, between two days. */
export function Changes(): ReactElement {
  const { pack = '', id, from, to, language } = useAddress().parameters;
  const textOn = (as_of: string | undefined): Parameters<typeof useAnswer<'get_citation_context'>>[1] =>
    id && from ? { citation_id: id, as_of, language } : undefined;
  const before = useAnswer('get_citation_context', textOn(from)).data?.data.unit;
  const after = useAnswer('get_citation_context', textOn(to), { keep: true });
  const unit = after.data?.data.unit ?? before;
  const eid = id?.split('~').at(-1);
  const difference = useAnswer(
    'diff_releases',
    from ? { pack_id: pack, eid, from, to, language } : undefined,
  );
  const title = useTitleOf()(pack);
  const command = usePacks().find(({ pack_id }) => pack_id === pack)?.fetch_command;
  const [old, now] = [before?.text, after.isPlaceholderData ? undefined : after.data?.data.unit.text];
  const back = id
    ? hrefOf('/unit', { id, as_of: to, language })
    : hrefOf('/act', { pack, as_of: to, language });
  return (
    <Page
      title={`Changes to ${id ? (unit?.citation ?? 'the provision') : title}`}
      above={
        <a className="quiet" href={back}>
          Back to the text
        </a>
      }
    >
      <div className="row">
        <SettledInput
          type="date"
          className="date"
          label="From"
          value={from}
          onSettled={(day) => changeAddress({ from: day })}
        />
        <SettledInput
          type="date"
          className="date"
          label="To"
          value={to}
          onSettled={(day) => changeAddress({ to: day })}
        />
      </div>
      {command && <FetchText command={command} />}
      {from ? (
        <Answered to={difference}>
          {(data) => (
            <div className="stack measure">
              <Warnings warnings={data.warnings} />
              <MovedDates {...data} />
              {data.total === 0 && (
                <Empty>
                  The held editions have the same wording on both days. Choose days further apart.
                </Empty>
              )}
              {old && now && old !== now ? (
                <WholeUnit {...data} old={old} now={now} />
              ) : (
                <EachChange {...data} pack={pack} />
              )}
            </div>
          )}
        </Answered>
      ) : (
        <Empty>Choose the day to compare from.</Empty>
      )}
    </Page>
  );
}

function WholeUnit({ changes, old, now }: Difference & { old: string; now: string }): ReactElement {
  return (
    <>
      <p className="quiet">{[...new Set(changes.map(basisOf))].join('; ')}</p>
      <div className="card">
        <Redline before={old} after={now} />
      </div>
    </>
  );
}

function EachChange({ changes, from, to, pack }: Difference & { pack: string }): ReactNode {
  return (
    changes.length > 0 && (
      <ol className="entries" aria-label={counted(changes.length, 'change')}>
        {changes.map((change) => (
          <li key={`${change.work_iri} ${change.eid}`} className="stack tight">
            <h2 className="row">
              <LawLink pack={pack} citation={change.citation} day={change.change === 'removed' ? from : to} />
              <Tag>{sentence(change.change)}</Tag>
              {change.classification === 'editorial' && <Tag>Editorial</Tag>}
            </h2>
            <p className="quiet">{basisOf(change)}</p>
            {change.text_status !== 'not_fetched' && (
              <Redline before={change.before ?? ''} after={change.after ?? ''} />
            )}
          </li>
        ))}
      </ol>
    )
  );
}

function basisOf({ basis, effective }: Pick<Difference['changes'][number], 'basis' | 'effective'>): string {
  return effective ? `${basis}, from ${dated(effective)}` : basis;
}

function MovedDates({ application_changes: moved }: Difference): ReactNode {
  const days = (written: readonly string[]): string => written.map(dated).join(' and ') || 'no stated day';
  return (
    moved.length > 0 && (
      <section className="stack tight">
        <h2>Dates of application that moved</h2>
        <Bullets
          items={moved.map(
            (each) =>
              `${counted(each.eids.length, 'provision')}: was ${days(each.before)}, now ${days(each.after)}. ${basisOf(each)}.`,
          )}
        />
      </section>
    )
  );
}

function Redline({ before, after }: { before: string; after: string }): ReactElement {
  const parts = useMemo(() => redline(before, after), [before, after]);
  return (
    <p className="law lines">
      {parts.map(({ change, text }, at) => {
        const Part = ({ kept: 'span', removed: 'del', added: 'ins' } as const)[change];
        return <Part key={at}>{text}</Part>;
      })}
    </p>
  );
}
