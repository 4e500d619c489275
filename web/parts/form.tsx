import { TextInput, type TextInputProps } from '@mantine/core';
import { type ReactElement, type ReactNode, useState } from 'react';
import { changeAddress, useAddress } from '../shell/address.js';

interface FormProps {
  readonly className?: string;
  readonly onSubmit: (values: Record<string, string>) => void;
  readonly children: ReactNode;
}

export function Form({ className, onSubmit, children }: FormProps): ReactElement {
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>);
      }}
    >
      {children}
    </form>
  );
}

interface SettledProps extends Omit<TextInputProps, 'value'> {
  readonly value: string | undefined;
  readonly onSettled: (value: string | undefined) => void;
}

/** Reports its value on Enter, on leaving, or when a date is whole, so that half of a figure is never asked about. */
export function SettledInput({ value = '', onSettled, ...rest }: SettledProps): ReactElement {
  const [draft, setDraft] = useState({ of: value, text: value });
  if (draft.of !== value) setDraft({ of: value, text: value });
  const settle = (text: string): void => {
    if (text !== value) onSettled(text || undefined);
  };
  return (
    <TextInput
      {...rest}
      value={draft.text}
      onChange={({ target }) => {
        setDraft({ of: value, text: target.value });
        if (rest.type?.startsWith('date') && /^[1-9]\d{3}-/.test(target.value)) settle(target.value);
      }}
      onBlur={() => settle(draft.text)}
      onKeyDown={({ key }) => {
        if (key === 'Enter') settle(draft.text);
      }}
    />
  );
}

/** The day on which the law is read. `shown` is the one that the answer used, for when the address names none. */
export function AsOf({ shown }: { shown: string | undefined }): ReactElement {
  const { as_of = shown } = useAddress().parameters;
  return (
    <SettledInput
      type="date"
      label="As of"
      className="date"
      value={as_of}
      onSettled={(day) => changeAddress({ as_of: day })}
    />
  );
}
