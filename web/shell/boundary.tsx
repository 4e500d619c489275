import { Button } from '@mantine/core';
import { Component, type ReactNode } from 'react';
import { Problem } from '../parts/answered.js';
import { Page } from '../parts/page.js';
import { addressIn } from './address.js';

/** Catches a link that was cut short, and a view whose files went away in an upgrade. */
export class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <Page title="This page cannot be shown" lead="If you followed a link, it may have been cut short.">
        <Problem error={this.state.error} />
        <div>
          <Button onClick={startAgain}>Start this view again</Button>
        </div>
      </Page>
    );
  }
}

function startAgain(): void {
  sessionStorage.clear();
  location.hash = addressIn(location.hash).path;
  location.reload();
}
