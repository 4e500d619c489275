import { Badge } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { Envelope } from '../../src/client/index.js';
import type { Pack } from '../server/answers.js';
import { sentence } from './words.js';

/** `open` is for what is unknown or conditional, which must never look like a no. */
export type Tone = 'good' | 'bad' | 'open' | 'info' | 'plain';

export function Tag({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }): ReactElement {
  return (
    <Badge component="span" className={`tag ${tone}`}>
      {children}
    </Badge>
  );
}

export function FixtureTag(): ReactElement {
  return <Tag tone="bad">Fixture: invented, not law</Tag>;
}

export function NatureTag({ nature }: { nature: Pack['nature'] | undefined }): ReactNode {
  if (nature === 'fixture') return <FixtureTag />;
  return nature !== undefined && nature !== 'law' && <Tag tone="info">{sentence(nature)}, not law</Tag>;
}

export function PackTags({ pack }: { pack: Pick<Pack, 'nature' | 'readiness_label'> }): ReactElement {
  return (
    <>
      <NatureTag nature={pack.nature} />
      {pack.readiness_label === 'citations_only' && <Tag tone="open">Citations only</Tag>}
      {pack.readiness_label === 'user_supplied' && <Tag tone="info">User-supplied text</Tag>}
    </>
  );
}

const VERIFICATIONS: Readonly<Record<Envelope['verification'], [Tone, string]>> = {
  verified: ['good', 'Signature verified'],
  digests: ['open', 'Digests only: signature not checked'],
  skipped: ['bad', 'Not verified'],
};

export function VerificationTag({ verification }: Pick<Envelope, 'verification'>): ReactElement {
  const [tone, words] = VERIFICATIONS[verification];
  return <Tag tone={tone}>{words}</Tag>;
}
