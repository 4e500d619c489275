import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactElement, useMemo, useRef } from 'react';
import { Empty } from '../parts/answered.js';
import type { DataOf } from '../server/answers.js';
import { hrefOf, useAddress } from '../shell/address.js';
import { StatusTag } from './status.js';

/** Only the rows in view are in the page, so a code of thousands of sections scrolls like a short act. */
export function Contents({
  contents,
  language,
  filter,
}: DataOf<'get_contents'> & { filter: string }): ReactElement {
  const { as_of, language: asked } = useAddress().parameters;
  const rows = useMemo(() => {
    const depths = new Map<string | null, number>();
    const words = filter.toLowerCase().split(/\s+/);
    return contents
      .map((entry) => {
        const depth = (depths.get(entry.parent) ?? -1) + 1;
        depths.set(entry.eid, depth);
        return { ...entry, depth };
      })
      .filter(({ citation, heading }) =>
        words.every((word) => `${citation} ${heading ?? ''}`.toLowerCase().includes(word)),
      );
  }, [contents, filter]);
  const frame = useRef<HTMLElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => frame.current,
    estimateSize: () => 37,
    overscan: 15,
  });
  return (
    <nav ref={frame} className="contents" aria-label="Contents">
      {rows.length === 0 && (
        <Empty>No number or heading has these words. The search looks in the text too.</Empty>
      )}
      <ol style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const row = rows[index];
          return (
            row && (
              <li
                key={row.eid}
                ref={list.measureElement}
                data-index={index}
                aria-posinset={index + 1}
                aria-setsize={rows.length}
                className={row.kind}
                style={{ transform: `translateY(${start}px)` }}
              >
                <a
                  href={hrefOf('/unit', { id: row.citation_id, as_of, language: asked })}
                  style={{ paddingLeft: `calc(0.9rem + ${row.depth} * var(--indent))` }}
                >
                  <span className="number">{row.citation}</span> <span lang={language}>{row.heading}</span>
                  {row.source_status !== 'in_force' && <StatusTag status={row.source_status} />}
                </a>
              </li>
            )
          );
        })}
      </ol>
    </nav>
  );
}
