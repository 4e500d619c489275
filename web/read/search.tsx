import { Button, NativeSelect, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { Answered, Empty, Warnings } from '../parts/answered.js';
import { AsOf, Form } from '../parts/form.js';
import { LawLink } from '../parts/links.js';
import { Page } from '../parts/page.js';
import { FetchText } from '../parts/snippet.js';
import { NatureTag, PackTags } from '../parts/tag.js';
import { type DataOf, useAnswer, usePackList, usePacks } from '../server/answers.js';
import { changeAddress, hrefOf, useAddress } from '../shell/address.js';
import { StatusTag } from './status.js';

const MATCHES = 20;

export function Search(): ReactElement {
  const { q, pack, as_of } = useAddress().parameters;
  const found = useAnswer(
    'search_regulation',
    q ? { query: q, pack_id: pack, as_of, limit: MATCHES } : undefined,
  );
  const packs = usePacks().map(({ pack_id, title }) => ({ value: pack_id, label: title }));
  return (
    <Page title="Read the law" lead="Ask in your own words, or type a citation.">
      <Form className="row ends" onSubmit={changeAddress}>
        <TextInput
          key={q}
          className="grow wide"
          name="q"
          type="search"
          label="Search"
          defaultValue={q}
          placeholder="How long do I have to report a data breach?"
        />
        <NativeSelect
          className="pack"
          label="In"
          data={[{ value: '', label: 'All law' }, ...packs]}
          value={pack ?? ''}
          onChange={({ target }) => changeAddress({ pack: target.value })}
        />
        <AsOf shown={found.data?.data.as_of} />
        <Button type="submit">Search</Button>
      </Form>
      {q ? <Answered to={found}>{(data) => <Matches {...data} />}</Answered> : <Library />}
    </Page>
  );
}

function Matches({ matches, warnings }: DataOf<'search_regulation'>): ReactElement {
  const { as_of } = useAddress().parameters;
  const command = matches.find(({ fetch_command }) => fetch_command)?.fetch_command;
  return (
    <>
      {matches.length === 0 && (
        <Empty>
          Nothing matches in the law that is held here, which does not show that no law applies. Try other
          words.
        </Empty>
      )}
      {command && <FetchText command={command} />}
      <ol className="entries measure">
        {matches.map((match) => (
          <li key={`${match.work_iri} ${match.eid}`} className="stack tight">
            <h2 className="row">
              <LawLink pack={match.pack_id} citation={match.citation} day={as_of} />
              {match.heading} <NatureTag nature={match.nature} />
              {match.status !== 'in_force' && <StatusTag {...match} />}
            </h2>
            {match.text ? (
              <p className="law excerpt" lang={match.language}>
                {match.text}
              </p>
            ) : (
              match.summary && <p>Summary: {match.summary}</p>
            )}
          </li>
        ))}
      </ol>
      <Warnings warnings={warnings} />
    </>
  );
}

function Library(): ReactElement {
  const { as_of } = useAddress().parameters;
  return (
    <Answered to={usePackList()}>
      {({ packs, total }) => (
        <>
          <h2>Held on this server</h2>
          {total === 0 && (
            <Empty>
              No pack is served. Install the bundled ones with <code>lexpin add --all</code>.
            </Empty>
          )}
          {total > packs.length && (
            <Warnings
              warnings={[`These are the first ${packs.length} of ${total} packs. A search covers all.`]}
            />
          )}
          <ul className="cards">
            {packs.map((pack) => (
              <li key={pack.pack_id} className="card stack tight">
                <a className="title" href={hrefOf('/act', { pack: pack.pack_id, as_of })}>
                  {pack.title}
                </a>
                <div className="row quiet">
                  {[pack.jurisdiction, pack.pack_id].filter(Boolean).join(' · ')} <PackTags pack={pack} />
                </div>
              </li>
            ))}
          </ul>
        </>
      )}
    </Answered>
  );
}
