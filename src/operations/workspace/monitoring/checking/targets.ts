import type { NetworkOptions } from '../../../../net/options.js';
import { requireWatchable } from '../../../../net/watchable.js';
import { sourcesOf } from '../../../../pack/watching/sources.js';
import type { Library } from '../../../../release/library/library.js';
import type { ServedRelease } from '../../../../release/library/served-release.js';
import type { Subject } from '../../../../workspace/watches/save.js';
import type { Context } from '../../../operation.js';

/** One address of a watch, and the act that it should serve. */
export interface Target {
  /** Its act and language, which stay when a new release takes it from another address. */
  readonly source: string;
  readonly url: string;
  readonly language: string;
  readonly act?: { readonly release: ServedRelease; readonly work: string };
}

export function releaseOf(
  { pack_id }: Pick<Subject, 'pack_id'>,
  library: Library,
): ServedRelease | undefined {
  return library.releases.find(({ pack }) => pack === pack_id);
}

/** None if its pack is not served. */
export function targetsOf(watch: Subject, library: Library): Target[] {
  const { pack_id, source_url, work_iri, language } = watch;
  if (pack_id === null) return [{ source: '', url: source_url ?? '', language: language ?? 'en' }];
  const release = releaseOf(watch, library);
  if (!release) return [];
  return sourcesOf(release).flatMap((held) => {
    const [url, work] = [source_url ?? held.url, held.work_iri];
    if (url === null || work !== (work_iri ?? work) || held.language !== (language ?? held.language))
      return [];
    return { source: `${held.language} ${work}`, url, language: held.language, act: { release, work } };
  });
}

/** The address in its normal form, and the settings with which to fetch it. It throws if the watch may not name it. */
export function wayTo(
  address: string,
  origin: Subject['origin'],
  { library, network: set = {} }: Context,
): { url: string; network: NetworkOptions } {
  const isOwn = origin === 'typed' && /^https?:/i.test(address) && URL.canParse(address);
  const network = isOwn
    ? { ...set, allowOrigins: [...(set.allowOrigins ?? []), new URL(address).origin] }
    : set;
  const hosts = library.releases
    .flatMap(sourcesOf)
    .flatMap(({ portions }) => portions.filter((url) => /^https?:/i.test(url) && URL.canParse(url)))
    .map((url) => new URL(url).hostname);
  return { url: requireWatchable(address, network, hosts), network };
}
