import { Button, Loader } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { LexpinError } from '../../src/client/index.js';
import { Bullets } from './page.js';
import { Prose } from './prose.js';

interface Props<Data> {
  readonly to: UseQueryResult<{ data: Data }>;
  readonly children: (data: Data) => ReactNode;
}

/** An answer, or else the wait for it or its refusal. */
export function Answered<Data>({ to, children }: Props<Data>): ReactElement {
  if (to.error) return <Problem error={to.error} retry={to.refetch} />;
  if (!to.data) return <Loading />;
  return (
    <div className="stack answer" aria-busy={to.isPlaceholderData}>
      {children(to.data.data)}
    </div>
  );
}

export function Loading(): ReactElement {
  return (
    <div className="loading" role="status" aria-busy>
      <Loader size="sm" /> Loading…
    </div>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactElement {
  return <p className="empty">{children}</p>;
}

const PASSING = [
  'unreachable',
  'timeout',
  'bad_response',
  'rate_limited',
  'shutting_down',
  'workspace_unavailable',
  'internal',
];

export function Problem({ error, retry }: { error: Error; retry?: () => unknown }): ReactElement {
  const { code, hint, candidates }: Partial<LexpinError> = error instanceof LexpinError ? error : {};
  const advice = hint ?? (code === 'unreachable' ? 'Check that the server is running.' : undefined);
  return (
    <div className="notice bad" role="alert">
      <strong>
        <Prose text={error.message} />
      </strong>
      {advice && (
        <p>
          <Prose text={advice} />
        </p>
      )}
      {candidates?.[0] !== undefined && !advice?.includes(candidates[0]) && (
        <p>Nearest: {candidates.join('; ')}</p>
      )}
      {retry && code && PASSING.includes(code) && (
        <div>
          <Button variant="default" size="xs" onClick={() => void retry()}>
            Try again
          </Button>
        </div>
      )}
    </div>
  );
}

export function Warnings({ warnings }: { warnings: readonly string[] }): ReactNode {
  return (
    warnings.length > 0 && (
      <div className="notice" role="note">
        <Bullets
          items={warnings.map((warning) => (
            <Prose key={warning} text={warning} />
          ))}
        />
      </div>
    )
  );
}
