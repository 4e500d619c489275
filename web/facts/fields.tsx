import { Checkbox, MultiSelect, NativeSelect, TagsInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { SettledInput } from '../parts/form.js';
import { choicesFor } from './choices.js';
import type { Value } from './profile.js';
import type { Input, Parameter } from './vocabulary.js';

interface Props<Held> {
  readonly label: string;
  readonly parameter: Parameter;
  readonly value: Held | undefined;
  readonly onChange: (value: Held | undefined) => void;
}

const EXAMPLES: Readonly<Record<string, string>> = {
  Money: '600.00 EUR',
  Instant: '2026-03-27T14:30+01:00',
  Period: '14 days',
};

/** An empty list is an answer, and no list is not, so "None" has a box of its own. */
export function ListField({ label, parameter, value, onChange }: Props<readonly string[]>): ReactElement {
  const choices = choicesFor(parameter);
  const isNone = value?.length === 0;
  const shared = {
    label,
    value: [...(value ?? [])],
    onChange: (chosen: string[]) => onChange(chosen.length > 0 ? chosen : undefined),
    placeholder: value ? (isNone ? 'None' : undefined) : 'Unknown',
    withScrollArea: false,
    comboboxProps: { withinPortal: false, keepMounted: false },
  };
  return (
    <div className="list-field">
      {choices ? (
        <MultiSelect
          {...shared}
          data={choices}
          searchable
          selectFirstOptionOnChange
          nothingFoundMessage="No pack reads such a value"
        />
      ) : (
        <TagsInput {...shared} description="Press Enter after each" />
      )}
      {!value?.length && (
        <Checkbox
          size="xs"
          label="None"
          aria-label={`None: ${label}`}
          checked={isNone}
          onChange={() => onChange(isNone ? undefined : [])}
        />
      )}
    </div>
  );
}

export function SingleField({ label, parameter, value, onChange }: Props<string | number>): ReactElement {
  const choices = choicesFor(parameter);
  const { type } = parameter;
  if (choices) {
    return (
      <NativeSelect
        label={label}
        data={[{ value: '', label: 'Unknown' }, ...choices]}
        value={value ?? ''}
        onChange={({ target }) => onChange(target.value || undefined)}
      />
    );
  }
  const isFigure = type === 'Integer' || type === 'Number';
  return (
    <SettledInput
      label={label}
      type={type === 'Date' ? 'date' : 'text'}
      inputMode={isFigure ? 'decimal' : undefined}
      placeholder={EXAMPLES[type] ? `Such as ${EXAMPLES[type]}` : 'Unknown'}
      value={value?.toString()}
      onSettled={(typed) => onChange(isFigure && typed ? figureIn(typed) : typed)}
    />
  );
}

/** Spaces, and commas between several groups, can only part thousands. The server refuses whatever else is no figure. */
function figureIn(typed: string): string | number {
  const plain = typed
    .replaceAll(/\s/g, '')
    .replace(/^\d{1,3}(,\d{3}){2,}(\.\d+)?$/, (all) => all.replaceAll(',', ''));
  return /^\d{1,15}$/.test(plain) ? Number(plain) : plain;
}

const YES_OR_NO = [
  { value: '', label: 'Unknown' },
  { value: 'true', label: 'Yes' },
  { value: 'false', label: 'No' },
];

export function InputField({
  input,
  ...field
}: Omit<Props<Value>, 'parameter'> & { input: Input }): ReactElement {
  const [parameter] = input.open;
  const { label, value, onChange } = field;
  if (!parameter) {
    return (
      <NativeSelect
        label={label}
        data={YES_OR_NO}
        value={value?.toString() ?? ''}
        onChange={({ target }) => onChange(target.value === '' ? undefined : target.value === 'true')}
      />
    );
  }
  return input.isSingle ? (
    <SingleField {...field} parameter={parameter} value={value?.toString()} />
  ) : (
    <ListField
      {...field}
      parameter={parameter}
      value={value === undefined ? value : [value].flat().map(String)}
    />
  );
}
