import { Button } from '@mantine/core';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { Form } from '../parts/form.js';
import { sentence } from '../parts/words.js';
import { ListField, SingleField } from './fields.js';
import type { Parameter } from './vocabulary.js';

/** Yes or no; all the values of one parameter; or one value for each parameter. */
export type Reply =
  | boolean
  | { readonly all: readonly string[] }
  | { readonly each: readonly (string | number)[] };

export interface Asking {
  readonly id: string;
  readonly words: string;
  readonly open: readonly Parameter[];
  readonly isSingle: boolean;
}

interface Props {
  readonly asking: Asking;
  readonly why?: ReactNode;
  /** `undefined`: the person does not know. */
  readonly onReply: (reply: Reply | undefined) => void;
}

/** The card stays while its question changes, and keeps the focus, so the keyboard goes straight on to the next. */
export function Question({ asking, why, onReply }: Props): ReactElement {
  const card = useRef<HTMLElement>(null);
  const reply = (given: Reply | undefined): void => {
    card.current?.focus({ preventScroll: true });
    onReply(given);
  };
  return (
    <section ref={card} tabIndex={-1} className="card question stack tight" aria-label="Next question">
      <p className="eyebrow">Next question{why && <> · {why}</>}</p>
      <h2 aria-live="polite">{asking.words}</h2>
      <Replies key={asking.id} asking={asking} onReply={reply} />
    </section>
  );
}

function Replies({ asking: { open, isSingle }, onReply }: Props): ReactElement {
  const [all, setAll] = useState<readonly string[]>();
  const [each, setEach] = useState<Readonly<Record<string, string | number | undefined>>>({});
  const [isLacking, setLacking] = useState(false);
  const unknown = (
    <Button variant="subtle" onClick={() => onReply(undefined)}>
      I don’t know
    </Button>
  );
  const [first] = open;
  if (!first) {
    return (
      <div className="row">
        <Button variant="default" onClick={() => onReply(true)}>
          Yes
        </Button>
        <Button variant="default" onClick={() => onReply(false)}>
          No
        </Button>
        {unknown}
      </div>
    );
  }
  const isList = open.length === 1 && !isSingle;
  const submit = (): void => {
    const values = open.flatMap(({ name }) => each[name] ?? []);
    if (isList && all) onReply({ all });
    else if (values.length === open.length) onReply({ each: values });
    else setLacking(true);
  };
  return (
    <Form className="stack tight" onSubmit={submit}>
      {isList ? (
        <ListField label="All that apply" parameter={first} value={all} onChange={setAll} />
      ) : (
        open.map((parameter) => (
          <SingleField
            key={parameter.name}
            label={sentence(parameter.name)}
            parameter={parameter}
            value={each[parameter.name]}
            onChange={(value) => setEach({ ...each, [parameter.name]: value })}
          />
        ))
      )}
      {isLacking && <p role="alert">Fill this in, or say that you don’t know.</p>}
      <div className="row">
        <Button type="submit">Answer</Button>
        {unknown}
      </div>
    </Form>
  );
}
