import type { ReactElement } from 'react';
import { Page } from '../parts/page.js';
import { Tabbed } from '../parts/tabbed.js';
import { Connect } from './connect.js';
import { Receipts } from './receipt.js';
import { Releases } from './releases.js';

export function Trust(): ReactElement {
  return (
    <Page title="Trust" lead="What the answers rest on, and how to check one that was given.">
      <Tabbed
        name="What to inspect"
        tabs={{
          releases: { label: 'Releases', panel: <Releases /> },
          receipt: { label: 'A receipt', panel: <Receipts /> },
          connect: { label: 'Connect an agent', panel: <Connect /> },
        }}
      />
    </Page>
  );
}
