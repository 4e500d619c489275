import { NativeSelect } from '@mantine/core';
import type { ReactElement } from 'react';
import { SettledInput } from '../parts/form.js';
import { choicesOf } from '../parts/words.js';
import { useAnswer } from '../server/answers.js';
import { changeAddress, useAddress } from '../shell/address.js';

interface ChoiceProps {
  readonly name: string;
  readonly label: string;
  readonly choices: readonly { value: string; label: string }[];
}

function Choice({ name, label, choices }: ChoiceProps): ReactElement {
  return (
    <NativeSelect
      className="pack"
      label={label}
      data={[{ value: '', label: 'Any' }, ...choices]}
      value={useAddress().parameters[name] ?? ''}
      onChange={({ target }) => changeAddress({ [name]: target.value, offset: undefined }, { replace: true })}
    />
  );
}

/** A profile, an owner, and a choice for each of `by`, whose keys are parameters of the address. */
export function Filters({
  by,
}: {
  by: Readonly<Record<string, [label: string, values: readonly string[]]>>;
}): ReactElement {
  const profiles = useAnswer('list_customer_profiles', { limit: 1000 }).data?.data.customer_profiles ?? [];
  return (
    <div className="row ends" role="search">
      <Choice
        name="of"
        label="Of the profile"
        choices={profiles.map(({ customer_profile_id, name }) => ({
          value: customer_profile_id,
          label: name,
        }))}
      />
      {Object.entries(by).map(([name, [label, values]]) => (
        <Choice key={name} name={name} label={label} choices={choicesOf(values)} />
      ))}
      <SettledInput
        label="Owned by"
        value={useAddress().parameters['owner']}
        onSettled={(owner) => changeAddress({ owner, offset: undefined })}
      />
    </div>
  );
}
