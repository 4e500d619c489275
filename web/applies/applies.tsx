import type { ReactElement } from 'react';
import { Reach } from '../facts/grounds.js';
import { NextQuestion } from '../facts/next-question.js';
import { ProfileForm } from '../facts/profile-form.js';
import { isBlank, useProfile } from '../facts/profile.js';
import { assumptionWords, useVocabulary } from '../facts/vocabulary.js';
import { Answered, Empty, Warnings } from '../parts/answered.js';
import { Exports } from '../parts/download.js';
import { AsOf } from '../parts/form.js';
import { LawLink, ReceiptLink } from '../parts/links.js';
import { Bullets, Fold, Page } from '../parts/page.js';
import { capitalised } from '../parts/words.js';
import { type DataOf, useAnswer, useTitleOf } from '../server/answers.js';
import { useAddress } from '../shell/address.js';
import { Register } from './register.js';
import { SaveProfile } from './save-profile.js';

export function Applies(): ReactElement {
  const entity_profile = useProfile();
  const { as_of } = useAddress().parameters;
  const asked = isBlank(entity_profile) ? undefined : { entity_profile, as_of };
  const register = useAnswer('list_obligations', asked && { ...asked, limit: 1000 }, { keep: true });
  return (
    <Page
      title="What applies to us"
      lead="Describe the organisation. The rules decide each duty, or say what they still need to know."
    >
      <div className="beside">
        <div className="stack">
          <ProfileForm />
          {asked && <SaveProfile />}
        </div>
        {asked ? (
          <div className="stack">
            <div className="row apart ends">
              <AsOf shown={register.data?.data.as_of} />
              <Exports
                files={{
                  XLSX: { ...asked, register: 'all', format: 'xlsx' },
                  CSV: { ...asked, register: 'obligations', format: 'csv' },
                  OSCAL: { ...asked, register: 'obligations', format: 'oscal' },
                }}
              />
            </div>
            <Answered to={register}>
              {(data) => (
                <>
                  <NextQuestion questions={data.questions} />
                  <Standing {...data} />
                  <Register register={data} />
                  <Warnings warnings={data.warnings} />
                  <Reach {...data} />
                  <ReceiptLink id={data.receipt_id} />
                </>
              )}
            </Answered>
          </div>
        ) : (
          <Empty>
            Begin with a role, such as controller, and the countries in which you are established.
          </Empty>
        )}
      </div>
    </Page>
  );
}

function Standing({ classifications, assumptions, as_of }: DataOf<'list_obligations'>): ReactElement {
  const [vocabulary, titleOf] = [useVocabulary(), useTitleOf()];
  const presumed = Object.entries(assumptions).flatMap(([pack, statements]) =>
    statements.map((each) => `${assumptionWords(vocabulary, pack, each, 'the system')} (${titleOf(pack)})`),
  );
  return (
    <div className="stack tight">
      {classifications.length > 0 && (
        <ul className="entries" aria-label="What the organisation is in law">
          {classifications.map(({ label, pack_id, citations }, at) => (
            <li key={at}>
              {capitalised(label)}
              <p className="row small">
                {citations.map((citation) => (
                  <span key={citation}>
                    <LawLink pack={pack_id} citation={citation} day={as_of} />
                  </span>
                ))}
              </p>
            </li>
          ))}
        </ul>
      )}
      {presumed.length > 0 && (
        <Fold title={`Presumed until you say otherwise (${presumed.length})`}>
          <Bullets items={presumed} />
          <p className="quiet">To correct one, state it under Further facts.</p>
        </Fold>
      )}
    </div>
  );
}
