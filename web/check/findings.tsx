import type { ReactElement, ReactNode } from 'react';
import { type Mark, Marked } from '../parts/marked.js';
import { Tag, type Tone } from '../parts/tag.js';

export interface Finding {
  readonly utf16_start: number;
  readonly utf16_end: number;
  readonly matched: string;
  readonly tone: Tone;
  readonly label: string;
  /** Shown right after the words, in the text. */
  readonly correction?: string | undefined;
  readonly details: ReactNode;
}

const GRAVEST_FIRST: readonly Tone[] = ['bad', 'open', 'info', 'plain', 'good'];

/** The text as it was checked, with each finding marked and numbered, beside the findings' reasons. */
export function Findings({ text, findings }: { text: string; findings: readonly Finding[] }): ReactElement {
  const numbered = findings
    .toSorted(
      (one, other) =>
        GRAVEST_FIRST.indexOf(one.tone) - GRAVEST_FIRST.indexOf(other.tone) ||
        one.utf16_start - other.utf16_start,
    )
    .map((finding, at) => ({ ...finding, number: at + 1 }));
  // A finding within a longer one is drawn inside it.
  const marks = numbered
    .map(({ utf16_start: start, utf16_end: end, tone, number, correction }): Mark => ({
      start,
      end,
      show: (words, isLast) => (
        <>
          <mark className={tone}>{words}</mark>
          {isLast && <sup className={`number ${tone}`}>{number}</sup>}
          {isLast && correction && <ins>{correction}</ins>}
        </>
      ),
    }))
    .toSorted((one, other) => other.end - other.start - (one.end - one.start));
  return (
    <div className="halves">
      <section className="card checked lines" aria-label="The text, marked">
        <Marked text={text} marks={marks} />
      </section>
      {numbered.length > 0 && (
        <ol className="entries" aria-label="Findings">
          {numbered.map(({ number, tone, label, matched, details }) => (
            <li key={number} className="stack tight">
              <div className="row">
                <span className={`number ${tone}`}>{number}</span>
                <Tag tone={tone}>{label}</Tag>
                <strong className="excerpt">{matched}</strong>
              </div>
              {details}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
