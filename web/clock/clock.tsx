import { Button, NativeSelect } from '@mantine/core';
import type { ReactElement } from 'react';
import { Reach } from '../facts/grounds.js';
import { NextQuestion } from '../facts/next-question.js';
import { ProfileForm } from '../facts/profile-form.js';
import { isBlank, useProfile } from '../facts/profile.js';
import { Answered, Empty, Warnings } from '../parts/answered.js';
import { Exports } from '../parts/download.js';
import { SettledInput } from '../parts/form.js';
import { ReceiptLink } from '../parts/links.js';
import { Page } from '../parts/page.js';
import { sentence } from '../parts/words.js';
import { useAnswer } from '../server/answers.js';
import { changeAddress, useAddress } from '../shell/address.js';
import { Deadlines } from './deadlines.js';

const OWN_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

export function Clock(): ReactElement {
  const entity_profile = useProfile();
  const { parameters } = useAddress();
  const { aware_at, zone: timezone = OWN_ZONE } = parameters;
  const events = Object.fromEntries(
    Object.entries(parameters).flatMap(([name, moment = '']) =>
      name.startsWith('event.') ? [[name.slice('event.'.length), moment]] : [],
    ),
  );
  const asked =
    aware_at && !isBlank(entity_profile)
      ? { entity_profile, events: { ...events, aware_at }, timezone }
      : undefined;
  const calendar = useAnswer('get_filing_calendar', asked, { keep: true });
  // The zone goes into the address with the moment, or the link would mean another moment elsewhere.
  const setMoment = (name: string, moment: string | undefined): void =>
    changeAddress({ [name]: moment, zone: timezone });
  const later = calendar.data?.data.calendar_items.flatMap(({ event, assumed_from }) =>
    assumed_from && event ? event : [],
  );
  return (
    <Page
      title="Incident clock"
      lead="Say when you became aware of the incident, and see every deadline that it starts."
    >
      <div className="row ends">
        <SettledInput
          type="datetime-local"
          label="We became aware at"
          value={aware_at}
          onSettled={(moment) => setMoment('aware_at', moment)}
        />
        <Button variant="default" onClick={() => setMoment('aware_at', nowIn(timezone))}>
          Now
        </Button>
        <NativeSelect
          className="pack"
          label="Time zone"
          data={[...new Set([timezone, 'UTC', ...Intl.supportedValuesOf('timeZone')])].toSorted()}
          value={timezone}
          onChange={({ target }) => changeAddress({ zone: target.value }, { replace: true })}
        />
        {[...new Set([...(later ?? []), ...Object.keys(events)])].toSorted().map((event) => (
          <SettledInput
            key={event}
            type="datetime-local"
            label={`${sentence(event)} (optional)`}
            value={events[event]}
            onSettled={(moment) => setMoment(`event.${event}`, moment)}
          />
        ))}
      </div>
      <div className="beside">
        <ProfileForm />
        {asked ? (
          <Answered to={calendar}>
            {(data) => (
              <>
                <Deadlines calendar={data} events={asked.events} />
                <Exports
                  files={{ 'Add to a calendar (.ics)': { ...asked, register: 'calendar', format: 'ics' } }}
                />
                <NextQuestion questions={data.questions} />
                <Warnings warnings={data.warnings} />
                <Reach {...data} />
                <ReceiptLink id={data.receipt_id} />
              </>
            )}
          </Answered>
        ) : (
          <Empty>
            {aware_at
              ? 'Now describe the organisation: a role, a sector and a country are enough to begin.'
              : 'Enter the moment above, or press Now.'}
          </Empty>
        )}
      </div>
    </Page>
  );
}

function nowIn(timeZone: string): string {
  return new Date().toLocaleString('sv', { timeZone }).replace(' ', 'T').slice(0, 16);
}
