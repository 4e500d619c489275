import { type ReactNode, useState } from 'react';
import { Particulars } from '../parts/page.js';
import { counted, sentence } from '../parts/words.js';

/** Any recorded value, as named particulars. A receipt may be of an operation that this page knows nothing of. */
export function Recorded({ value }: { value: unknown }): ReactNode {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'string' || typeof value === 'number') return value;
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0) return 'None';
  if (!Array.isArray(value)) {
    const named = Object.entries<unknown>({ ...value }).map(([name, inner]): [string, ReactNode] => [
      sentence(name),
      <Recorded key={name} value={inner} />,
    ]);
    return <Particulars of={Object.fromEntries(named)} />;
  }
  return value.every((item) => typeof item !== 'object') ? value.join('; ') : <Items items={value} />;
}

function Items({ items }: { items: readonly unknown[] }): ReactNode {
  const [isOpen, setOpen] = useState(items.length < 4);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{counted(items.length, 'item')}</summary>
      <ol className="entries">
        {isOpen &&
          items.map((item, at) => (
            <li key={at}>
              <Recorded value={item} />
            </li>
          ))}
      </ol>
    </details>
  );
}
