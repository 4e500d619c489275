import { Button, NativeSelect, TextInput } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { Problem } from '../parts/answered.js';
import { Form } from '../parts/form.js';
import { choicesOf, sentence } from '../parts/words.js';
import { useWrite } from '../server/answers.js';

type Entered = Readonly<Record<string, string | null>>;

interface Props {
  /** What the row is about, for those who cannot see where the form stands. */
  readonly about: string;
  readonly stored: Entered;
  readonly version: number;
  /** A field that is not here is text. */
  readonly choices: Readonly<Record<string, readonly string[]>>;
  readonly mayWrite: boolean;
  readonly save: (changes: Entered, expectedVersion: number) => Promise<unknown>;
}

/**
 * Sends only what the person changed, against the version that they began from. If someone else was first, the form
 * shows the other's values under the person's own, and a second Save is a choice made in sight of them.
 */
export function Editor({ about, stored, version, choices, mayWrite, save }: Props): ReactElement {
  const [edit, setEdit] = useState<{ changes: Entered; from?: number }>({ changes: {} });
  const write = useWrite(() => save(edit.changes, edit.from ?? version));
  const submit = (): void =>
    write.mutate(undefined, {
      onSuccess: () => setEdit({ changes: {} }),
      onError: () => setEdit({ changes: edit.changes }),
    });
  const isChanged = Object.keys(edit.changes).length > 0;
  return (
    <Form
      className="stack tight"
      onSubmit={() => {
        if (isChanged) submit();
      }}
    >
      <fieldset className="editor" disabled={!mayWrite} aria-label={about}>
        {Object.entries({ ...stored, ...edit.changes }).map(([name, value]) => {
          const field = {
            size: 'xs',
            label: sentence(name),
            value: value ?? '',
            description:
              write.error && name in edit.changes ? `Stored: ${stored[name] ?? 'nothing'}` : undefined,
            onChange: ({ target }: { target: { value: string } }) =>
              setEdit({
                from: edit.from ?? version,
                changes: { ...edit.changes, [name]: target.value || null },
              }),
          };
          const values = choices[name];
          return values ? (
            <NativeSelect key={name} {...field} data={choicesOf(values)} />
          ) : (
            <TextInput key={name} {...field} type={name.endsWith('_date') ? 'date' : 'text'} />
          );
        })}
        {mayWrite && (
          <div className="row">
            <Button type="submit" size="xs" variant={isChanged ? 'filled' : 'default'}>
              Save
            </Button>
            <span className="quiet" role="status">
              {write.isSuccess && !isChanged && 'Saved'}
            </span>
          </div>
        )}
      </fieldset>
      {write.error && <Problem error={write.error} />}
    </Form>
  );
}
