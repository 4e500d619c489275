import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { createClient } from '../../src/client/index.js';
import { HOSTS } from '../../src/mcp/hosts.js';
import { Answered } from '../parts/answered.js';
import { Snippet } from '../parts/snippet.js';
import { isUnauthorized } from '../server/answers.js';
import { SERVER } from '../server/session.js';

const url = `${SERVER}mcp`;
const lexpin = { command: 'lexpin', args: [] };

async function isTokenNeeded(): Promise<{ data: boolean }> {
  return {
    data: await createClient({ url })
      .listTools()
      .then(() => false, isUnauthorized),
  };
}

export function Connect(): ReactElement {
  const probe = useQuery({ queryKey: ['is a token needed'], queryFn: isTokenNeeded });
  return (
    <Answered to={probe}>
      {(needsToken) => (
        <div className="stack measure">
          <p>
            Any MCP host connects to <code>{url}</code>.{' '}
            {needsToken ? (
              <>
                Set <code>LEXPIN_TOKEN</code> where the host starts; the operator makes one with{' '}
                <code>lexpin tokens create</code>.
              </>
            ) : (
              <>
                These work while this server runs. <code>lexpin connect</code> sets up a host to start its
                own.
              </>
            )}
          </p>
          {HOSTS.map(({ id, title, setup, shared, tokenNote }) => (
            <section key={id} className="stack tight">
              <h2>{title}</h2>
              <Snippet name={`the set-up for ${title}`} text={setup(shared({ url, needsToken, lexpin }))} />
              {needsToken && tokenNote && <p className="quiet">{tokenNote}</p>}
            </section>
          ))}
        </div>
      )}
    </Answered>
  );
}
