import type { ReactElement } from 'react';
import { Empty } from '../parts/answered.js';
import { Page } from '../parts/page.js';
import { Tabbed } from '../parts/tabbed.js';
import { useMay } from '../server/answers.js';
import { Duties } from './duties.js';
import { Impacts } from './impacts.js';
import { Profiles } from './profiles.js';
import { Watches } from './watches.js';

export function Track(): ReactElement {
  const mayRead = [useMay('list_customer_profiles'), useMay('list_source_watches')].includes(true);
  return (
    <Page title="Track" lead="Saved profiles, who owns each duty, and what a change in the law does to them.">
      {mayRead ? (
        <Tabbed
          name="What to track"
          tabs={{
            profiles: { label: 'Profiles', panel: <Profiles /> },
            duties: { label: 'Duties', panel: <Duties /> },
            impacts: { label: 'Change impacts', panel: <Impacts /> },
            watches: { label: 'Watches', panel: <Watches /> },
          }}
        />
      ) : (
        <Empty>
          This view needs the scope <code>workspace:read</code>. Open the link that the server printed when it
          started, or <a href="#/sign-in">sign in</a>.
        </Empty>
      )}
    </Page>
  );
}
