import { Button, NativeSelect, TextInput } from '@mantine/core';
import { type ReactElement, useDeferredValue, useState } from 'react';
import { Answered, Empty, Warnings } from '../parts/answered.js';
import { AsOf } from '../parts/form.js';
import { Bullets, Fold, Page } from '../parts/page.js';
import { FetchText } from '../parts/snippet.js';
import { PackTags } from '../parts/tag.js';
import { counted, dated } from '../parts/words.js';
import { type DataOf, useAnswer, useTitleOf } from '../server/answers.js';
import { changeAddress, hrefOf, useAddress } from '../shell/address.js';
import { Contents } from './contents.js';

export function Act(): ReactElement {
  const { pack = '' } = useAddress().parameters;
  const described = useAnswer('get_pack', { pack_id: pack });
  return (
    <Page
      title={useTitleOf()(pack)}
      above={
        <a className="quiet" href="#/">
          All law
        </a>
      }
    >
      <Answered to={described}>{(data) => <Works {...data} />}</Answered>
    </Page>
  );
}

function Works(pack: DataOf<'get_pack'>): ReactElement {
  const { work: asked, as_of, language } = useAddress().parameters;
  const works = pack.works.filter(({ editions }) => editions.length > 0);
  const work = works.find(({ work_iri }) => work_iri === asked) ?? works[0];
  const contents = useAnswer(
    'get_contents',
    work && { pack_id: pack.pack_id, instrument: work.work_iri, as_of, language },
  );
  const [typed, setTyped] = useState('');
  const filter = useDeferredValue(typed);
  const languages = [...new Set(work?.editions.map((edition) => edition.language))];
  const dates = work?.editions.flatMap(({ date }) => date ?? []).toSorted() ?? [];
  const shown = contents.data?.data;
  return (
    <>
      <div className="row quiet">
        {shown &&
          [
            shown.designation,
            shown.edition && `edition of ${dated(shown.edition)}`,
            counted(shown.total, 'entry', 'entries'),
          ]
            .filter(Boolean)
            .join(' · ')}
        <PackTags pack={pack} />
      </div>
      {pack.fetch_command && <FetchText command={pack.fetch_command} />}
      <Fold title="What this pack leaves out">
        <Bullets items={pack.limitations} />
      </Fold>
      {work ? (
        <>
          <div className="row ends">
            <TextInput
              className="grow wide"
              type="search"
              label="Filter the contents"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
            {works.length > 1 && (
              <NativeSelect
                className="pack"
                label="Instrument"
                data={works.map(({ work_iri, designation }) => ({ value: work_iri, label: designation }))}
                value={work.work_iri}
                onChange={({ target }) => changeAddress({ work: target.value, language: undefined })}
              />
            )}
            {languages.length > 1 && (
              <NativeSelect
                label="Language"
                data={languages}
                value={language ?? shown?.language}
                onChange={({ target }) => changeAddress({ language: target.value })}
              />
            )}
            <AsOf shown={shown?.as_of} />
            {new Set(dates).size > 1 && (
              <Button
                component="a"
                variant="default"
                href={hrefOf('/changes', {
                  pack: pack.pack_id,
                  language,
                  from: [work.in_force_from ?? '', dates[0] ?? ''].toSorted().at(-1),
                  to: shown?.as_of,
                })}
              >
                Compare dates
              </Button>
            )}
          </div>
          <Answered to={contents}>
            {(data) => (
              <>
                <Warnings warnings={data.warnings} />
                <Contents {...data} filter={filter} />
              </>
            )}
          </Answered>
        </>
      ) : (
        <Empty>
          This pack holds rules and no text to read.{' '}
          <a href={hrefOf('/trust', { pack: pack.pack_id })}>See its release</a>.
        </Empty>
      )}
    </>
  );
}
