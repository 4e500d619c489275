import { Button, NativeSelect, Textarea, TextInput } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { Answered, Empty, Warnings } from '../parts/answered.js';
import { Form } from '../parts/form.js';
import { OutLink, ReceiptLink } from '../parts/links.js';
import { Fold } from '../parts/page.js';
import { Prose } from '../parts/prose.js';
import { NatureTag, Tag } from '../parts/tag.js';
import { counted, sentence } from '../parts/words.js';
import { type DataOf, useAnswer, useMay } from '../server/answers.js';
import { type Finding, Findings } from './findings.js';
import { usePasted } from './pasted.js';

type Screened = DataOf<'check_listing'>;

const TONES = { high: 'bad', medium: 'open', low: 'open', advisory: 'info' } as const;
const YES_OR_NO = ['Unknown', 'Yes', 'No'];
const FACTS = {
  licensee: 'Placed by a licensed agent',
  shared_living: 'Shared living space',
  senior_housing: 'Housing for older persons',
  altered_photos: 'Digitally altered photos',
};
const NAMES = {
  licensee_name: 'Agent’s name',
  license_number: 'Agent’s licence number',
  broker_name: 'Broker’s name',
  broker_license_number: 'Broker’s licence number',
  broker_phone: 'Broker’s telephone',
};

const LABELS = new Map(Object.entries({ ...FACTS, ...NAMES }));

/** The server names a key of the context, and the person sees a field. */
function inFormWords(message: string): string {
  return message.replaceAll(/`(\w+)`/g, (written, key: string) =>
    LABELS.has(key) ? `“${LABELS.get(key) ?? key}”` : written,
  );
}

export function Listing(): ReactElement {
  const [pasted, setPasted] = usePasted('listing');
  const { text, state = 'US', ...given } = pasted ?? {};
  const context = Object.fromEntries(
    Object.entries(given)
      .filter(([, value]) => value !== '' && value !== 'Unknown')
      .map(([name, value]) => [
        name,
        name in FACTS ? value === 'Yes' : name === 'transaction' ? value.toLowerCase() : value,
      ]),
  );
  const screened = useAnswer('check_listing', text ? { text, state, context } : undefined);
  if (!useMay('check_listing'))
    return (
      <Empty>
        No served pack screens listings. Install one with <code>lexpin add us-fair-housing</code>.
      </Empty>
    );
  return (
    <div className="stack">
      <Form className="stack tight" onSubmit={setPasted}>
        <Textarea
          name="text"
          label="The listing, exactly as it will be published"
          rows={4}
          resize="vertical"
          defaultValue={text}
          required
        />
        <Fold title="What you know about it">
          <div className="fields">
            <NativeSelect
              name="transaction"
              label="Transaction"
              data={['Unknown', 'Sale', 'Rental']}
              defaultValue={given['transaction']}
            />
            {Object.entries(FACTS).map(([name, label]) => (
              <NativeSelect
                key={name}
                name={name}
                label={label}
                data={YES_OR_NO}
                defaultValue={given[name]}
              />
            ))}
            {Object.entries(NAMES).map(([name, label]) => (
              <TextInput key={name} name={name} label={label} defaultValue={given[name]} />
            ))}
          </div>
        </Fold>
        <div className="row ends">
          <TextInput
            name="state"
            label="State"
            description="Such as TX, or US for federal law alone"
            defaultValue={state}
            required
          />
          <Button type="submit">Check the listing</Button>
        </div>
      </Form>
      {text ? (
        <Answered to={screened}>{(data) => <Screening {...data} text={text} />}</Answered>
      ) : (
        <Empty>Paste a US sale or rental listing, and name its state.</Empty>
      )}
    </div>
  );
}

function Screening({ text, ...screened }: Screened & { text: string }): ReactElement {
  const { blocking, findings, elements_missing, elements_manual } = screened;
  const elements = [...elements_missing, ...elements_manual];
  return (
    <>
      <section className={`verdict ${blocking ? 'bad' : 'open'}`} role="status" aria-label="Verdict">
        <h2 className="row">
          {blocking ? 'Do not publish' : 'Nothing blocking was found'} <NatureTag nature={screened.nature} />
        </h2>
        <p>
          {counted(findings.length, 'finding')}, {counted(elements_missing.length, 'missing element')}, and{' '}
          {elements_manual.length} to confirm yourself.
          {!blocking && ' This is no clearance.'}
        </p>
      </section>
      <Findings text={text} findings={findings.map(findingOf)} />
      {elements.length > 0 && (
        <section className="stack tight measure">
          <h2>What the listing must carry</h2>
          <ul className="entries">
            {elements.map((element) => (
              <li key={element.rule_id} className="stack tight">
                <p>
                  {element.status === 'missing' ? (
                    <Tag tone="bad">Missing</Tag>
                  ) : (
                    <Tag tone="open">Confirm yourself</Tag>
                  )}{' '}
                  {element.requirement}
                </p>
                {element.replacement && (
                  <p className="small">
                    Add: <ins>{element.replacement}</ins>
                  </p>
                )}
                <p className="quiet">
                  <Prose text={inFormWords(element.reason ?? '')} /> <Authority {...element} />
                </p>
              </li>
            ))}
          </ul>
        </section>
      )}
      <Warnings warnings={screened.warnings} />
      <ReceiptLink id={screened.receipt_id} />
    </>
  );
}

function findingOf(finding: Screened['findings'][number]): Finding {
  const { severity, category, explanation, lowered_because, replacement } = finding;
  const details = (
    <>
      <p className="small">
        <Prose text={inFormWords(`${explanation} ${lowered_because ?? ''}`)} />
      </p>
      <p className="small">
        {replacement ? (
          <>
            Write instead: <ins>{replacement}</ins>
          </>
        ) : (
          'Delete these words.'
        )}
      </p>
      <p className="quiet">
        <Authority {...finding} />
      </p>
    </>
  );
  return {
    ...finding,
    tone: TONES[severity],
    label: `${sentence(severity)}: ${category.replaceAll('_', ' ')}`,
    correction: replacement,
    details,
  };
}

function Authority(
  of: Pick<Screened['findings'][number], 'authority' | 'authority_url' | 'authority_standing'>,
): ReactNode {
  return (
    <>
      <OutLink url={of.authority_url}>{of.authority}</OutLink>
      {{ read: '', unread: ' (its text was not read)', withdrawn: ' (withdrawn)' }[of.authority_standing]}
    </>
  );
}
