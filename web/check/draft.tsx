import { Button, Textarea, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { Answered, Empty, Warnings } from '../parts/answered.js';
import { Form } from '../parts/form.js';
import { LawLink, ReceiptLink } from '../parts/links.js';
import { Fold } from '../parts/page.js';
import { Prose } from '../parts/prose.js';
import { sentence, today } from '../parts/words.js';
import { type DataOf, useAnswer } from '../server/answers.js';
import { type Finding, Findings } from './findings.js';
import { usePasted } from './pasted.js';

type Checked = DataOf<'verify_claim'>;

const TONES = { contradicted: 'bad', unverified: 'open', consistent: 'good' } as const;
const RESULTS = {
  failed: ['bad', 'Contradicted'],
  unchecked: ['open', 'Not checked'],
  passed: ['good', 'Agrees'],
} as const;

export function Draft(): ReactElement {
  const [pasted, setPasted] = usePasted('draft');
  const { text, as_of } = pasted ?? {};
  const checked = useAnswer('verify_claim', text ? { claim: text, as_of: as_of || undefined } : undefined);
  return (
    <div className="stack">
      <Form className="stack tight" onSubmit={setPasted}>
        <Textarea name="text" label="The draft" rows={4} resize="vertical" defaultValue={text} required />
        <div className="row ends">
          <TextInput
            name="as_of"
            type="date"
            className="date"
            label="As of"
            defaultValue={as_of ?? today()}
          />
          <Button type="submit">Check the draft</Button>
        </div>
      </Form>
      {text ? (
        <Answered to={checked}>
          {(data) => (
            <>
              <section className={`verdict ${TONES[data.status]}`} role="status" aria-label="Verdict">
                <h2>{sentence(data.status)}</h2>
                <p>
                  <Prose text={data.summary} />
                </p>
              </section>
              <Findings text={text} findings={data.checks.map((check) => findingOf(check, data.as_of))} />
              <Warnings warnings={data.warnings} />
              <ReceiptLink id={data.receipt_id} />
            </>
          )}
        </Answered>
      ) : (
        <Empty>
          Paste an answer or a memo, in English. Its citations, quotations, figures and dates are checked.
        </Empty>
      )}
    </div>
  );
}

function findingOf(check: Checked['checks'][number], day: string): Finding {
  const { result, reason, citation, pack_id, source_text, correction } = check;
  const [tone, label] = RESULTS[result];
  const details = (
    <>
      <p className="small">
        <Prose text={reason} />{' '}
        {citation && pack_id && <LawLink pack={pack_id} citation={citation} day={day} />}
      </p>
      {source_text && (
        <Fold title={<span className="small">The law’s words</span>}>
          <blockquote className="law">{source_text}</blockquote>
        </Fold>
      )}
    </>
  );
  return { ...check, tone, label, correction: correction ?? undefined, details };
}
