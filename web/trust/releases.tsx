import type { ReactElement } from 'react';
import { Answered, Empty, Warnings } from '../parts/answered.js';
import { OutLink } from '../parts/links.js';
import { Bullets, Particulars } from '../parts/page.js';
import { Prose } from '../parts/prose.js';
import { FetchText } from '../parts/snippet.js';
import { PackTags, Tag, VerificationTag } from '../parts/tag.js';
import { counted, dated, sentence } from '../parts/words.js';
import { type DataOf, useAnswer, usePackList } from '../server/answers.js';
import { hrefOf, useAddress } from '../shell/address.js';

export function Releases(): ReactElement {
  const { pack } = useAddress().parameters;
  return (
    <Answered to={usePackList()}>
      {({ packs }) => {
        const shown = pack ?? packs[0]?.pack_id;
        if (shown === undefined)
          return (
            <Empty>
              No pack is served. Install the bundled ones with <code>lexpin add --all</code>.
            </Empty>
          );
        return (
          <div className="beside">
            <nav className="menu" aria-label="Packs">
              {packs.map(({ pack_id, title }) => (
                <a
                  key={pack_id}
                  href={hrefOf('/trust', { pack: pack_id })}
                  aria-current={pack_id === shown ? 'true' : undefined}
                >
                  {title}
                </a>
              ))}
            </nav>
            <Release id={shown} />
          </div>
        );
      }}
    </Answered>
  );
}

function Release({ id }: { id: string }): ReactElement {
  const verified = useAnswer('get_verification', { pack_id: id });
  return (
    <Answered to={useAnswer('get_pack', { pack_id: id })}>
      {(pack) => (
        <>
          <h2 className="row">
            {pack.title} <PackTags pack={pack} />
          </h2>
          {pack.fetch_command && <FetchText command={pack.fetch_command} />}
          <Answered to={verified}>
            {({ releases }) => releases.map((release) => <Checks key={release.release} {...release} />)}
          </Answered>
          <Sources {...pack} />
          <section className="stack tight">
            <h3>Limitations</h3>
            <Bullets items={pack.limitations} />
          </section>
          <Warnings warnings={pack.warnings} />
        </>
      )}
    </Answered>
  );
}

function Checks({
  release,
  verification,
  content_digest,
  checks,
}: DataOf<'get_verification'>['releases'][number]): ReactElement {
  return (
    <section className="card stack tight">
      <h3 className="row apart">
        {release} <VerificationTag verification={verification} />
      </h3>
      <ul className="checks" aria-label="Checks">
        {checks.map(({ name, ok, summary }) => (
          <li key={name}>
            <Tag tone={ok ? 'good' : 'bad'}>{ok ? 'Passed' : 'Failed'}</Tag>
            <p className="small">
              <strong>{sentence(name)}.</strong> <Prose text={summary} />
            </p>
          </li>
        ))}
      </ul>
      <Particulars of={{ 'Content digest': content_digest && <code>{content_digest}</code> }} />
      <p className="quiet">
        The checks show who built this release and that it has not changed. The publisher signed nothing, and
        they are no legal review.
      </p>
    </section>
  );
}

function Sources({ works, sources_checked }: DataOf<'get_pack'>): ReactElement {
  const editions = works.flatMap(({ designation, editions: held }) =>
    held.map((edition) => ({ designation, ...edition })),
  );
  return (
    <section className="stack tight">
      <h3>Sources</h3>
      <p className="quiet">
        {editions.length === 0 && 'This pack holds no text. '}
        {sources_checked
          ? `Last compared with the publisher’s on ${dated(sources_checked)}.`
          : 'The pack does not say when its sources were last checked.'}
      </p>
      {editions.length > 0 && (
        <ul className="entries small">
          {editions.map(({ designation, date, language, url, units, source_sha256, warning }, at) => (
            <li key={at}>
              <OutLink url={url}>{designation}</OutLink> ·{' '}
              {[date && dated(date), language, counted(units, 'unit')].filter(Boolean).join(' · ')}
              {source_sha256 && (
                <p className="quiet">
                  SHA-256 <code>{source_sha256}</code>
                </p>
              )}
              {warning && <p className="quiet">{warning}</p>}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
