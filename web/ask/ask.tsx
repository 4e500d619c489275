import { NativeSelect, TextInput } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { Answered, Empty } from '../parts/answered.js';
import { Page } from '../parts/page.js';
import { NatureTag } from '../parts/tag.js';
import { type DataOf, useAnswer } from '../server/answers.js';
import { changeAddress, hrefOf, useAddress } from '../shell/address.js';
import { Interview } from './interview.js';
import { questionWords } from './wording.js';

export function Ask(): ReactElement {
  const { pack, id } = useAddress().parameters;
  return pack && id ? <Interview pack={pack} predicate={id} /> : <Choose />;
}

function Choose(): ReactElement {
  return (
    <Page
      title="Ask"
      lead="Choose a question. You are asked only for the facts that can still change the verdict."
    >
      <Answered to={useAnswer('law_packages', {})}>
        {({ packages = [] }) => <Questions packages={packages} />}
      </Answered>
    </Page>
  );
}

function Questions({ packages }: Required<Pick<DataOf<'law_packages'>, 'packages'>>): ReactElement {
  const { pack: chosen, profile } = useAddress().parameters;
  const current =
    packages.find(({ package: id }) => id === chosen) ??
    packages.find(({ questions }) => questions.length > 0) ??
    packages[0];
  const described = useAnswer('law_packages', current && { package: current.package });
  const [filter, setFilter] = useState('');
  if (!current)
    return (
      <Empty>
        No served pack has rules. Install some with <code>lexpin add --all</code>.
      </Empty>
    );
  return (
    <div className="stack measure">
      <div className="row ends">
        <NativeSelect
          className="grow wide"
          label="Law"
          data={packages.map(({ package: value, title }) => ({ value, label: title }))}
          value={current.package}
          onChange={({ target }) => changeAddress({ pack: target.value }, { replace: true })}
        />
        <TextInput
          className="grow wide"
          type="search"
          label="Filter the questions"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
        <NatureTag nature={current.nature} />
      </div>
      <Answered to={described}>
        {({ questions = [], predicates = [] }) => {
          const shown = (
            questions.length > 0 ? questions : predicates.filter(({ role }) => role === 'verdict')
          )
            .map((question) => ({ id: question.name, words: questionWords(question) }))
            .filter(({ words }) => words.toLowerCase().includes(filter.trim().toLowerCase()));
          if (shown.length === 0)
            return <Empty>This law has no such question. Try other words, or another law.</Empty>;
          return (
            <ul className="entries" aria-label="Questions">
              {shown.map(({ id, words }) => (
                <li key={id}>
                  <a className="choice" href={hrefOf('/ask', { pack: current.package, id, profile })}>
                    {words}
                  </a>
                </li>
              ))}
            </ul>
          );
        }}
      </Answered>
    </div>
  );
}
