import { Button, NativeSelect, TagsInput } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { Problem } from '../parts/answered.js';
import { Fold } from '../parts/page.js';
import { useAnswer, useTitleOf } from '../server/answers.js';
import { InputField } from './fields.js';
import { isBlank, type Place, placesOfFacts, setProfile, useProfile, valueAt, withValue } from './profile.js';
import { labelAt, SHARED_KEYS, UNNAMED_SUBJECT, useVocabulary, type Vocabulary } from './vocabulary.js';

export function ProfileForm(): ReactElement {
  const [profile, vocabulary] = [useProfile(), useVocabulary()];
  const { error } = useAnswer('get_entity_profile', {});
  const [added, setAdded] = useState<readonly Place[]>([]);
  const stated = placesOfFacts(profile);
  const { subjects = [] } = profile;
  const fieldAt = (place: Place): ReactElement | undefined => {
    const input = vocabulary.get(place.key);
    return (
      input && (
        <InputField
          key={idOf(place)}
          input={input}
          label={labelAt(vocabulary, place)}
          value={valueAt(profile, place)}
          onChange={(value) => setProfile(withValue(profile, place, value))}
        />
      )
    );
  };
  const name = (ids: string[]): void => {
    const named = ids.map((id) => subjects.find((subject) => subject.id === id) ?? { id });
    setProfile({ ...profile, subjects: named.length > 0 ? named : undefined });
  };
  return (
    <section className="card stack tight" aria-label="Our organisation">
      <div className="row apart">
        <h2>Our organisation</h2>
        {!isBlank(profile) && (
          <Button variant="subtle" size="compact-xs" onClick={() => setProfile({})}>
            Start again
          </Button>
        )}
      </div>
      <p className="quiet">An empty field is unknown. A list that you fill in is taken as complete.</p>
      {error && <Problem error={error} />}
      {Object.keys(SHARED_KEYS).map((key) => fieldAt({ key }))}
      <Fold title={`Further facts${stated.length > 0 ? ` (${stated.length})` : ''}`}>
        {[...vocabulary.values()].some(({ isOfSubject }) => isOfSubject) && (
          <TagsInput
            label="Systems and models"
            description="Each is judged by itself. Press Enter after a name."
            value={subjects.map(({ id }) => id)}
            onChange={name}
            withScrollArea={false}
          />
        )}
        {[...new Map([...stated, ...added].map((place) => [idOf(place), place])).values()].map(fieldAt)}
        <AddFact
          vocabulary={vocabulary}
          subjects={subjects.map(({ id }) => id)}
          onAdd={(place) => setAdded([...added, place])}
        />
      </Fold>
    </section>
  );
}

function idOf({ key, subject }: Place): string {
  return JSON.stringify({ key, subject });
}

interface AddProps {
  readonly vocabulary: Vocabulary;
  readonly subjects: readonly string[];
  readonly onAdd: (place: Place) => void;
}

/** Facts with several open arguments are about one case and not about the organisation, so they are left to Ask. */
function AddFact({ vocabulary, subjects, onAdd }: AddProps): ReactElement {
  const titleOf = useTitleOf();
  const [chosen, setChosen] = useState('');
  const facts = [...vocabulary.values()].filter(
    ({ key, open }) => key.startsWith('facts.') && open.length < 2,
  );
  const groups = [...new Set(facts.map(({ pack }) => pack))].map((id) => ({
    group: titleOf(id),
    items: facts
      .filter(({ pack }) => pack === id)
      .flatMap(({ key, isOfSubject }): Place[] =>
        isOfSubject
          ? (subjects.length > 0 ? subjects : [UNNAMED_SUBJECT]).map((subject) => ({ key, subject }))
          : [{ key }],
      )
      .map((place) => ({ value: idOf(place), label: labelAt(vocabulary, place) })),
  }));
  return (
    <div className="row ends">
      <NativeSelect
        className="grow"
        label="State another fact"
        data={[{ value: '', label: 'Choose…' }, ...groups]}
        value={chosen}
        onChange={({ target }) => setChosen(target.value)}
      />
      <Button variant="default" disabled={chosen === ''} onClick={() => onAdd(JSON.parse(chosen) as Place)}>
        Add
      </Button>
    </div>
  );
}
