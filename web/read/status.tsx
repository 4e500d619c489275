import type { ReactElement } from 'react';
import { Tag } from '../parts/tag.js';
import { dated } from '../parts/words.js';
import type { DataOf } from '../server/answers.js';

export type Provision = DataOf<'get_citation_context'>;

export function StatusTag({
  status,
  applies_from,
}: Pick<Provision['unit'], 'status'> & { applies_from?: string | null }): ReactElement {
  if (status === 'in_force') return <Tag tone="good">In force</Tag>;
  if (status === 'repealed') return <Tag tone="bad">Repealed</Tag>;
  if (status === 'not_yet_in_force') return <Tag tone="open">Not yet in force</Tag>;
  return <Tag tone="open">{applies_from ? `Applies from ${dated(applies_from)}` : 'Does not apply yet'}</Tag>;
}
