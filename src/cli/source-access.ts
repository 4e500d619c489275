import type { NetworkOptions, ProgressEvent } from '../net/options.js';
import type { SourceAccess } from '../pack/sources/gather.js';
import { SourceCache } from '../pack/sources/source-cache.js';
import { SourceFolder } from '../pack/sources/source-folder.js';
import { PACKS_PATH } from './installation.js';
import { type NetworkFlags, networkOf } from './network.js';
import { tell } from './output/print.js';

export interface SourceFlags extends NetworkFlags {
  readonly sources?: string;
  readonly offline?: boolean;
}

export function sourceAccess(flags: SourceFlags, root: string | undefined): SourceAccess {
  const network = narratedNetwork(flags);
  return {
    folder: flags.sources === undefined ? undefined : new SourceFolder(flags.sources),
    cache: root === undefined ? undefined : new SourceCache(root),
    bundled: PACKS_PATH,
    fetch: flags.offline
      ? undefined
      : async (request) => (await import('../net/publishers.js')).fetchSource(request, network),
  };
}

export function narratedNetwork(flags: NetworkFlags): NetworkOptions {
  return { ...networkOf(flags), onProgress };
}

function onProgress(event: ProgressEvent): void {
  if (event.kind === 'request') tell(`Fetching ${event.url}`);
  else if (event.kind === 'retry') tell(`  attempt ${event.attempt} failed (${event.reason}); trying again`);
  else if (process.stderr.isTTY) {
    const total = event.total === null ? '' : ` of ${Math.ceil(event.total / 1024)}`;
    process.stderr.write(`  ${Math.ceil(event.bytes / 1024)}${total} KB\r`);
  }
}
