import { Button, CopyButton } from '@mantine/core';
import type { ReactElement } from 'react';

export function Snippet({ text, name }: { text: string; name: string }): ReactElement {
  return (
    <div className="snippet">
      <pre>{text}</pre>
      <CopyButton value={text}>
        {({ copied, copy }) => (
          <Button variant="default" size="compact-xs" onClick={copy} aria-label={`Copy ${name}`}>
            {copied ? 'Copied' : 'Copy'}
          </Button>
        )}
      </CopyButton>
    </div>
  );
}

export function FetchText({ command }: { command: string }): ReactElement {
  return (
    <div className="notice" role="note">
      <p>
        <strong>The official text has not been fetched.</strong> Citations, dates and duties work without it.
        To read the words here, run this where the server runs, and reload:
      </p>
      <Snippet text={command} name="the command" />
    </div>
  );
}
