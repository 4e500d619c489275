import type { ReactElement, ReactNode } from 'react';
import { Answered, Empty, Warnings } from '../parts/answered.js';
import { DutyParticulars, dutyWords } from '../parts/duty.js';
import { AsOf } from '../parts/form.js';
import { LawLink, OutLink } from '../parts/links.js';
import { Bullets, Fold, Page } from '../parts/page.js';
import { Prose } from '../parts/prose.js';
import { FetchText } from '../parts/snippet.js';
import { NatureTag } from '../parts/tag.js';
import { dated, sentence } from '../parts/words.js';
import { useAnswer, useTitleOf } from '../server/answers.js';
import { hrefOf, useAddress } from '../shell/address.js';
import { LawText } from './law-text.js';
import { type Provision, StatusTag } from './status.js';
import { Versions } from './versions.js';

export function Unit(): ReactElement {
  const { id = '', pack, as_of, language } = useAddress().parameters;
  const found = useAnswer(
    'get_citation_context',
    { citation_id: id, pack_id: pack, as_of, language },
    { keep: true },
  );
  const provision = found.data?.data;
  const unit = provision?.unit;
  return (
    <Page
      title={unit?.citation ?? 'Provision'}
      lead={unit?.heading}
      above={provision && <Within {...provision} />}
    >
      <div className="row apart ends">
        <div className="row">
          {unit && <StatusTag {...unit} />}
          <NatureTag nature={unit?.nature} />
          {unit?.url && <OutLink url={unit.url}>Official text</OutLink>}
        </div>
        <AsOf shown={provision?.as_of} />
      </div>
      <Answered to={found}>
        {(data) => (
          <div className="reading">
            <div className="stack">
              <Words {...data} />
              <Warnings warnings={data.warnings} />
              <Limits {...data} />
              <Neighbours {...data} />
            </div>
            <div className="stack">
              <Duties {...data} />
              <Versions {...data} />
            </div>
          </div>
        )}
      </Answered>
      {found.error && (
        <p>
          <a href={hrefOf('/', { pack, as_of })}>Search the law by its words</a>
        </p>
      )}
    </Page>
  );
}

function Within({ unit, within }: Provision): ReactElement {
  const { as_of, language } = useAddress().parameters;
  return (
    <nav className="crumbs" aria-label="Within">
      <a href={hrefOf('/act', { pack: unit.pack_id, work: unit.work_iri, as_of, language })}>
        {useTitleOf()(unit.pack_id)}
      </a>
      {within.map(({ citation_id, citation, heading }) => (
        <a key={citation_id} href={hrefOf('/unit', { id: citation_id, as_of, language })}>
          {heading ?? citation}
        </a>
      ))}
    </nav>
  );
}

function Words(provision: Provision): ReactElement {
  const { unit, lead_in, closing, as_of } = provision;
  return (
    <>
      {unit.fetch_command && <FetchText command={unit.fetch_command} />}
      {unit.text ? (
        <article className="card law" lang={unit.language}>
          {lead_in && <p className="quiet">{lead_in}</p>}
          <LawText {...provision} text={unit.text} />
          {closing && <p className="quiet">{closing}</p>}
        </article>
      ) : (
        unit.text_status !== 'not_fetched' && (
          <Empty>It has no text on {dated(as_of)}. Choose another day, or one of its versions.</Empty>
        )
      )}
      {unit.text && provision.atoms.length > 0 && (
        <p className="quiet">
          <mark className="duty">Shaded words</mark> are those that a duty or a right rests on.
        </p>
      )}
      {unit.summary && <p>Summary, which is not the law’s wording: {unit.summary}</p>}
      <Warnings warnings={[unit.note ?? [], unit.notes ?? []].flat()} />
    </>
  );
}

function Duties({ atoms, atoms_note, as_of }: Provision): ReactElement {
  return (
    <section className="stack tight">
      <h2>Duties and rights</h2>
      {atoms.length > 0 && (
        <ul className="entries small">
          {atoms.map((atom) => (
            <li key={atom.id}>
              <Fold title={dutyWords(atom)}>
                <DutyParticulars duty={atom} day={as_of} />
              </Fold>
              <p className="quiet reason">
                {sentence(atom.actor)} · {atom.citation}
              </p>
            </li>
          ))}
        </ul>
      )}
      {(atoms_note ?? atoms.length === 0) && (
        <p className="quiet">
          <Prose text={atoms_note ?? 'None is modelled here, which does not show that there is none.'} />
        </p>
      )}
    </section>
  );
}

function Limits({ modifiers, modifiers_note, packs, as_of }: Provision): ReactElement {
  const items = modifiers.map(({ effect, basis, effective, pack_id, citation }) =>
    basis ? (
      `${effect === 'repeals' ? 'Repealed' : 'Amended'} by ${basis}${effective ? `, from ${dated(effective)}` : ''}`
    ) : (
      <>
        <LawLink pack={pack_id} citation={citation} day={as_of} />{' '}
        {effect === 'derogates' ? 'derogates from' : effect} it, or a part of it
      </>
    ),
  );
  return (
    <div>
      <Fold title={`Amendments and exceptions (${items.length})`} open={items.length > 0}>
        <Bullets items={items} />
        <p className="quiet">{modifiers_note}</p>
      </Fold>
      <Fold title="What this pack leaves out">
        <Bullets items={packs.flatMap(({ limitations = [] }) => limitations)} />
      </Fold>
    </div>
  );
}

function Neighbours({ unit }: Provision): ReactNode {
  const { as_of, language } = useAddress().parameters;
  const all = useAnswer('get_contents', { pack_id: unit.pack_id, instrument: unit.work_iri, as_of, language })
    .data?.data.contents;
  const peers = all?.filter(({ kind }) => kind !== 'division') ?? [];
  const at = peers.findIndex(({ eid }) => eid === unit.eid);
  const link = (step: number, words: (citation: string) => string): ReactElement => {
    const peer = peers[at + step];
    return peer ? (
      <a href={hrefOf('/unit', { id: peer.citation_id, as_of, language })}>{words(peer.citation)}</a>
    ) : (
      <span />
    );
  };
  return (
    at >= 0 && (
      <nav className="row apart" aria-label="Neighbours">
        {link(-1, (citation) => `← ${citation}`)}
        {link(1, (citation) => `${citation} →`)}
      </nav>
    )
  );
}
