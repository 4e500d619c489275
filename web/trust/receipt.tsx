import { Button, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import type { Result } from '../ask/proof.js';
import { Verdict } from '../ask/verdict.js';
import { useWording } from '../ask/wording.js';
import { Answered, Empty, Problem, Warnings } from '../parts/answered.js';
import { save } from '../parts/download.js';
import { Form } from '../parts/form.js';
import { Fold, Particulars } from '../parts/page.js';
import { Snippet } from '../parts/snippet.js';
import { NatureTag, VerificationTag } from '../parts/tag.js';
import { dated } from '../parts/words.js';
import { call, type DataOf, useAnswer, usePacks } from '../server/answers.js';
import { changeAddress, useAddress } from '../shell/address.js';
import { Recorded } from './recorded.js';

type Receipt = DataOf<'get_receipt'>;

export function Receipts(): ReactElement {
  const { id } = useAddress().parameters;
  const found = useAnswer('get_receipt', id ? { receipt_id: id.trim() } : undefined);
  return (
    <div className="stack measure">
      <Form className="row ends" onSubmit={changeAddress}>
        <TextInput
          className="grow wide"
          name="id"
          label="Receipt id"
          placeholder="rcpt_…"
          defaultValue={id}
          required
        />
        <Button type="submit">Open</Button>
      </Form>
      {id ? (
        <Answered to={found}>{(receipt) => <Opened {...receipt} />}</Answered>
      ) : (
        <Empty>
          Each decision that an agent was given has a <code>receipt_id</code>. Paste it to see what was asked
          and answered.
        </Empty>
      )}
    </div>
  );
}

function Opened(receipt: Receipt): ReactElement {
  const { operation, recorded_at, tenant, day, inputs, result } = receipt;
  const cited = receipt.releases?.map((each) => <Cited key={each.release} {...each} />) ?? [];
  return (
    <>
      <Warnings warnings={receipt.warnings} />
      <div className="card">
        <Particulars
          of={{
            Operation: <code>{operation}</code>,
            Recorded: dated(recorded_at),
            Tenant: tenant,
            'Law as of': day && dated(day),
            Releases: cited.length > 3 ? <Fold title={`${cited.length} were served`}>{cited}</Fold> : cited,
          }}
        />
      </div>
      {result && (
        <section className="stack">
          <h2>What was answered</h2>
          {operation === 'law_ask' ? (
            <>
              <Told
                result={{ assumptions: [], conflicts: [], warnings: [], ...result } as unknown as Result}
              />
              <Fold title="The whole record">
                <Recorded value={result} />
              </Fold>
            </>
          ) : (
            <Recorded value={result} />
          )}
        </section>
      )}
      {inputs && (
        <section className="stack tight">
          <h2>What was asked</h2>
          <Recorded value={inputs} />
        </section>
      )}
      <Anchor {...receipt} />
    </>
  );
}

function Told({ result }: { result: Result }): ReactElement {
  const say = useWording(result.package, result.goal?.predicate);
  return (
    <>
      {result.goal && <p className="lead">The question: {say(result.goal)}</p>}
      <Verdict result={result} />
    </>
  );
}

function Cited({ release, verification }: NonNullable<Receipt['releases']>[number]): ReactNode {
  const pack = usePacks().find(({ pack_id }) => release.startsWith(`${pack_id}@`));
  return (
    <div className="row">
      {release} <VerificationTag verification={verification} /> <NatureTag nature={pack?.nature} />
    </div>
  );
}

/** The file that `lexpin receipts export` writes. An erased receipt verifies only beside that of its erasure. */
async function exported(receipt: Receipt): Promise<File> {
  const erasure = receipt.erased_by && (await call('get_receipt', { receipt_id: receipt.erased_by })).data;
  const receipts = (erasure ? [receipt, erasure] : [receipt]).map(
    ({ totals: _, warnings: __, next: ___, ...stored }) => stored,
  );
  return new File([JSON.stringify({ format: 1, kind: 'receipts', receipts }, null, 2)], 'receipt.json');
}

function Anchor(receipt: Receipt): ReactElement {
  const download = useMutation({ mutationFn: exported, onSuccess: save });
  const { leaf_index, tree_size, root_hash, inclusion_proof, checkpoint, key_id } = receipt.anchor;
  return (
    <section className="stack tight">
      <h2>Proof that it is in the journal</h2>
      <Particulars
        of={{
          Entry: `${leaf_index + 1} of ${tree_size}`,
          'Root hash': <code>{root_hash}</code>,
          'Signing key': <code>{key_id}</code>,
          'Path to the root': inclusion_proof.length > 0 && <pre>{inclusion_proof.join('\n')}</pre>,
          'Signed checkpoint': <pre>{checkpoint}</pre>,
        }}
      />
      <p className="quiet">
        This page shows the proof as the server gives it. To check it without trusting the server, download it
        and run:
      </p>
      <Snippet name="the command" text="lexpin receipts verify receipt.json --key journal.pem" />
      <div>
        <Button variant="default" size="xs" onClick={() => download.mutate(receipt)}>
          Download the receipt
        </Button>
      </div>
      {download.error && <Problem error={download.error} />}
    </section>
  );
}
