import { type ReactElement, type ReactNode, useState } from 'react';
import { Grounds } from '../facts/grounds.js';
import { labelAt, useVocabulary } from '../facts/vocabulary.js';
import { Empty, Warnings } from '../parts/answered.js';
import { type Duty, DutyParticulars, dutyWords } from '../parts/duty.js';
import { LawLink } from '../parts/links.js';
import { Tabbed } from '../parts/tabbed.js';
import { NatureTag } from '../parts/tag.js';
import { counted, dated, spaced } from '../parts/words.js';
import { type DataOf, useTitleOf } from '../server/answers.js';

type Whole = DataOf<'list_obligations'>;

const GROUPS = [
  [
    'binding',
    'obligations',
    'Binding',
    'No duty is established on these facts. That is no clearance: see Undetermined.',
  ],
  ['upcoming', 'upcoming', 'Upcoming', 'No duty that is established for you starts on a later day.'],
  ['exempted', 'excluded', 'Exempted', 'No exemption is established on these facts.'],
  ['undetermined', 'undetermined', 'Undetermined', 'Every modelled duty is decided on these facts.'],
  ['rights', 'entitlements', 'Rights', 'No right or permission is established on these facts.'],
] as const;

export function Register({ register }: { register: Whole }): ReactElement {
  const tabs = GROUPS.map(([id, list, title, empty]) => {
    const [duties, total] = [register[list], register.totals[list] ?? 0];
    const label = (
      <>
        {title} <span className="count">{total}</span>
      </>
    );
    const cut =
      duties.length < total ? [`These are the first ${duties.length}. An export has all ${total}.`] : [];
    const panel = (
      <div className="stack">
        {total === 0 && <Empty>{empty}</Empty>}
        <Warnings warnings={cut} />
        {register.packs.map((pack) => (
          <OfPack
            key={pack.pack_id}
            pack={pack}
            duties={duties.filter(({ pack_id }) => pack_id === pack.pack_id)}
            day={register.as_of}
          />
        ))}
      </div>
    );
    return [id, { label, panel }] as const;
  });
  return <Tabbed name="The register" tabs={Object.fromEntries(tabs)} />;
}

function OfPack({
  pack,
  duties,
  day,
}: {
  pack: Whole['packs'][number];
  duties: Duty[];
  day: string;
}): ReactNode {
  const titleOf = useTitleOf();
  return (
    duties.length > 0 && (
      <section className="stack tight">
        <h2 className="row">
          {titleOf(pack.pack_id)} <span className="count">{duties.length}</span>{' '}
          <NatureTag nature={pack.nature} />
        </h2>
        <ul className="entries">
          {duties.map((duty) => (
            <Entry key={`${duty.id} ${duty.subject ?? ''}`} duty={duty} day={day} />
          ))}
        </ul>
      </section>
    )
  );
}

function Entry({ duty, day }: { duty: Duty; day: string }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <li>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          {dutyWords(duty)}
          {duty.subject && ` (${duty.subject})`}
        </summary>
        {isOpen && (
          <div className="stack tight">
            {duty.quoted_text && <blockquote className="law">{duty.quoted_text}</blockquote>}
            <DutyParticulars duty={duty} day={day} />
            <Grounds of={duty} />
          </div>
        )}
      </details>
      <p className="quiet reason">
        <LawLink pack={duty.pack_id} citation={duty.citation} day={day} /> <Reason duty={duty} day={day} />
      </p>
    </li>
  );
}

function Reason({ duty, day }: { duty: Duty; day: string }): ReactNode {
  const vocabulary = useVocabulary();
  const { excluded_by = [], missing_facts: [key, ...others] = [], subject } = duty;
  if (duty.reason === 'unconfirmed_candidate') return 'Extracted by a program; nobody has confirmed it.';
  if (duty.applicability === 'exempted') {
    return (
      <>
        Lifted by{' '}
        {excluded_by.map(({ id, citation }) => (
          <LawLink key={id} pack={duty.pack_id} citation={citation} day={day} />
        ))}
      </>
    );
  }
  if (duty.applicability === 'undetermined') {
    if (key === undefined) return 'The rules cannot decide it for this day.';
    const more = others.length > 0 ? `, and ${counted(others.length, 'other fact')}` : '';
    return `Unknown: ${labelAt(vocabulary, { key, subject }).replace(/ \(.*|: …$/, '')}${more}.`;
  }
  const days = (duty.possible_dates ?? [duty.applies_from ?? []].flat()).map(dated).join(' or ');
  const since = days && `, ${duty.status === 'not_yet_applicable' ? 'from' : 'since'} ${days}`;
  return `As ${spaced(duty.actor)}${since}.`;
}
