import type { ReactElement } from 'react';
import { Bullets } from '../parts/page.js';
import { dated } from '../parts/words.js';
import { hrefOf, useAddress } from '../shell/address.js';
import type { Provision } from './status.js';

export function Versions({ versions, unit, citation_id: id, as_of }: Provision): ReactElement {
  const { language } = useAddress().parameters;
  const compared = (from: string | null | undefined, to: string): string =>
    hrefOf('/changes', { id, pack: unit.pack_id, language, from: from ?? to, to });
  return (
    <section className="stack tight">
      <h2>Versions</h2>
      <ol className="timeline small">
        {versions.map(({ valid_from, valid_to, basis }, at) => {
          const isShown = (valid_from ?? '') <= as_of && (valid_to === null || as_of < valid_to);
          return (
            <li key={at} className={isShown ? 'good' : undefined} aria-current={isShown}>
              {valid_from ? (
                <a href={hrefOf('/unit', { id, as_of: valid_from, language })}>From {dated(valid_from)}</a>
              ) : (
                'Undated'
              )}
              {valid_to && `, ended ${dated(valid_to)}`}
              {isShown && <strong> · shown</strong>}
              {basis && <p className="quiet">{basis}</p>}
              {at > 0 && valid_from && (
                <a href={compared(versions[at - 1]?.valid_from, valid_from)}>What changed</a>
              )}
            </li>
          );
        })}
      </ol>
      <div className="small">
        <Bullets
          items={unit.application.map(
            ({ from, scope, basis }) =>
              `Applies from ${dated(from)}${scope ? ` (${scope})` : ''}, under ${basis}`,
          )}
        />
      </div>
      <a className="small" href={compared(versions[0]?.valid_from, as_of)}>
        Compare two dates
      </a>
    </section>
  );
}
