import { notifyManager } from '@tanstack/react-query';
import { type ReactElement, useSyncExternalStore } from 'react';
import type { Envelope } from '../../src/client/index.js';
import { FixtureTag, Tag, VerificationTag } from '../parts/tag.js';
import { answers, type Pack, usePackList } from '../server/answers.js';

type Labelled = Partial<Pick<Pack, 'nature' | 'readiness_label'>>;

/** These describe the library and fill forms, so a fixture among their packs is in no answer. */
const CATALOGUES = ['tools', 'list_packs', 'law_packages', 'get_entity_profile', 'get_verification'];

/** What holds for the answers on the page. It is read from the answers themselves, so no view can leave it out. */
export function StatusBar(): ReactElement {
  const library = usePackList().data;
  const labels = useSyncExternalStore(subscribe, labelsInView).split(' ');
  const weakest = (['skipped', 'digests', 'verified'] as const).find((each) => labels.includes(each));
  const verification = weakest ?? library?.verification;
  return (
    <footer className="status">
      <div className="row">
        {verification && <VerificationTag verification={verification} />}
        {labels.includes('fixture') && <FixtureTag />}
        {labels.includes('citations_only') && <Tag tone="open">Some law is cited without its text</Tag>}
      </div>
      <p>{library?.disclaimer}</p>
    </footer>
  );
}

function subscribe(changed: () => void): () => void {
  return answers.getQueryCache().subscribe(notifyManager.batchCalls(changed));
}

function labelsInView(): string {
  const shown = answers
    .getQueryCache()
    .findAll({ type: 'active' })
    .filter(({ queryKey }) => !CATALOGUES.includes(String(queryKey[0])))
    .flatMap(({ state }) => (state.data ?? []) as Partial<Envelope<Labelled & { packs?: Labelled[] }>>[]);
  const labels = shown.flatMap(({ verification, data = {} }) => [
    verification,
    ...[data, ...(data.packs ?? [])].flatMap(({ nature, readiness_label }) => [nature, readiness_label]),
  ]);
  return [...new Set(labels)].join(' ');
}
