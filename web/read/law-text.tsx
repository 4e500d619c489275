import type { ReactElement } from 'react';
import { dutyWords } from '../parts/duty.js';
import { type Mark, Marked } from '../parts/marked.js';
import { hrefOf, useAddress } from '../shell/address.js';
import type { Provision } from './status.js';

interface Link {
  readonly words: string;
  readonly href: string;
  readonly className: string;
  readonly title?: string | undefined;
}

export function LawText(provision: Provision & { text: string }): ReactElement {
  const { as_of, language } = useAddress().parameters;
  const { text, parts = [], unit, references, definitions } = provision;
  const within = (eid: string): string =>
    hrefOf('/unit', { id: `${unit.pack_id}:${unit.work_iri}~${eid}`, as_of, language });
  const links: Link[] = [
    ...references.flatMap(({ written, eid, act }) => {
      if (act === null && eid === null) return [];
      const href = act === null ? within(eid ?? '') : hrefOf('/unit', { id: written, as_of });
      return { words: written, href, className: 'reference' };
    }),
    ...definitions.map(({ term, eid, text: meaning }) => ({
      words: term,
      href: within(eid),
      className: 'term',
      title: meaning ?? undefined,
    })),
  ];
  const marks = [...dutyMarks(provision), ...linkMarks(text, links)];
  return (
    <>
      {[...text.matchAll(/.+/g)].map(({ 0: line, index: from }) => {
        const to = from + line.length;
        const depth = parts.findLast(({ utf16_start }) => utf16_start < to)?.depth ?? 0;
        return (
          <p key={from} style={{ marginLeft: `calc(${Math.max(0, depth - 1)} * var(--indent))` }}>
            <Marked
              text={text}
              marks={marks.filter(({ start, end }) => start < to && end > from)}
              from={from}
              to={to}
            />
          </p>
        );
      })}
    </>
  );
}

/** A span counts code points from the start of its own part. One that does not hold the quoted words is not shown. */
function dutyMarks({ text, atoms, parts = [] }: Provision & { text: string }): Mark[] {
  return atoms.flatMap((atom) => {
    const { span, quoted_text, unit_eid } = atom;
    const part = parts.find(({ eid }) => eid === unit_eid)?.utf16_start;
    if (!span || !quoted_text || part === undefined) return [];
    const before = Array.from(text.slice(part, part + 2 * span.start)).slice(0, span.start);
    const start = part + before.join('').length;
    if (!text.startsWith(quoted_text, start)) return [];
    const show: Mark['show'] = (words) => (
      <mark className="duty" title={dutyWords(atom)}>
        {words}
      </mark>
    );
    return { start, end: start + quoted_text.length, show };
  });
}

/** The longest wording wins, so "personal data breach" is not linked as "personal data". A term is linked once. */
function linkMarks(text: string, links: readonly Link[]): Mark[] {
  const marks: Mark[] = [];
  const taken = new Uint8Array(text.length);
  for (const { words, href, className, title } of links.toSorted(
    (one, other) => other.words.length - one.words.length,
  )) {
    // Words that go on, as "Article 5" does in "Article 5(3)", name something else.
    const pattern = new RegExp(
      String.raw`(?<![\p{L}\d])${words.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&')}${className === 'term' ? 's?' : ''}(?![\p{L}\d(])`,
      'giu',
    );
    const free = [...text.matchAll(pattern)]
      .map(({ 0: found, index: start }) => ({ start, end: start + found.length }))
      .filter(({ start, end }) => !taken.subarray(start, end).includes(1));
    for (const { start, end } of free) taken.fill(1, start, end);
    const show: Mark['show'] = (children) => (
      <a href={href} className={className} title={title}>
        {children}
      </a>
    );
    marks.push(...(className === 'term' ? free.slice(0, 1) : free).map((place) => ({ ...place, show })));
  }
  return marks;
}
