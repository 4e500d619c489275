import type { ReactElement } from 'react';
import { Page } from '../parts/page.js';
import { Tabbed } from '../parts/tabbed.js';
import { Draft } from './draft.js';
import { Listing } from './listing.js';

export function Check(): ReactElement {
  return (
    <Page title="Check" lead="Paste a text, and see what the law contradicts, in place.">
      <Tabbed
        name="What to check"
        tabs={{
          draft: { label: 'A draft about the law', panel: <Draft /> },
          listing: { label: 'A property listing', panel: <Listing /> },
        }}
      />
    </Page>
  );
}
