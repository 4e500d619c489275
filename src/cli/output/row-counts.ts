import type { RowCounts } from '../../workspace/transfer/copy.js';

export function rowCountsLine(rows: RowCounts): string {
  const counts = Object.entries(rows).flatMap(([table, count]) =>
    table === 'journal' || count === 0 ? [] : `${table} ${count}`,
  );
  return counts.length === 0 ? 'The workspace is empty.' : `Rows, verified: ${counts.join(', ')}.`;
}
