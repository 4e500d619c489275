import { Button, Checkbox } from '@mantine/core';
import { type ReactElement, type ReactNode, useState } from 'react';
import { isBlank, useProfile } from '../facts/profile.js';
import { Question } from '../facts/question.js';
import { Answered } from '../parts/answered.js';
import { AsOf, SettledInput } from '../parts/form.js';
import { ReceiptLink } from '../parts/links.js';
import { Page } from '../parts/page.js';
import { counted, sentence, today } from '../parts/words.js';
import { useAnswer, useTitleOf } from '../server/answers.js';
import { changeAddress, hrefOf, jsonIn, useAddress } from '../shell/address.js';
import {
  askingOf,
  caseOf,
  type Contract,
  idOf,
  type Replied,
  replyWords,
  type Topic,
  topicsOf,
} from './replies.js';
import { Verdict } from './verdict.js';
import { filled, isThing, standIn, useContract } from './wording.js';

interface Props {
  readonly pack: string;
  readonly predicate: string;
}

const isSought = (arg: string): boolean => arg.startsWith('?');

export function Interview({ pack, predicate }: Props): ReactElement {
  const { parameters } = useAddress();
  const described = useContract(pack, predicate);
  const { predicate: goal, inputContract: contract } = described.data?.data ?? {};
  const args = (contract?.goalParameters ?? []).map((each) =>
    isThing(each) ? (parameters[`the_${each.name}`] ?? standIn(each.name)) : `?${each.name}`,
  );
  const back = hrefOf('/ask', { pack, profile: parameters['profile'] });
  return (
    <Page
      // A label is a statement, and as a bare title it would read as the verdict.
      title={goal ? `${args.some(isSought) ? 'To find:' : 'Whether'} ${filled(goal, args)}` : 'Ask'}
      above={
        <a className="quiet" href={back}>
          Questions on: {useTitleOf()(pack)}
        </a>
      }
    >
      <Answered to={described}>
        {() => contract && <Case {...{ pack, predicate, contract, args }} />}
      </Answered>
    </Page>
  );
}

function Case({
  pack,
  predicate,
  contract,
  args,
}: Props & { contract: Contract; args: string[] }): ReactElement {
  const { replies: written, as_of = today(), alone } = useAddress().parameters;
  const profile = useProfile();
  const replies = jsonIn<readonly Replied[]>(written, []);
  const [reopened, reopen] = useState<Topic>();
  const verdict = useAnswer(
    'law_ask',
    {
      kind: args.some(isSought) ? 'collect' : 'truth',
      package: pack,
      predicate,
      args,
      legalTime: as_of,
      proof: true,
      entity_profile: alone || isBlank(profile) ? undefined : profile,
      ...caseOf(replies),
    },
    { keep: true },
  );
  const result = verdict.data?.data;
  const isNew = (topic: Topic): boolean =>
    !replies.some(
      (given) =>
        given.predicate === topic.predicate &&
        given.args.every((arg, at) => arg === null || arg === topic.args[at]),
    );
  const open = topicsOf(result?.missingInputs ?? [], contract).filter(isNew);
  const topic = reopened ?? open[0];
  const without = (gone: Topic): Replied[] => replies.filter((given) => idOf(given) !== idOf(gone));
  const keep = (kept: readonly Replied[]): void => changeAddress({ replies: JSON.stringify(kept) });
  return (
    <div className="reading">
      <div className="stack">
        {topic && (
          <div className="answer" aria-busy={verdict.isPlaceholderData}>
            <Question
              asking={askingOf(topic, contract)}
              why={!reopened && `${counted(open.length, 'fact')} may still matter`}
              onReply={(reply) => {
                reopen(undefined);
                keep([...without(topic), { predicate: topic.predicate, args: topic.args, reply }]);
              }}
            />
          </div>
        )}
        <Answered to={verdict}>
          {(data) => (
            <>
              <Verdict result={data} onCorrect={(presumed) => reopen(topicsOf([presumed], contract)[0])} />
              <ReceiptLink id={data.receipt_id} />
            </>
          )}
        </Answered>
      </div>
      <div className="stack">
        <section className="card stack tight">
          <h2>The case</h2>
          <AsOf shown={as_of} />
          {contract.goalParameters.map(
            (each, at) =>
              isThing(each) && (
                <SettledInput
                  key={each.name}
                  label={sentence(each.name)}
                  value={args[at]}
                  onSettled={(name) =>
                    changeAddress({
                      [`the_${each.name}`]: name,
                      replies: JSON.stringify(renamed(replies, args[at], name ?? standIn(each.name))),
                    })
                  }
                />
              ),
          )}
          {!isBlank(profile) && (
            <Checkbox
              label="Start from our organisation’s profile"
              checked={!alone}
              onChange={() => changeAddress({ alone: alone ? undefined : 'yes' })}
            />
          )}
        </section>
        <Given replies={replies} contract={contract} onTakeBack={(gone) => keep(without(gone))} />
      </div>
    </div>
  );
}

function renamed(replies: readonly Replied[], from: string | undefined, to: string): Replied[] {
  return replies.map((given) => ({ ...given, args: given.args.map((arg) => (arg === from ? to : arg)) }));
}

function Given({
  replies,
  contract,
  onTakeBack,
}: {
  replies: readonly Replied[];
  contract: Contract;
  onTakeBack: (topic: Topic) => void;
}): ReactNode {
  return (
    replies.length > 0 && (
      <section className="stack tight">
        <h2>Your answers</h2>
        <ul className="entries small">
          {replies.map((given) => {
            const { id, words } = askingOf(given, contract);
            return (
              <li key={id}>
                <p className="quiet">{words}</p>
                <div className="row apart">
                  <strong>{replyWords(given.reply)}</strong>
                  <Button
                    variant="subtle"
                    size="compact-xs"
                    aria-label={`Take back: ${words}`}
                    onClick={() => onTakeBack(given)}
                  >
                    Take back
                  </Button>
                </div>
              </li>
            );
          })}
        </ul>
      </section>
    )
  );
}
