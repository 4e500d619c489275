import type { ReactElement, ReactNode } from 'react';
import type { Duty } from '../parts/duty.js';
import { Bullets, Fold } from '../parts/page.js';
import { Prose } from '../parts/prose.js';
import { capitalised } from '../parts/words.js';
import { type DataOf, useTitleOf } from '../server/answers.js';
import { assumptionWords, labelAt, useVocabulary } from './vocabulary.js';

/** What is unknown about a duty, and what was presumed. */
export function Grounds({
  of,
}: {
  of: Pick<Duty, 'pack_id' | 'subject' | 'missing_facts' | 'assumptions'>;
}): ReactElement {
  const vocabulary = useVocabulary();
  const { pack_id, subject, missing_facts = [], assumptions = [] } = of;
  return (
    <>
      <Listed title="Depends on" items={missing_facts.map((key) => labelAt(vocabulary, { key, subject }))} />
      <Listed
        title="Presumed"
        items={assumptions.map((each) => assumptionWords(vocabulary, pack_id, each, subject))}
      />
    </>
  );
}

function Listed({ title, items }: { title: string; items: readonly string[] }): ReactNode {
  return (
    items.length > 0 && (
      <div className="small">
        <strong>{title}</strong>
        <Bullets items={items} />
      </div>
    )
  );
}

/** Why a pack gave nothing, and what each that did leaves out. */
export function Reach({
  ruled_out,
  packs,
}: Pick<DataOf<'get_filing_calendar'>, 'ruled_out' | 'packs'>): ReactElement {
  const titleOf = useTitleOf();
  const limited = packs.filter(({ limitations }) => limitations?.length);
  return (
    <div>
      {ruled_out.map(({ pack_id, because }) => (
        <Fold key={pack_id} title={`Ruled out: ${titleOf(pack_id)}`}>
          <Bullets
            items={because.map((reason) => (
              <Prose key={reason} text={capitalised(reason)} />
            ))}
          />
        </Fold>
      ))}
      {limited.map(({ pack_id, limitations = [] }) => (
        <Fold key={pack_id} title={`Limitations: ${titleOf(pack_id)}`}>
          <Bullets items={limitations} />
        </Fold>
      ))}
    </div>
  );
}
